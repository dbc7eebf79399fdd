// The page of one table: its lobby or its game, as the latest view has it.

import { games } from "../games.js";
import { h } from "../lib/dom.js";
import { redraw, show } from "../lib/page.js";
import { link, quiet } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { card, frame, lead, stage } from "../ui/frame.js";
import { words as common } from "../words/common.js";
import { words } from "../words/table.js";
import { Connection } from "./connection.js";
import { latecomer } from "./join.js";
import { lobby } from "./lobby.js";
import { menu } from "./menu.js";
import { result } from "./result.js";
import { announceNews, latest, story } from "./story.js";
import { Table } from "./table.js";

/** @import { GameScreens, GameView, TableView } from "./types.js" */

/** @type {Connection} */
let connection;
/** @type {Table | undefined} */
let table;
/** @type {GameScreens} */
let game;
/** @type {Record<string, GameScreens>} */
const loaded = {};
/** @type {TableView} */
let newest;

/** @param {string} code */
export function open(code) {
  connection = new Connection(code, receive);
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (table?.view.play && !typing && !modified) game.key?.(table, table.view.play, event);
  });
  show(() =>
    [
      connection.trouble && h("p.trouble", { role: "alert" }, connection.trouble),
      table ? page(table) : notYet(),
    ].flat(),
  );
}

/** @param {TableView} view */
async function receive(view) {
  newest = view;
  // Once a game's screens are here, a view is shown before the reply that follows it is heard.
  loaded[view.game] ??= (await games[view.game]()).default;
  if (view !== newest) return;
  game = loaded[view.game];
  const before = table;
  table = new Table(view, connection);
  if (before && (before.gameKey !== table.gameKey || !before.view.play !== !view.play)) {
    closeDialog();
    scrollTo(0, 0);
  }
  if (view.play?.actions.length && !before?.view.play?.actions.length) scrollTo(0, 0);
  announceNews(table, before, game);
  document.title = `${view.play?.actions.length ? `● ${common.yourTurn} · ` : ""}${common.games[view.game].name} ${view.code} · Clew`;
  redraw();
}

function notYet() {
  const { refusal } = connection;
  const back = refusal && link(words.home, "./");
  return frame([], null, h("main.narrow", null, card(null, lead(refusal || words.connecting), back)));
}

/** @param {Table} shown */
function page(shown) {
  const { view } = shown;
  const { name } = common.games[view.game];
  const rules = () =>
    h(
      "ol.rules",
      null,
      game.rules.map((rule) => h("li", null, rule)),
    );
  const tools = [
    quiet(words.rules, () => openDialog(words.howToPlay(name), rules)),
    quiet(
      [!view.came_from && view.code, " ☰"],
      () => openDialog(words.menu.title, () => table && menu(table)),
      {
        class: "quiet code",
        "aria-label": words.menu.open(view.code),
      },
    ),
  ];
  const state = { "aria-busy": connection.unsettled.length > 0, "data-length": view.length };
  if (view.lobby) return frame([name], tools, lobby(shown, view.lobby, game), state);
  const play = /** @type {GameView} */ (view.play);
  const { subtitle, mood, hero, now, rest } = game.scene(shown, play);
  return frame(
    [name, play.outcome ? "" : subtitle],
    tools,
    stage(
      {
        mood: `${mood ?? ""} ${play.actions.length ? "yours" : ""}`,
        hero,
        now: play.outcome
          ? result(shown, play, play.outcome, game)
          : [now, latest(shown, play, game)].flat(2),
        rest: [latecomer(shown), rest, story(shown, play, game)].flat(2),
      },
      { key: shown.gameKey },
    ),
    state,
  );
}
