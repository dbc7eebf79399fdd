// The guesses of a reveal, as a screen lists them.

import type { PartyGuess, PartyRiddle, Reveal } from "../../../../net/protocol";

export interface Group extends PartyGuess {
  /** "typed" has its words, and any other kind goes by a name. */
  kind: "typed" | "bots" | "own" | "hidden" | "passed";
  /** The index of the card's choice that it is. */
  choice?: number;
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

/** The card's choices in order, each with those who picked it, and then any other groups. */
export function tallyOf({ choices, right_choices }: PartyRiddle, groups: Group[]): Group[] {
  const hides = groups.some(({ kind }) => kind === "hidden");
  const isChoice = ({ text, own_card }: Group) => !own_card && choices.includes(text as string);
  const tally = choices.flatMap((text, choice): Group[] => {
    const picked = groups.find((group) => isChoice(group) && group.text === text);
    if (picked) return [{ ...picked, choice }];
    const right = right_choices.includes(choice);
    const nobody = { id: -2 - choice, seats: [], close: false, overruled: false, own_card: false };
    return hides && !right ? [] : [{ ...nobody, kind: "typed", text, right, choice }];
  });
  return [...tally, ...groups.filter((group) => !isChoice(group))];
}
