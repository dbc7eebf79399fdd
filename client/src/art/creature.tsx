// A player's creature: beside a name, or as a piece inside a drawing.

import type { Creature as CreatureName } from "../net/protocol";
import { Drawing } from "./art";

/** Its size is the CSS variable `--creature`. */
export const Creature = ({ name }: { name: CreatureName }) => (
  <Drawing id={`creature-${name}`} class="creature" />
);

/** For use inside an SVG: a counter that is `size` wide, centred on the origin. */
export const CreaturePiece = ({ name, size }: { name: CreatureName; size: number }) => (
  <use
    class="piece"
    href={`#creature-${name}`}
    x={-size / 2}
    y={-size / 2}
    width={size}
    height={size * 1.074}
  />
);
