// The home page: what the games are, and the ways into one.

import { picture as enigma } from "../enigma/picture.js";
import { api, newId } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { kept } from "../lib/kept.js";
import { show } from "../lib/page.js";
import { picture as minotaur } from "../minotaur/picture.js";
import { button, entry, link, primary, quiet, row } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { card, frame, note } from "../ui/frame.js";
import { preferenceControls } from "../ui/preferences.js";
import { words as common } from "../words/common.js";
import { ownTables, watchOwnTables } from "./own.js";
import { offerKits } from "./paper.js";
import { quickGame, toTable } from "./quick.js";

const words = common.home;
const pictures = { enigma: enigma(), minotaur: minotaur() };

export function open() {
  watchOwnTables();
  const { title } = common.preferences;
  const joining = entry(words.code, words.join, join, { autocapitalize: "characters", spellcheck: "false" });
  show(() =>
    frame(
      [undefined, words.tagline],
      quiet(title, () => openDialog(title, preferenceControls)),
      h(
        "main.home",
        null,
        h("div.across", null, ownTables()),
        h("div.across.join", null, card(words.invited, joining)),
        Object.entries(pictures).map(([game, picture]) => gameCard(game, picture)),
        h(
          "div.across.stack.credit",
          null,
          row(
            link(words.daily, "challenge"),
            link(words.editor, "editor"),
            button(words.paper, offerKits),
            link(words.review, "review"),
          ),
          note(words.credit),
        ),
      ),
    ),
  );
}

/** @param {string} game @param {import("../lib/dom.js").Sketch} picture */
function gameCard(game, picture) {
  const { name, players, pitch } = common.games[game];
  /** @param {string} label */
  const naming = (label) => ({ "aria-label": `${name}: ${label}` });
  const learn = () => toTable(() => api(`lessons/${game}`, { name: kept("name", common.nameless) }));
  return h(
    "section.card.game",
    null,
    h("div.picture", { "aria-hidden": true }, picture),
    h("div.spread", null, h("h2", null, name), note(players)),
    h("p", null, pitch),
    row(
      primary(words.quick, () => quickGame(game), naming(words.quick)),
      button(words.friends, () => host(game), naming(words.friends)),
    ),
    quiet(words.learn, learn, naming(words.learn)),
  );
}

/** @param {string} game */
function host(game) {
  const name = kept("name", "");
  return toTable(() => api("tables", { game, requests: name ? [{ type: "sit", id: newId(), name }] : [] }));
}

/** @param {string} typed A code, or a whole link. */
function join(typed) {
  const last = typed.split(/[?#]/)[0].split("/").filter(Boolean).pop() ?? "";
  return toTable(() => api(`tables/${encodeURIComponent(last.replaceAll(".", "")) || "-"}`));
}
