// A plan as a drawing in Clew's own form. It is written here so that a maze can be saved while offline.

import type { Plan } from "../../../../net/protocol";
import { type Direction, squareAt } from "../../sheet/geometry";
import { wallAt } from "../drawing/plans";

export function asText(plan: Plan): string {
  const walls = new Set(plan.walls.map(String));
  const shut = (square: string, side: Direction) => {
    const wall = wallAt(plan, square, side);
    return !wall || walls.has(String(wall));
  };
  const marks = (square: string) => {
    const letters = [
      plan.start === square && "S",
      plan.finish === square && "F",
      plan.minotaurs.includes(square) && "M",
    ];
    const held = letters.filter(Boolean).join("");
    return (held.length === 1 ? ` ${held}` : held).padEnd(3);
  };
  const lines = [`+${"---+".repeat(plan.width)}`];
  for (let row = plan.height - 1; row >= 0; row--) {
    const squares = Array.from({ length: plan.width }, (_, column) => squareAt(row, column));
    lines.push(`|${squares.map((square) => marks(square) + (shut(square, "E") ? "|" : " ")).join("")}`);
    lines.push(`+${squares.map((square) => (shut(square, "S") ? "---+" : "   +")).join("")}`);
  }
  return lines.join("\n");
}
