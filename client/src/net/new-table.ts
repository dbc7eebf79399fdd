// The ways to a new table.

import type { GameName } from "../games/names";
import { LANGUAGE } from "../i18n/languages";
import { t } from "../i18n/words";
import { knownName } from "../ui/controls/name-form";
import { api, newId } from "./api";
import type { NewRequest } from "./outbox";
import type { Creature } from "./protocol";
import { pause } from "./retry";
import { stored } from "./storage";

const QUICK_OPTIONS = {
  enigma: { rows: 7, riddles: { levels: ["children"] }, hints: true },
  minotaur: { width: 6, height: 6, dealt: true, level: "medium" },
};

/** The creature that this browser last chose. */
export const knownCreature = (): Creature | null => stored("creature", null);

/** Goes to a page. It settles only after a while, so its button stays busy. */
export async function goTo(address: string): Promise<void> {
  const left = new Promise((resume) => addEventListener("pagehide", resume, { once: true }));
  location.assign(address);
  await Promise.race([left, pause(15_000)]);
}

/** Goes to the table that the server names. */
export const goToTable = async (asking: Promise<{ code: string }>): Promise<void> =>
  goTo((await asking).code);

/** A lobby, with this browser's player seated if it knows their name. */
export const hostTable = (game: GameName, ...requests: NewRequest[]) =>
  openTable(game, [...(knownName() ? [sitting()] : []), ...requests]);

/** A five-minute game against a bot, with no lobby and nothing to draw. */
export const playABot = (game: GameName) =>
  openTable(game, [
    sitting(),
    { type: "bot", level: "easy" },
    { type: "configure", options: QUICK_OPTIONS[game] },
    { type: "start" },
  ]);

export const takeLesson = (game: GameName) => goToTable(api(`lessons/${game}`, { name: playerName() }));

/** A name for a game that does not stop to ask for one. */
export const playerName = (): string => knownName() || t("ui.nameless");

const sitting = (): NewRequest => ({
  type: "sit",
  name: playerName(),
  creature: knownCreature(),
  lang: LANGUAGE,
});

/** A table at which this browser's player has made some first requests. */
export const openTable = (game: GameName, requests: NewRequest[]) =>
  goToTable(api("tables", { game, requests: requests.map((request) => ({ ...request, id: newId() })) }));
