// Drawing from the keyboard, and what a screen reader hears of it.

import { t } from "../../../../i18n/words";
import { ARROW_KEYS, centre, DIRECTIONS } from "../../sheet/geometry";
import type { Pencil } from "./pencil";
import { type FigureKind, figureOn, hasWall, wallAt } from "./plans";

const FIGURE_KEYS: Record<string, FigureKind | undefined> = { s: "start", t: "finish", m: "minotaur" };
const SIDES = { N: "north", E: "east", S: "south", W: "west" } as const;

/** Does what a key asks of the square that the keyboard is on. False if it asks nothing. */
export function drawByKey(pencil: Pencil, event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const { cursor, tool } = pencil;
  const direction = ARROW_KEYS[event.key];
  const chosen = [" ", "Enter"].includes(event.key) && tool !== "wall" && tool !== "move" && tool;
  const figure = FIGURE_KEYS[event.key.toLowerCase()] ?? chosen;
  if (direction) {
    const wall = wallAt(pencil.draft.plan, cursor, direction);
    if (event.shiftKey) pencil.toggleWall(wall);
    else pencil.cursor = wall?.find((square) => square !== cursor) ?? cursor;
  } else if (figure) pencil.place(figure, cursor);
  else return false;
  pencil.camera.follow(centre(pencil.cursor, pencil.draft.plan.height));
  return true;
}

export function cursorInWords({ cursor, draft: { plan } }: Pencil): string {
  const sides = DIRECTIONS.filter((side) => {
    const wall = wallAt(plan, cursor, side);
    return !wall || hasWall(plan, wall);
  }).map((side) => t(`editor.side.${SIDES[side]}`));
  const figure = figureOn(plan, cursor) ?? "none";
  return t("editor.cursor", { square: cursor, walls: sides.length, sides, figure });
}
