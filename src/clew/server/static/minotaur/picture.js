// Minotaur in one picture: a half-explored maze.

import { h } from "../lib/dom.js";
import { centre } from "../lib/grid.js";
import { piece } from "../ui/piece.js";
import { figure, line, patches, sheet } from "./sheet.js";

const HEIGHT = 5;
const THREAD = "A1 A2 A3 B3 C3 C2 D2 D3 D4 D5 C5 B5 B6 B7 C7".split(" ");
const WALLS = "M20 40H0v10h30V20H20M20 40V30H10V10h40v20h10V20M30 20h10v20h30V30M60 20h20M70 30h10";

export function picture() {
  return sheet(
    { width: 11, height: HEIGHT },
    {},
    h("path.seen", { d: patches([...THREAD, "C8"], HEIGHT) }),
    h("path.walls", { d: WALLS }),
    h("path.thread", { d: line(THREAD, HEIGHT) }),
    figure("start", "A1", HEIGHT),
    figure("minotaur", "C8", HEIGHT),
    figure("finish", "E10", HEIGHT),
    piece(0, "", centre("C7", HEIGHT), []),
  );
}
