// The sheet that every maze is drawn on: its frame, its row and column labels, and the part that is in sight.

import "./sheet.css";
import type { ComponentChildren, SVGAttributes } from "preact";
import { useMemo } from "preact/hooks";
import { type Point, rowName, type Size, UNIT } from "./geometry";

/** The part of a sheet that a camera shows, in drawing units. */
export interface Sight {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface SheetProps {
  /** Row letters and column numbers. Show them wherever squares are named in words. */
  labels?: boolean;
  /** The whole sheet, if not given. */
  sight?: Sight;
  /** What a screen reader calls it. Without this it is decoration. */
  label?: string;
  class?: string;
  /** For the `<svg>`, such as pointer handlers. */
  svg?: Omit<SVGAttributes<SVGSVGElement>, "class">;
  children?: ComponentChildren;
}

/** Room for the outer wall, which straddles the edge. */
const BLEED = 1.8;

/** It fills its box and keeps its shape. Children draw in units of `UNIT` a square, from the top left corner. */
export function Sheet({
  size,
  labels,
  sight,
  label,
  class: more = "",
  svg,
  children,
}: SheetProps & { size: Size }) {
  const { x, y, width, height } = sight ?? {
    x: 0,
    y: 0,
    width: size.width * UNIT,
    height: size.height * UNIT,
  };
  const type = Math.min(6.5, Math.max(width, height) / 27);
  const rim = BLEED + type / 3;
  const gutter = labels ? BLEED + type * (size.height > 26 ? 1.7 : 1.35) : rim;
  const frame = { x: -gutter, y: -rim, width: width + gutter + rim, height: height + gutter + rim };
  const [rows, columns] = useMemo(() => labelsOf(size), [size.width, size.height]);
  return (
    <svg
      class={`sheet ${more}`}
      viewBox={Object.values(frame).join(" ")}
      {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
      {...svg}
    >
      <rect class="sheet-frame" {...frame} rx={type} />
      <Window box={[-BLEED, -BLEED, width + 2 * BLEED, height + 2 * BLEED]} from={[x, y]} class="sheet-world">
        {children}
      </Window>
      {labels && (
        <g class="sheet-labels" font-size={type}>
          <Window box={[-gutter, 0, gutter, height]} from={[(gutter + BLEED) / 2, y]}>
            {rows}
          </Window>
          <Window box={[0, height, width, gutter]} from={[x, -height - (gutter + BLEED) / 2]}>
            {columns}
          </Window>
        </g>
      )}
    </svg>
  );
}

interface WindowProps {
  box: number[];
  /** The children's point that is drawn at the origin. */
  from: Point;
  class?: string;
  children: ComponentChildren;
}

/** Shows its children only inside a box. */
const Window = ({ box, from, class: more = "", children }: WindowProps) => (
  <svg x={box[0]} y={box[1]} width={box[2]} height={box[3]} viewBox={box.join(" ")} aria-hidden="true">
    <g class={`sheet-pan ${more}`} style={{ transform: `translate(${-from[0]}px,${-from[1]}px)` }}>
      {children}
    </g>
  </svg>
);

const labelsOf = ({ width, height }: Size) => [
  Array.from({ length: height }, (_, row) => (
    <text key={row} y={(height - row - 0.5) * UNIT} dy="0.35em">
      {rowName(row)}
    </text>
  )),
  Array.from({ length: width }, (_, column) => (
    <text key={column} x={(column + 0.5) * UNIT} dy="0.35em">
      {column + 1}
    </text>
  )),
];

/** Where a pointer is, in the drawing units of the sheet that is, or is inside, an element. */
export function pointOn(element: Element, { clientX, clientY }: { clientX: number; clientY: number }): Point {
  const world = element.querySelector(".sheet-world") as SVGGElement;
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(world.getScreenCTM()?.inverse());
  return [x, y];
}
