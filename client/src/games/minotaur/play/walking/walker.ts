// Walking for a player: where they pointed, and on along a corridor until there is a choice to make.
// It sends the actions that they could have sent. Only a tap or a key in this tab sets it going, for one seat.

import { signal } from "@preact/signals";
import { t } from "../../../../i18n/words";
import { playSound } from "../../../../moments/sound";
import type { Action, ExplorerMap } from "../../../../net/protocol";
import { pause } from "../../../../net/retry";
import { preferences, still } from "../../../../themes/preferences";
import { announce } from "../../../../ui/announce";
import { DOUBLE_TAP_MS } from "../../../../ui/input/taps";
import { beside, type Direction, OPPOSITE } from "../../sheet/geometry";
import type { RunTable } from "../../table";
import { type Arrival, knownWays, openSides, promisingSides, squareOf, wayOn } from "../../ways";

/** Long enough to see each action before the next. */
const PAUSE_MS: Record<string, number> = { step: 190, roll: 520, fight: 1500 };
const STILL_PAUSE_MS = 110;

export class Walker {
  readonly going = signal(false);
  /** A square that was tapped. The way there is followed over as many turns as it takes. */
  readonly goal = signal<string | null>(null);
  /** The wall that was last walked into. It is a new object each time. */
  readonly bump = signal<{ side: Direction } | null>(null);
  /** The steps that were asked for and are not taken yet. */
  private asked: Direction[] = [];
  private arrival: (Arrival & { at: string; knockbacks: number }) | null = null;
  /** The side of a step that the walker chose, while that is the latest. */
  private ownStep: Direction | null = null;
  private trip = 0;
  private setOutAt = 0;
  private inFlight: Promise<boolean> = Promise.resolve(true);

  /** `latest` gives the table as it stands. */
  constructor(
    private readonly seat: number,
    private readonly latest: () => RunTable,
  ) {}

  /** Whether it walks corridors. With the pencil rule, a player needs to stop and draw each square. */
  get walksOn(): boolean {
    return preferences.value.autoWalk && !this.latest().play.rules.pencil;
  }

  /** Rolls or fights, and goes on. */
  throwDie = (): void => {
    if (!this.going.peek()) this.setOut();
  };

  /** Steps to one side, after rolling if need be. Quick presses wait their turn. */
  step = (side: Direction): void => {
    if (this.going.peek()) {
      if (!this.ownStep) this.asked.push(side);
      else if (this.ownStep !== side) this.stop();
    } else if (this.mayStep() && !this.hitsWall(side)) {
      this.goal.value = null;
      this.asked = [side];
      this.setOut();
    }
  };

  goTo = (square: string): void => {
    this.goal.value = square;
    this.asked = [];
    if (this.mayStep()) this.setOut();
  };

  /** Stops after the step that is on its way. */
  stop = (): void => {
    if (!this.going.peek()) return;
    this.trip++;
    this.goal.value = null;
    this.rest();
  };

  /** A touch stops it, unless that is the second half of the double tap that set it going. */
  touch(): void {
    if (performance.now() - this.setOutAt > DOUBLE_TAP_MS) this.stop();
  }

  mayStep(): boolean {
    const verb = this.offered()[0]?.verb;
    return verb === "step" || (verb === "roll" && preferences.value.autoWalk);
  }

  private get map(): ExplorerMap {
    return this.latest().play.maps[this.seat];
  }

  private offered(): Action[] {
    return this.latest().view.play?.actions.filter((action) => action.seat === this.seat) ?? [];
  }

  private hitsWall(side: Direction): boolean {
    if (openSides(this.map, squareOf(this.map)).includes(side)) return false;
    this.bump.value = { side };
    announce(t("minotaur.read.wall-hit", { side }));
    playSound("bump");
    return true;
  }

  private async setOut(): Promise<void> {
    const trip = ++this.trip;
    this.setOutAt = performance.now();
    this.going.value = true;
    await this.inFlight;
    const [first] = this.offered();
    let action = first?.verb === "step" ? this.next() : first;
    while (action && trip === this.trip) {
      this.inFlight = this.take(action);
      if (!(await this.inFlight) || trip !== this.trip || !this.next()) break;
      const prompt = this.latest().view.prompts[this.seat];
      if (this.asked.length === 0 || action.verb !== "step")
        await pause(still() ? STILL_PAUSE_MS : PAUSE_MS[action.verb]);
      // Another tab, or the clock, may have played meanwhile.
      action = prompt === this.latest().view.prompts[this.seat] ? this.next() : undefined;
    }
    if (trip !== this.trip) return;
    if (this.asked.length > 0 && this.offered()[0]?.verb === "step") this.hitsWall(this.asked[0]);
    this.rest();
  }

  private rest(): void {
    this.asked = [];
    this.ownStep = null;
    this.going.value = false;
  }

  private async take(action: Action): Promise<boolean> {
    const before = this.map;
    const side = action.verb === "step" ? (action.value as Direction) : null;
    const chosen = side && (this.asked.length > 0 || this.goal.peek() !== null);
    if (side) this.ownStep = this.asked.shift() ? null : side;
    if (!(await this.latest().act(action)) || !this.latest().play?.maps[this.seat]) return false;
    if (side) {
      const at = beside(squareOf(before), side);
      const wandering = (chosen || !!this.arrival?.wandering) && !promisingSides(before).includes(side);
      this.arrival = { at, by: OPPOSITE[side], wandering, knockbacks: before.knockbacks };
      if (at === this.goal.peek()) this.goal.value = null;
    }
    const thrownBack = this.map.knockbacks > before.knockbacks;
    if (thrownBack) this.goal.value = null;
    return !thrownBack;
  }

  /** What follows with no word from the player. That includes a roll, except in a race, where turns alternate. */
  private next(): Action | undefined {
    const offered = this.offered();
    const side = offered.length > 0 && this.nextSide();
    if (!side) return undefined;
    const { play, view } = this.latest();
    const rollsOn = this.walksOn && play.mode !== "race" && !view.guided;
    return offered.find(({ verb, value }) => value === side || (verb === "roll" && rollsOn));
  }

  private nextSide(): Direction | undefined {
    const { map, arrival } = this;
    const goal = this.goal.peek();
    if (this.asked.length > 0) return openSides(map, squareOf(map)).find((side) => side === this.asked[0]);
    if (goal) return knownWays(map).get(goal)?.[0];
    const arrived = arrival?.at === squareOf(map) && arrival.knockbacks === map.knockbacks;
    return this.walksOn ? wayOn(map, arrived ? arrival : null) : undefined;
  }
}
