// The home page: what the games are, and the way to a table.

import { picture as enigma } from "../enigma/picture.js";
import { api, newId } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { kept } from "../lib/kept.js";
import { show } from "../lib/page.js";
import { picture as minotaur } from "../minotaur/picture.js";
import { entry, link, primary, row } from "../ui/controls.js";
import { card, frame, note } from "../ui/frame.js";
import { words } from "../words/common.js";

const pictures = { enigma: enigma(), minotaur: minotaur() };

export function open() {
  show(() =>
    frame(
      [words.home.tagline],
      null,
      h(
        "main.home",
        null,
        h(
          "div.join",
          null,
          card(
            words.home.invited,
            entry(words.home.code, words.home.join, join, {
              autocapitalize: "characters",
              spellcheck: "false",
            }),
          ),
        ),
        Object.entries(pictures).map(([game, picture]) => {
          const { name, players, pitch } = words.games[game];
          return h(
            "section.card.game",
            null,
            h("div.picture", { "aria-hidden": true }, picture),
            h("div.spread", null, h("h2", null, name), note(players)),
            h("p", null, pitch),
            primary(words.home.play(name), () => openTable(game)),
            game === "minotaur" &&
              row(link(words.home.daily, "challenge"), link(words.home.editor, "editor")),
          );
        }),
        h(
          "div.credit",
          null,
          row(link(words.home.review, "review", { class: "quiet" })),
          note(words.home.credit),
        ),
      ),
    ),
  );
}

/** @param {string} game */
async function openTable(game) {
  const name = kept("name", "");
  const { code } = await api("tables", { game, requests: name ? [{ type: "sit", id: newId(), name }] : [] });
  location.assign(code);
}

/** @param {string} typed A code, or a whole link. */
async function join(typed) {
  const last = typed.split(/[?#]/)[0].split("/").filter(Boolean).pop() ?? "";
  const { code } = await api(`tables/${encodeURIComponent(last.replaceAll(".", "")) || "-"}`);
  location.assign(code);
}
