// A table at which Minotaur is played.

import type { MinotaurOptions, MinotaurView, View } from "../../net/protocol";
import type { Table } from "../../pages/table/table";

export type MinotaurTable = Table<MinotaurView>;

/** What it takes to show one seat's run and to walk it, in the classic game or in a party's heat. */
interface RunView extends View, Pick<MinotaurView, "width" | "height" | "rules" | "maps"> {
  mode: MinotaurOptions["mode"];
  keys?: MinotaurView["keys"];
  heat?: number;
}

export type RunTable = Table<RunView>;

/** The options of the game in play, or of the one that the lobby is preparing. */
export function optionsOf(table: Table): Omit<MinotaurOptions, "level" | "heats"> {
  if (table.view.lobby) {
    const chosen = table.view.lobby.options as unknown as MinotaurOptions;
    return { ...chosen, dealt: chosen.dealt || chosen.level !== null };
  }
  const { mode, width, height, rules, dealt } = table.play as MinotaurView;
  return { mode, width, height, dealt, house_rules: rules };
}

/** The turn that a seat is taking, or is about to. */
export function turnOf({ play }: RunTable, place: number): number {
  const { turns, stage } = play.maps[place];
  return turns + (stage === "roll" ? 1 : 0);
}
