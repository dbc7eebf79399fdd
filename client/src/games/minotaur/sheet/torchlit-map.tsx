// An explorer's map: darkness, and torchlight on the squares that they have seen.

import "./torchlit-map.css";
import { useId, useMemo } from "preact/hooks";
import type { Creature, ExplorerMap } from "../../../net/protocol";
import { openSides, squareOf, untriedSides } from "../ways";
import { beside, centre, DIRECTIONS, type Size, sidePath, squaresPath, UNIT } from "./geometry";
import { GlintBeads, Warmth } from "./glint";
import { Dots, Mark, Piece, Thread, Walls } from "./marks";
import { Sheet, type SheetProps } from "./sheet";

interface TorchlitMapProps extends SheetProps {
  size: Size;
  map: ExplorerMap;
  creature: Creature;
}

/** How many steps the torch's light carries. Squares further off are all as dim. */
const REACH = 5;

/** Children are drawn over the thread, and under the figures. */
export function TorchlitMap({ size, map, creature, children, class: more = "", ...sheet }: TorchlitMapProps) {
  const rows = size.height;
  const id = useId();
  const here = squareOf(map);

  const explored = useMemo(() => <Explored map={map} size={size} spill={id} />, [map.seen, here]);
  const beads = useMemo(() => <GlintBeads map={map} size={size} />, [map.seen, here]);
  const [x, y] = centre(here, rows);
  const { finish } = map;
  const fighting = map.stage === "fight";
  return (
    <Sheet size={size} class={`torchlit ${more}`} {...sheet}>
      <linearGradient id={id} x1="0" y1="1" x2="0" y2="0">
        <stop class="spill-near" />
        <stop class="spill-far" offset="1" />
      </linearGradient>
      <radialGradient id={`${id}-glow`}>
        <stop class="spill-near" />
        <stop class="spill-far" offset="1" />
      </radialGradient>
      <circle
        class="torch-glow sheet-piece"
        r={2.8 * UNIT}
        fill={`url(#${id}-glow)`}
        style={{ transform: `translate(${x}px,${y}px)` }}
      />
      <Dots size={size} />

      {explored}
      <Thread squares={map.thread} rows={rows} />
      {children}
      <Mark kind="start" square={map.thread[0]} rows={rows} />
      {finish && <Mark kind="treasure" square={finish} rows={rows} />}
      {map.minotaurs.map((square) => (
        <Mark
          key={square}
          kind="minotaur"
          square={square}
          rows={rows}
          class={map.passed.includes(square) ? "passed" : ""}
        />
      ))}
      <Piece
        square={here}
        rows={rows}
        creature={creature}
        class={fighting || here === finish ? "sharing" : ""}
      />
      {beads}
    </Sheet>
  );
}

function Explored({ map, size, spill }: { map: ExplorerMap; size: Size; spill: string }) {
  const rows = size.height;
  const seen = Object.keys(map.seen);
  const walls = seen.flatMap((square) =>
    DIRECTIONS.filter((side) => !map.seen[square].includes(side)).map((side) => sidePath(square, side, rows)),
  );
  const half = UNIT / 2;
  return (
    <>
      {seen.flatMap((square) =>
        untriedSides(map, square).map((side) => (
          <path
            key={square + side}
            class="spill"
            d={`M${-half + 0.8} ${-half + 0.1}l-0.8 -6h${UNIT}l-0.8 6z`}
            fill={`url(#${spill})`}
            transform={`translate(${centre(square, rows)}) rotate(${90 * DIRECTIONS.indexOf(side)})`}
          />
        )),
      )}
      <path class="explored" d={squaresPath(seen, rows)} />
      {ringsOfLight(map).map((squares, steps) => (
        <path key={steps} class="torchlight" opacity={0.68 ** steps} d={squaresPath(squares, rows)} />
      ))}
      <Warmth map={map} size={size} />
      <Walls d={[...new Set(walls)].join("")} />
    </>
  );
}

/** The seen squares that are no steps from the explorer, one step, two steps and so on. */
function ringsOfLight(map: ExplorerMap): string[][] {
  const rings = [[squareOf(map)]];
  const lit = new Set(rings[0]);
  while (rings.length <= REACH) {
    const next = rings[rings.length - 1].flatMap((square) =>
      openSides(map, square).map((side) => beside(square, side)),
    );
    rings.push(next.filter((square) => square in map.seen && !lit.has(square) && lit.add(square)));
  }
  return rings;
}
