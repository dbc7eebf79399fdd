// Enigma's part of a lobby, and changing it.

import type { EnigmaOptions, EnigmaPreview, LobbyView, RiddleOptions } from "../../../net/protocol";
import type { Table } from "../../../pages/table/table";

export interface Settings {
  table: Table;
  options: EnigmaOptions;
  preview: EnigmaPreview;
}

export const settingsOf = (table: Table, lobby: LobbyView): Settings => ({
  table,
  options: lobby.options as unknown as EnigmaOptions,
  preview: lobby.preview as EnigmaPreview,
});

type Changes = Partial<Omit<EnigmaOptions, "riddles"> & { riddles: Partial<RiddleOptions> }>;

/** It names the game, so that a late Undo never sends these options to another. */
export const configure = (table: Table, options: Changes): Promise<boolean> =>
  table.ask({ type: "configure", game: "enigma", options });

/** A control's way to change options, or null for anyone but the host. */
export const changer = <T>(table: Table, changes: (value: T) => Changes) =>
  table.view.hosting ? (value: T) => configure(table, changes(value)) : null;
