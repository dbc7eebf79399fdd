// A table at which a party of Minotaur is played, and what its screens all ask of it.

import type { MinotaurPartyView, Runner } from "../../../net/protocol";
import type { Table } from "../../../pages/table/table";
import type { RunTable } from "../table";

export type PartyTable = Table<MinotaurPartyView>;

/** The table as the classic game's parts take it. Ask them only about a seat whose map this screen has. */
export const asRun = (table: PartyTable) => table as RunTable;

/** Who drew this heat's maze, or null if Clew did. */
export const designerOf = ({ play }: PartyTable): number | null => play.designers[play.heat - 1] ?? null;

export const seatsOf = (table: Table): number[] => table.lineup.map((_, seat) => seat);

/** This heat's runners, in the order of their seats. */
export const runnersOf = ({ play }: PartyTable): (Runner & { seat: number })[] =>
  play.runners.flatMap((runner, seat) => (runner ? [{ ...runner, seat }] : []));

/** Those who have reached the treasure, the fewest turns first. */
export const finishersOf = (table: PartyTable) =>
  runnersOf(table)
    .filter(({ state }) => state === "finished")
    .sort((one, other) => one.turns - other.turns);

/** Every seat, the leader first. */
export const byPlace = (table: PartyTable): number[] =>
  seatsOf(table).sort((one, other) => table.play.places[one] - table.play.places[other]);
