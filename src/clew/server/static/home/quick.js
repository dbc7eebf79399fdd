// One tap to a five-minute game against a bot, with no lobby and nothing to draw.

import { api, newId } from "../lib/api.js";
import { kept } from "../lib/kept.js";
import { words } from "../words/common.js";

/** @type {Record<string, object>} */
const OPTIONS = {
  enigma: { rows: 7, riddles: { levels: ["children"] }, hints: true },
  minotaur: { width: 6, height: 6, dealt: true, level: "medium" },
};

let asking = false;

/** Goes to the table that the server names. A second tap meanwhile does nothing. @param {() => Promise<{code: string}>} ask */
export async function toTable(ask) {
  if (asking) return;
  asking = true;
  try {
    location.assign((await ask()).code);
    await new Promise((leaving) => setTimeout(leaving, 1000));
  } finally {
    asking = false;
  }
}

/** @param {string} game */
export function quickGame(game) {
  const requests = [
    { type: "sit", name: kept("name", words.nameless) },
    { type: "bot", level: "easy" },
    { type: "configure", options: OPTIONS[game] },
    { type: "start" },
  ];
  return toTable(() =>
    api("tables", { game, requests: requests.map((request) => ({ ...request, id: newId() })) }),
  );
}
