// The guesses of a reveal, as a screen lists them.

import type { PartyGuess, Reveal } from "../../../../net/protocol";

export interface Group extends PartyGuess {
  /** "typed" has its words, and any other kind goes by a name. */
  kind: "typed" | "bots" | "own" | "hidden" | "passed";
}

const kindOf = ({ text, own_card }: PartyGuess): Group["kind"] =>
  text ? "typed" : text === "" ? "bots" : own_card ? "own" : "hidden";

/** The judge's right ones come first, then close calls. An overruled guess keeps its place under the finger. */
const order = ({ right, overruled, close, kind }: Group): number =>
  (right !== overruled ? 0 : 3) + (kind !== "typed" ? 2 : Number(close === (right !== overruled)));

/** A host, who can allow them, has the close guesses that the judge refused above all others. */
const hostsOrder = (group: Group): number =>
  group.close && group.right === group.overruled ? -1 : order(group);

/** `known` are the guesses whose words only the host is sent. Those without words are gathered by kind. */
export function groupsOf({ guesses }: Reveal, players: number, known: PartyGuess[] = []): Group[] {
  const groups: Group[] = [];
  const unknown = guesses
    .map((guess) => ({
      ...guess,
      seats: guess.seats.filter((seat) => !known.some(({ seats }) => seats.includes(seat))),
    }))
    .filter(({ seats }) => seats.length > 0)
    .map((guess) => ({ ...guess, id: guess.seats[0] }));
  for (const guess of [...known, ...unknown].sort((one, other) => one.id - other.id)) {
    const kind = kindOf(guess);
    const like = groups.find(
      (each) =>
        kind !== "typed" &&
        each.kind === kind &&
        each.right === guess.right &&
        each.overruled === guess.overruled,
    );
    if (like) like.seats = [...like.seats, ...guess.seats];
    else groups.push({ ...guess, kind, close: guess.close && kind === "typed" });
  }
  const rank = known.length > 0 ? hostsOrder : order;
  groups.sort((one, other) => rank(one) - rank(other) || other.seats.length - one.seats.length);
  const seats = [...Array(players).keys()].filter(
    (seat) => !guesses.some((guess) => guess.seats.includes(seat)),
  );
  const passed = { id: -1, text: null, right: false, close: false, overruled: false, own_card: false };
  return seats.length > 0 ? [...groups, { ...passed, seats, kind: "passed" }] : groups;
}
