// Opening a record for review, and saying in a player's words why one cannot be opened.

import { signal } from "@preact/signals";
import type { GameName } from "../../games/names";
import type { Review } from "../../games/screens";
import { t, worded } from "../../i18n/words";
import { api, Refusal } from "../../net/api";
import { overlaid } from "../../net/patches";
import type { ReviewedRecord } from "../../net/protocol";
import { Players } from "../table/players";

export interface OpenRecord extends Omit<Review, "step" | "goTo"> {
  game: GameName;
  party: boolean;
  /** By seat, as the fights are. */
  rolls: number[][];
  fights: number[][];
  file: Blob;
  stopped: boolean;
  /** Why there is no commentary, or "". */
  excuse: string;
}

/** By the codes of the server's refusals. Any other is about the server, and is shown as it is. */
const NOT_A_RECORD = /^(json\.|record\.(unreadable|too-large)|(request\.|ui\.file-)too-large)/;
const NOT_THE_FILES_FAULT = /^(ui\.unreachable|limit\.|request\.|review\.|server\.|database\.)/;

export async function openFile(file: Blob, name: string): Promise<OpenRecord> {
  const reviewed = await api<ReviewedRecord>("review", file).catch((error: Refusal) => {
    if (NOT_A_RECORD.test(error.code)) throw new Refusal(t("review.not-a-record", { name }));
    if (/^(record\.other-format|game\.no-such-game)/.test(error.code))
      throw new Refusal(t("review.other-version"));
    throw NOT_THE_FILES_FAULT.test(error.code) ? error : new Refusal(t("review.damaged"));
  });
  const { game, party, names, creatures, stopped, events, first, changes, rolls, fights, commentary } =
    reviewed;
  const views = [first];
  for (const change of changes) views.push(overlaid(views[views.length - 1], change));
  const lineup = names.map((given, place) => ({
    name: given || t("review.seat", { number: place + 1 }),
    creature: creatures[place],
    yours: false,
  }));
  const excuse = reviewed.no_commentary_message ? worded(reviewed.no_commentary_message) : "";
  return {
    game: game as GameName,
    party,
    rolls,
    fights,
    file,
    stopped,
    excuse,
    players: new Players(lineup),
    events,
    views,
    commentary,
    followed: signal(views[events.length].outcome?.winners[0] ?? 0),
  };
}

/** The game that the page's address names. */
export async function openFromTable(query: URLSearchParams): Promise<OpenRecord> {
  const [code, key] = ["table", "key"].map((name) => encodeURIComponent(query.get(name) ?? ""));
  const path = `tables/${code}/records/${Number(query.get("game"))}?key=${key}`;
  const record = await api(path).catch((error: Refusal) => {
    if (error.code === "table.missing") throw new Refusal(t("review.table-gone"), GONE);
    if (/^(record\.not-finished|request\.not-found)/.test(error.code))
      throw new Refusal(t("review.no-such-game"), GONE);
    throw error;
  });
  return openFile(new Blob([`${JSON.stringify(record, null, 1)}\n`], { type: "application/json" }), "");
}

/** The code of a refusal after which it is no use trying again. */
export const GONE = "gone";
