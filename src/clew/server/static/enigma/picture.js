// Enigma in one picture: the same square is a dead end on one board and the way on on another.

import { h } from "../lib/dom.js";
import { centre, through } from "../lib/grid.js";
import { piece } from "../ui/piece.js";

const ROWS = 5;
const BOARDS = {
  "#e39a2d": ["B3 A3 A2 A1 B1", "B2 C2 C1 D1", "E1 E2 D2 D3 C3", "E3 E4 E5 D5", "D4 C4 C5", "B4 A4 A5 B5"],
  "#23998f": ["B2 B3 B4 C4 D4 D3 E3", "A1 A2 A3 A4", "A5 B5 C5 D5", "E5 E4", "B1 C1 C2 C3", "D2 D1 E1 E2"],
};

export function picture() {
  const path = (/** @type {string} */ track) =>
    through(track.split(" ").map((square) => centre(square, ROWS)));
  return h(
    "svg",
    { viewBox: "-3 -8 126 62" },
    Object.entries(BOARDS).map(([colour, tracks], index) => {
      const out = index ? "M25 5V-5" : "";
      return h(
        "g.board",
        { vars: { colour }, transform: `translate(${index * 70})` },
        h("rect.ground", { x: -2, y: -2, width: 54, height: 54, rx: 5 }),
        h("path.tracks", { d: tracks.map(path).join("") }),
        h("path.lit", { d: path(tracks[0]) + out }),
        piece(0, "", centre("B3", ROWS), []),
      );
    }),
    h("path.swap-arrows", { d: "M55 21h10l-3-3M65 29H55l3 3" }),
  );
}
