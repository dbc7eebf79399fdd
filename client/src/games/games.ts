// Each game's screens. They are fetched when a table first needs them, which keeps an invitation light.

import type { TableView } from "../net/protocol";
import { fetchWithRetries, pause } from "../net/retry";
import type { Table } from "../pages/table/table";
import type { GameName } from "./names";
import type { GameScreens } from "./screens";

const SCRIPTS = {
  enigma: () => import("./enigma/enigma"),
  minotaur: () => import("./minotaur/minotaur"),
};

const loaded: Partial<Record<GameName, { classic: unknown; party: unknown }>> = {};

/**
 * A listener that is passed each view once its game's screens are here. Only the latest waits for them.
 * A guest's lobby is passed on before that too, so that they can sit down meanwhile.
 */
export function withScreens(onView: (view: TableView) => void): (view: TableView) => void {
  let waiting: TableView | null = null;
  return async (view) => {
    const game = view.game as GameName;
    waiting = view;
    if (!loaded[game] && view.lobby && !view.hosting) onView(view);
    loaded[game] ??= await SCRIPTS[game]().catch(reloadSoon);
    if (waiting === view) onView(view);
  };
}

/** A browser never fetches a module again once it has failed. */
async function reloadSoon(): Promise<never> {
  await fetchWithRetries("healthz", Number.POSITIVE_INFINITY);
  await pause(1000);
  location.reload();
  return new Promise(() => undefined);
}

/** A game's screens take that game's own views, which is all that its table sends. */
export const screensOf = (table: Table): GameScreens =>
  loaded[table.game]?.[table.party ? "party" : "classic"] as GameScreens;

/** For what a lobby shows, since its screens may still be on their way. */
export const screensSoFar = (table: Table): Partial<GameScreens> => screensOf(table) ?? {};
