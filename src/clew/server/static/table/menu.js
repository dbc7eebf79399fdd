// The table's menu: its people, the invite, and the ways out of a game.

import { button, folded, link, row } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { preferenceControls } from "../ui/preferences.js";
import { words as common, isolated } from "../words/common.js";
import { words } from "../words/table.js";
import { invite } from "./invite.js";
import { tvLink } from "./join.js";
import { pace } from "./lobby.js";
import { seats } from "./seats.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function menu(table) {
  const { view } = table;
  const playing = view.play !== null && !view.play.outcome;
  const open = !view.came_from;
  const own = table.lineup.filter((seat) => seat.yours);
  const inGame = view.may_resign ? words.menu.leaveResigns : words.menu.leaveToBot;
  const leave = async () => (await table.ask("leave")) && location.assign("./");
  /** @param {string} verb @param {string} warning @param {() => unknown} act */
  const careful = (verb, warning, act) => button(verb, () => confirm(verb, warning, act));
  return [
    open && [
      seats(table),
      view.seats.some((seat) => seat.bot) && pace(table),
      folded(words.invite.title, invite(view.code, view.code), tvLink(table)),
    ],
    folded(common.preferences.title, preferenceControls()),
    row(
      view.may_resign &&
        own.map(({ id, name }) =>
          careful(
            table.shared ? words.menu.resignAs(isolated(name)) : words.menu.resign,
            words.menu.resignWarning,
            () => table.ask("resign", { seat: id }),
          ),
        ),
      open &&
        playing &&
        view.hosting &&
        careful(words.menu.stop, words.menu.stopWarning, () => table.ask("stop")),
      open &&
        table.yours.length > 0 &&
        careful(words.menu.leave, playing && own.length ? inGame : words.menu.leaveLobby, leave),
      view.came_from && link(words.menu.back, view.came_from),
    ),
  ];
}
