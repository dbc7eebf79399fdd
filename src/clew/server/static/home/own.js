// Your open games, with those that wait for you first. The tab's title counts them.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/page.js";
import { folded } from "../ui/controls.js";
import { card } from "../ui/frame.js";
import { isolated, listed, words } from "../words/common.js";

/** @typedef {{code: string, game: string, stage: string, names: string[], your_turn: boolean}} Open */

const REFRESH_MS = 10_000;
const SHOWN = 3;

/** @type {Open[]} */
let tables = [];

export function watchOwnTables() {
  const refresh = async () => {
    tables = await api("tables").catch(() => tables);
    tables.sort((a, b) => Number(b.your_turn) - Number(a.your_turn));
    const waiting = tables.filter((table) => table.your_turn).length;
    document.title = waiting ? `● ${words.yourTurn} (${waiting}) · Clew` : "Clew";
    redraw();
  };
  addEventListener("pageshow", (event) => event.persisted && refresh());
  setInterval(refresh, REFRESH_MS);
  refresh();
}

export function ownTables() {
  const links = tables.map(({ code, game, stage, names, your_turn }) =>
    h(
      "a.open-game",
      { key: code, href: code },
      h("b", null, words.games[game].name),
      h("span.note", null, listed(names.map(isolated))),
      h(
        "span",
        { class: your_turn ? "badge" : "note" },
        your_turn ? words.yourTurn : words.home.stages[stage],
      ),
    ),
  );
  return (
    links.length > 0 &&
    card(
      words.home.own,
      links.slice(0, SHOWN),
      links.length > SHOWN && folded(words.home.older, links.slice(SHOWN)),
    )
  );
}
