// The house rule "pencil": no map is drawn for you, and you draw your own from the compass.

import { centre } from "../lib/grid.js";
import { piece } from "../ui/piece.js";
import { Draft } from "./draft.js";
import { squareOf } from "./map.js";
import { Pencil } from "./pencil.js";
import { figure, figures, sheet, walls } from "./sheet.js";
import { toolbar } from "./toolbar.js";

/** @import { Table } from "../table/table.js" */
/** @import { View } from "./types.js" */

/** @type {Map<string, Pencil>} */
const pencils = new Map();
/** Where each piece was when the view last went to it. Between steps, its player pans freely. @type {Map<string, string>} */
const followed = new Map();

/** Whether a seat's map is its player's own to draw. @param {Table} table @param {View} view @param {number} seat */
export const drawsOwnMap = (table, view, seat) =>
  view.rules.pencil && !view.outcome && table.lineup[seat].yours;

/** A seat's own map: large with its tools, and small. @param {Table} table @param {View} view @param {number} seat */
export function notebook(table, view, seat) {
  const key = `${table.gameKey}:${seat}:map`;
  const pencil = pencils.get(key) ?? new Pencil(new Draft(key, view));
  if (!pencils.has(key)) pencil.camera.closeUp();
  pencils.set(key, pencil);
  const { plan } = pencil.draft;
  const chart = view.maps[seat];
  const at = centre(squareOf(chart), view.height);
  if (`${at}` !== followed.get(key)) pencil.camera.follow(at);
  followed.set(key, `${at}`);
  const drawn = [
    walls(plan),
    figure("start", chart.thread[0], view.height),
    figure("finish", chart.finish, view.height),
    ...figures({ ...plan, start: null, finish: null }),
    piece(seat, table.lineup[seat].name, at, []),
  ];
  return {
    large: pencil.sheet(drawn),
    tools: toolbar(pencil, ["wall", "minotaur"]),
    small: sheet(view, { "aria-hidden": true }, drawn),
  };
}
