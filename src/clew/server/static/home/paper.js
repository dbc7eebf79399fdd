// Downloading a kit to print.

import { api, download } from "../lib/api.js";
import { choice, numbers, primary, segments } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { note } from "../ui/frame.js";
import { words as common } from "../words/common.js";
import { words } from "../words/paper.js";

/** What each game's kit is asked for with. An empty value leaves the choice to the server. @type {Record<string, Record<string, string | number>>} */
const orders = { enigma: { rows: 13, pack: "" }, minotaur: { size: 9, mazes: 0, level: "medium" } };
const chosen = {
  game: "enigma",
  paper: /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4",
  printing: false,
};

export async function offerKits() {
  /** @type {{key: string, name: string}[]} */
  const packs = await api("packs");
  openDialog(common.home.paper, () => {
    const { game, paper, printing } = chosen;
    const order = orders[game];
    /** @param {string} key @param {[string | number, string][]} choices */
    const field = (key, choices) =>
      choice(words.fields[key], choices, order[key], (value) => Object.assign(order, { [key]: value }));
    const games = Object.keys(orders).map(
      (key) => /** @type {[string, string]} */ ([key, common.games[key].name]),
    );
    const own = packs.map(({ key, name }) => /** @type {[string, string]} */ ([key, name || words.pasted]));
    return [
      segments(words.game, games, game, (value) => Object.assign(chosen, { game: value })),
      note(words.holds[game]),
      game === "enigma"
        ? [field("rows", numbers(7, 19)), own.length > 0 && field("pack", [["", words.builtIn], ...own])]
        : [
            field("size", numbers(5, 32)),
            field("mazes", numbers(0, 40)),
            !!order.mazes && field("level", Object.entries(common.levels)),
          ],
      segments(words.paper, Object.entries(words.papers), paper, (value) =>
        Object.assign(chosen, { paper: value }),
      ),
      primary(printing ? words.printing : words.download, fetchKit, { disabled: printing }),
    ];
  });
}

async function fetchKit() {
  const { game, paper } = chosen;
  const query = new URLSearchParams(
    Object.entries({ paper, ...orders[game] }).map(([key, value]) => [key, `${value}`]),
  );
  chosen.printing = true;
  await download(`kits/${game}?${query}`, `${game}-${paper}.pdf`).finally(() => {
    chosen.printing = false;
  });
}
