// A heat's replay as frames, in each of which every runner goes at most one step, or is knocked back.

import type { ReplayTurn } from "../../../../net/protocol";

export interface Frame {
  turn: number;
  /** By seat, how many squares of its way have been walked. */
  reached: number[];
  /** The seats that are knocked back in this frame. */
  thrown: number[];
}

interface Film {
  /** By seat, every square in the order walked, with those of each knock-back. */
  ways: string[][];
  frames: Frame[];
}

/** `turns` is by seat. Everyone's first turn plays together, then everyone's second, and so on. */
export function filmOf(start: string, turns: ReplayTurn[][]): Film {
  const ways = turns.map(() => [start]);
  const threads = turns.map(() => [start]);
  const frames: Frame[] = [];
  const shoot = (turn: number, thrown: number[] = []) =>
    frames.push({ turn, reached: ways.map((way) => way.length), thrown });
  shoot(0);
  for (let turn = 0; turns.some((own) => own[turn]); turn++) {
    const movers = turns.flatMap((own, seat) => (own[turn] ? [{ seat, ...own[turn] }] : []));
    for (let step = 0; movers.some(({ steps }) => steps[step]); step++) {
      for (const { seat, steps } of movers.filter(({ steps }) => steps[step])) {
        const woundTo = threads[seat].indexOf(steps[step]);
        if (woundTo >= 0) threads[seat].length = woundTo;
        threads[seat].push(steps[step]);
        ways[seat].push(steps[step]);
      }
      shoot(turn + 1);
    }
    const thrown = movers.filter(({ seat, end }) => threads[seat].slice(-1)[0] !== end);
    for (const { seat, end } of thrown) {
      const lost = threads[seat].splice(threads[seat].indexOf(end) + 1);
      ways[seat].push(...lost.reverse().slice(1), end);
    }
    if (thrown.length > 0)
      shoot(
        turn + 1,
        thrown.map(({ seat }) => seat),
      );
  }
  return { ways, frames };
}
