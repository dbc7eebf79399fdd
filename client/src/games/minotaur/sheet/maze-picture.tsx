// A whole maze in full light.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Plan } from "../../../net/protocol";
import { edgePath, type Size, UNIT, wallsPath } from "./geometry";
import { Dots, Mark, Piece, type PiecePlace, Thread, type ThreadLine, Walls } from "./marks";
import { Sheet, type SheetProps } from "./sheet";

interface MazePictureProps extends SheetProps {
  /** Its floor and walls are drawn again only when this is a new object. */
  plan: Plan;
  /** Dots at the corners, to draw between. Notebook always has them. */
  dots?: boolean;
  threads?: ThreadLine[];
  pieces?: PiecePlace[];
  /** The minotaurs that no longer stop anyone. */
  passed?: readonly string[];
  /** Drawn on the floor, under the walls. Children are drawn over everything. */
  under?: ComponentChildren;
}

export function MazePicture(props: MazePictureProps) {
  const {
    plan,
    dots,
    threads = [],
    pieces = [],
    passed = [],
    under,
    children,
    class: more = "",
    ...sheet
  } = props;
  const rows = plan.height;
  const floor = useMemo(() => <Floor size={plan} />, [plan.width, rows]);
  const walls = useMemo(() => <Walls d={edgePath(plan) + wallsPath(plan.walls, rows)} />, [plan]);
  return (
    <Sheet size={plan} class={`lit ${dots ? "dotted" : ""} ${more}`} {...sheet}>
      {floor}
      {under}
      {walls}
      {threads.map((thread, index) => (
        <Thread key={index} rows={rows} {...thread} />
      ))}
      {plan.start && <Mark kind="start" square={plan.start} rows={rows} />}
      {plan.finish && <Mark kind="treasure" square={plan.finish} rows={rows} />}
      {plan.minotaurs.map((square) => (
        <Mark
          key={square}
          kind="minotaur"
          square={square}
          rows={rows}
          class={passed.includes(square) ? "passed" : ""}
        />
      ))}
      {pieces.map((piece) => (
        <Piece key={piece.creature} rows={rows} {...piece} />
      ))}
      {children}
    </Sheet>
  );
}

/** Chequered flagstones: each row is one dashed line, a square thick. */
function Floor({ size }: { size: Size }) {
  const rows = Array.from(
    { length: size.height },
    (_, row) => `M${(row % 2) * UNIT} ${(row + 0.5) * UNIT}H${size.width * UNIT}`,
  );
  return (
    <>
      <path class="sheet-floor" d={edgePath(size)} />
      <path class="sheet-flags" d={rows.join("")} />
      <Dots size={size} />
    </>
  );
}
