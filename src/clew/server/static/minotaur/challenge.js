// A challenge's page: the way in, the board of first attempts, and a result to share.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing, show } from "../lib/page.js";
import { invite, shareable } from "../table/invite.js";
import { link } from "../ui/controls.js";
import { copyable } from "../ui/copy.js";
import { card, frame, lead, note } from "../ui/frame.js";
import { nameForm } from "../ui/name.js";
import { words } from "../words/challenge.js";
import { words as common, isolated } from "../words/common.js";
import { picture } from "./picture.js";

/**
 * @typedef {{name: string, result: string, turns: number, knockbacks: number, yours: boolean, open: boolean, table: string | null}} Attempt
 * @typedef {{id: string, designer: string | null, yours: boolean, width: number, height: number, par: number | null, attempts: Attempt[]}} Board
 */

const REFRESH_MS = 4000;

/** @type {Board | null} */
let board = null;
let refusal = "";

export function open() {
  const id = encodeURIComponent(new URLSearchParams(location.search).get("id") || "daily");
  const refresh = doing(async () => {
    board = await api(`challenges/${board?.id ?? id}`).catch((error) => {
      refusal = error.message;
      return board;
    });
  });
  addEventListener("pageshow", (event) => event.persisted && refresh());
  setInterval(() => document.hidden || refresh(), REFRESH_MS);
  refresh();
  show(() =>
    frame(
      [common.games.minotaur.name],
      null,
      h("main.narrow.stack", null, board ? page(board) : card(null, lead(refusal || words.loading))),
    ),
  );
}

/** @param {Board} shown */
function page(shown) {
  const { id, designer, yours, par, attempts } = shown;
  const title = designer ? words.by(isolated(designer)) : words.daily(id.replace("daily-", ""));
  const own = attempts.find((attempt) => attempt.yours);
  const address = `challenge?id=${id}`;
  const run = async (/** @type {string} */ name) => {
    location.assign((await api(`challenges/${id}`, { name })).code);
    return true;
  };
  const verb = own?.open ? words.resume : own || yours ? words.again : words.run;
  return [
    card(
      null,
      h("div", { "aria-hidden": true }, picture()),
      h("h2", null, title),
      h("p", null, words.pitch(shown, par)),
      nameForm(verb, run, false),
      own &&
        !own.open &&
        copyable(words.result, words.share(title, own, par, shareable(address)), words.copyResult),
    ),
    yours && card(words.invite, invite(address)),
    card(
      words.board,
      h("ol.attempts", null, lines(shown)),
      attempts.length === 0 && note(words.nobody),
      note(words.trust),
    ),
  ];
}

/** The attempts, with the bot's par in its place among them. @param {Board} shown */
function lines({ attempts, par }) {
  const rows = attempts.map((attempt) =>
    h(
      "li",
      { "aria-current": attempt.yours },
      h("b", null, isolated(attempt.name)),
      words.results[attempt.result](attempt.turns),
      attempt.table &&
        link(words.watch, attempt.table, { class: "quiet", "aria-label": `${words.watch} ${attempt.name}` }),
    ),
  );
  const better = attempts.filter(({ result, turns }) => result === "finished" && turns <= (par ?? 0)).length;
  if (par) rows.splice(better, 0, h("li.par", null, h("b", null, words.par), words.results.finished(par)));
  return rows;
}
