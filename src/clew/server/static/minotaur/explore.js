// Exploring: your map, the compass, and your opponent's progress.

import { h } from "../lib/dom.js";
import { ARROW_KEYS, beside, centre, nearest, pointer } from "../lib/grid.js";
import { doing } from "../lib/page.js";
import { viewpoint } from "../table/viewpoint.js";
import { primary } from "../ui/controls.js";
import { die } from "../ui/die.js";
import { card, lead, note } from "../ui/frame.js";
import { chip } from "../ui/piece.js";
import { words } from "../words/minotaur.js";
import { Camera } from "./camera.js";
import { compass } from "./compass.js";
import { map, squareOf } from "./map.js";
import { drawsOwnMap, notebook } from "./notebook.js";
import { knockbacks, progress } from "./progress.js";
import { line } from "./sheet.js";
import { knownWays, planned, setOut, step, walkOn } from "./walk.js";

/** @import { Table } from "../table/table.js" */
/** @import { Scene } from "../table/types.js" */
/** @import { Chart, View } from "./types.js" */

/** @param {Chart} chart */
const underWay = ({ stage }) => ["roll", "step", "fight"].includes(stage);

/** @param {Table} table @param {View} view @returns {Scene} */
export function exploring(table, view) {
  const wanted = (table.shared ? view.outcome?.winners[0] : null) ?? view.seat ?? view.turn ?? 0;
  const seat = viewpoint(table.gameKey, wanted, view.maps[wanted].stage !== "roll");
  const other = view.maps.length > 1 ? 1 - seat : null;
  const own = drawsOwnMap(table, view, seat) ? notebook(table, view, seat) : null;
  walkOn(table, view);
  return {
    subtitle: whose(table, view, seat),
    hero: [own?.large ?? ownMap(table, view, seat), blow(view, seat)],
    now: turnCard(table, view, wanted),
    rest: [own && card(words.ownMap, own.tools), other !== null && opponent(table, view, other)],
  };
}

/** @param {Table} table @param {View} view @param {number} seat */
function whose(table, view, seat) {
  if (!table.isYou(seat)) return words.mapOf(table.name(seat));
  return view.dealt ? words.yourMap : words.inMaze(table.name(1 - seat));
}

/** Arrow keys step, and the space bar rolls or fights. @param {Table} table @param {View} view @param {KeyboardEvent} event */
export function key(table, view, event) {
  const [action] = view.actions;
  if (!action || !view.maps.length) return;
  if (event.key in ARROW_KEYS) {
    event.preventDefault();
    if (action.verb === "step") step(table, view, view.maps[action.seat], ARROW_KEYS[event.key]);
  } else if (event.key === " " && !document.activeElement?.matches("button, a, summary")) {
    event.preventDefault();
    if (action.verb !== "step" && !event.repeat) table.act(action);
  }
}

/** @param {Table} table @param {View} view @param {number} seat */
function ownMap(table, view, seat) {
  const { height } = view;
  const chart = view.maps[seat];
  if (view.outcome) return map(table, view, seat);
  const here = squareOf(chart);
  const camera = cameraOn(table, view, here);
  const { viewBox } = camera;
  if (seat !== view.seat || !underWay(chart)) return [map(table, view, seat, { viewBox }), camera.buttons()];
  const onclick = doing((/** @type {MouseEvent} */ tap) => {
    const chosen = nearest(pointer(tap), [...knownWays(chart)], ([square]) => centre(square, height), 1.2);
    setOut(table, view, chosen?.[1] ?? []);
  });
  const targets = table.offers("step").map(({ value }) => centre(beside(here, value), height));
  const drawn = map(
    table,
    view,
    seat,
    { onclick, viewBox },
    h("path.planned", { d: line([here, ...planned(table, view)], height) }),
    targets.map(([cx, cy]) => h("circle.target", { cx, cy, r: 2.4 })),
  );
  return [drawn, camera.buttons()];
}

/** The die of a fight that has just been fought, large on the map. @param {View} view @param {number} seat */
function blow(view, seat) {
  const line = view.story.findLast((each) => each.seat === seat);
  const fought = line && ["got-by", "knocked-back"].includes(line.kind);
  return (
    fought &&
    h(
      "div.overlay",
      { "aria-hidden": true },
      h("div.blow", { key: line.number }, die(line.details.roll, 4, line.number), words.blows[line.kind]),
    )
  );
}

/** @type {{game: string, camera: Camera} | null} */
let watching = null;

/** On a large sheet, the view starts close up and follows the explorer. @param {Table} table @param {View} view @param {string} square */
function cameraOn(table, view, square) {
  if (watching?.game !== table.gameKey)
    watching = { game: table.gameKey, camera: new Camera(view).closeUp() };
  watching.camera.follow(centre(square, view.height));
  return watching.camera;
}

/** @param {Table} table @param {View} view @param {number} seat */
function turnCard(table, view, seat) {
  const chart = view.maps[seat];
  const [action] = view.actions;
  const mover = action ? seat : (view.turn ?? Math.max(0, view.maps.findIndex(underWay)));
  const theirs = view.maps[mover];
  const turn = words.turn(theirs.turns + (theirs.stage === "roll" ? 1 : 0), view.rules.turn_limit);
  const doer = (/** @type {string} */ label) =>
    primary(label, (tap) => table.act(action, tap), { key: label });
  const says = {
    roll: () => [
      table.sent(seat)
        ? die(0, 4, "rolling")
        : lead(words.toRoll(table.shared ? table.name(seat) : "", view.rules.pencil)),
      doer(words.roll),
    ],
    step: () => [
      h("div.beside", null, die(chart.roll, 4, chart.turns), lead(words.stepsLeft(chart.steps_left))),
    ],
    fight: () => [
      lead(words.minotaur),
      doer(words.fight),
      note(words.odds(view.rules.knockback_limit - chart.knockbacks)),
    ],
  }[action?.verb];
  const doingNow = theirs.stage === "fight" ? words.fighting : words.exploring;
  return [
    h("h2.label", null, chip(mover, table.lineup[mover].name), `${table.whoseTurn(mover)} · ${turn}`),
    h(
      "div.controls",
      null,
      h(
        "div.stack",
        null,
        says?.() ?? lead(doingNow(table.name(mover))),
        knockbacks(view, chart, table.isYou(seat)),
      ),
      compass(table, view, seat),
    ),
  ];
}

/** @param {Table} table @param {View} view @param {number} seat */
function opponent(table, view, seat) {
  const name = table.name(seat);
  const designer = table.isYou(1 - seat) && !view.dealt && !!view.keys[seat];
  const secret = designer && !view.outcome && note(words.onlyYou(name));
  return card(
    designer ? words.inYours(name) : words.mapOf(name),
    h(
      "div.opponent",
      null,
      drawsOwnMap(table, view, seat) ? notebook(table, view, seat).small : map(table, view, seat),
      progress(table, view, seat, secret),
    ),
  );
}
