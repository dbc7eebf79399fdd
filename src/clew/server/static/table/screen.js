// The page of one table: its lobby or its game, as the latest view has it.

import { games } from "../games.js";
import { h } from "../lib/dom.js";
import { redraw, show, toast } from "../lib/page.js";
import { preferences } from "../lib/preferences.js";
import { link, quiet } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { card, frame, lead } from "../ui/frame.js";
import { words as common } from "../words/common.js";
import { words } from "../words/table.js";
import { Connection } from "./connection.js";
import { lobby } from "./lobby.js";
import { menu } from "./menu.js";
import { playing } from "./playing.js";
import { announceNews } from "./story.js";
import { Table } from "./table.js";
import { tv } from "./tv.js";

/** @import { GameScreens, TableView } from "./types.js" */

const onTv = new URLSearchParams(location.search).has("tv");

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
  connection = new Connection(code, onTv, receive);
  document.body.classList.toggle("on-tv", onTv);
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (table?.view.play && !typing && !modified) game.key?.(table, table.view.play, event);
  });
  setInterval(() => table?.view.seats.some((seat) => seat.time_left !== null) && redraw(), 500);
  show(() => [
    connection.trouble && h("p.trouble", { role: "alert" }, connection.trouble),
    table && !connection.refusal ? page(table) : notYet(),
  ]);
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
  const movedOn = before && (before.gameKey !== table.gameKey || !before.view.play !== !view.play);
  if (movedOn) closeDialog();
  if (movedOn || (table.actions.length && !before?.actions.length)) scrollTo(0, 0);
  const unasked = connection.unsettled.length === 0;
  if (before?.yours.length && !table.yours.length && unasked) toast(words.unseated);
  announceNews(table, before, game);
  redraw();
}

function notYet() {
  const { refusal } = connection;
  return frame(
    [],
    null,
    h("main.narrow", null, card(null, lead(refusal || words.connecting), refusal && link(words.home, "./"))),
  );
}

/** @param {Table} shown */
function page(shown) {
  const { view } = shown;
  const { name } = common.games[view.game];
  const plain = !!game.hasPlainLook && preferences.plain && !onTv;
  document.body.classList.toggle("plain", plain);
  const title = plain ? words.plainTitle : `${name} · Clew`;
  document.title = shown.actions.length ? `● ${plain ? "" : `${common.yourTurn} · `}${title}` : title;
  const state = { "aria-busy": connection.unsettled.length > 0, "data-length": view.length };
  if (onTv) return frame([name], null, tv(shown, game), state);
  const tools = [
    quiet(words.rules, () =>
      openDialog(words.howToPlay(name), () =>
        h(
          "ol.rules",
          null,
          game.rules.map((rule) => h("li", null, rule)),
        ),
      ),
    ),
    quiet(
      [!view.came_from && view.code, " ☰"],
      () => openDialog(words.menu.title, () => table && menu(table)),
      {
        class: "quiet code",
        "aria-label": words.menu.open(view.code),
      },
    ),
  ];
  if (view.lobby) return frame([name], tools, lobby(shown, view.lobby, game), state);
  const { subtitle, main } = playing(shown, game);
  return frame([name, subtitle], tools, main, state);
}
