// The glint on a map: each square that was walked is warm or cold, and bears its steps to the treasure.

import "./glint.css";
import type { ExplorerMap } from "../../../net/protocol";
import { squareOf } from "../ways";
import { centre, type Size, squaresPath } from "./geometry";

const CHILLS = [0, 1, 2, 3, 4];

/** From 0 beside the treasure to 4 far from it, for a sheet of this size. */
export const chillOf = (steps: number, { width, height }: Size): number =>
  Math.min(4, Math.floor((9 * Math.max(0, steps - 1)) / (width + height)));

interface GlintProps {
  map: ExplorerMap;
  size: Size;
}

const glinting = ({ seen, glint }: ExplorerMap) => Object.keys(seen).filter((square) => square in glint);

/** The floor's tint. */
export function Warmth({ map, size }: GlintProps) {
  const squares = glinting(map);
  if (squares.length === 0) return null;
  const floor = (chill: number) => squares.filter((square) => chillOf(map.glint[square], size) === chill);
  return (
    <g class="warmth">
      {CHILLS.map((chill) => (
        <path key={chill} class={`chill-${chill}`} d={squaresPath(floor(chill), size.height)} />
      ))}
    </g>
  );
}

/** The numbers, as beads on the thread. One that shares its square with a figure moves to the corner. */
export function GlintBeads({ map, size }: GlintProps) {
  const taken = [map.thread[0], squareOf(map), ...map.minotaurs];
  return (
    <>
      {glinting(map)
        .filter((square) => square !== map.finish)
        .map((square) => {
          const steps = map.glint[square];
          const aside = taken.includes(square) ? " translate(2.9 -2.9) scale(0.8)" : "";
          return (
            <g
              key={square}
              class={`glint-bead chill-${chillOf(steps, size)}`}
              transform={`translate(${centre(square, size.height)})${aside}`}
            >
              <circle r="2.9" />
              <text dy="0.36em" font-size={steps > 9 ? 3.6 : 4.4}>
                {steps}
              </text>
            </g>
          );
        })}
    </>
  );
}
