// The picture at the end: the winner in the doorway, and their way beside the shortest.

import "./ending.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Creature } from "../../art/creature";
import { t } from "../../i18n/words";
import type { Award, EnigmaWays, Highlights, Leg } from "../../net/protocol";
import { Board, circleAt } from "./board/board";
import { boardName, paintOf } from "./board/paint";
import { along, centre, doorway, OUT, squareOf, UNIT, WIDTH } from "./board/squares";
import { SideScore } from "./race/race";
import { type BoardsTable, type EnigmaTable, holdersOf, piecesOf } from "./table";

export function Ending({ table, highlights }: { table: EnigmaTable; highlights: Highlights | null }) {
  const view = table.play;
  const place = view.outcome?.winners[0] ?? view.seat ?? view.turn;
  return (
    <WayOut table={table} highlights={highlights} place={place}>
      <SideScores table={table} />
    </WayOut>
  );
}

interface WayOutProps {
  table: BoardsTable;
  highlights: Highlights | null;
  /** The seat whose board is shown. */
  place: number;
  children?: ComponentChildren;
}

export function WayOut({ table, highlights, place, children }: WayOutProps) {
  const view = table.play;
  const ways = highlights?.details as EnigmaWays | null | undefined;
  const own = view.pieces[place];
  const out = own.square === OUT;
  return (
    <div class={`enigma-ending ${out ? "out" : ""}`}>
      <div class="ending-board">
        <Board
          board={view.boards[own.board]}
          index={own.board}
          rows={view.rows}
          doors={[own.goal]}
          labels
          pieceSize={18}
          pieces={piecesOf(table, view, table.party ? [place] : holdersOf(view, own.board))}
          lit={out ? undefined : squareOf(own)}
          label={boardName(view.boards, own.board)}
        >
          {out && <Light goal={own.goal} rows={view.rows} />}
          {ways && <Ways table={table} ways={ways} />}
        </Board>
      </div>
      <div class="ending-key">
        {ways && (
          <Key kind="taken" title={t("enigma.ending.taken", table.who(ways.seat))} legs={ways.taken} />
        )}
        {ways && <Key kind="shortest" title={t("enigma.ending.shortest")} legs={ways.shortest} />}
        {children}
      </div>
    </div>
  );
}

function Light({ goal, rows }: { goal: string; rows: number }) {
  const id = useId();
  return (
    <>
      <radialGradient
        id={id}
        gradientUnits="userSpaceOnUse"
        {...circleAt(doorway(goal, rows))}
        r={rows * UNIT}
      >
        <stop stop-color="#ffe28c" stop-opacity="0.85" />
        <stop offset="0.35" stop-color="#f6b93b" stop-opacity="0.3" />
        <stop offset="1" stop-color="#f6b93b" stop-opacity="0" />
      </radialGradient>
      <rect
        class="ending-light"
        x="-1"
        y="-1"
        width={WIDTH + 2}
        height={rows * UNIT + 2}
        rx="4.5"
        fill={`url(#${id})`}
      />
    </>
  );
}

/** A bead marks each square on which the winner went on by another board, in that board's colour. */
function Ways({ table: { play }, ways }: { table: BoardsTable; ways: EnigmaWays }) {
  const { rows, boards, pieces } = play;
  const line = (legs: Leg[]) =>
    `${along(
      legs.flatMap(({ squares }) => squares),
      rows,
    )}L${doorway(pieces[ways.seat].goal, rows)}`;
  return (
    <>
      <path class="way taken edge" d={line(ways.taken)} pathLength={1} />
      <path class="way taken" d={line(ways.taken)} pathLength={1} />
      <path class="way shortest" d={line(ways.shortest)} />
      {ways.taken.map(({ board, squares }, index) => (
        <circle
          key={index}
          class="way-bead painted"
          style={paintOf(boards[board], board)}
          {...circleAt(centre(squares[0], rows))}
          r="3.4"
        />
      ))}
    </>
  );
}

const Key = ({ kind, title, legs }: { kind: string; title: string; legs: Leg[] }) => (
  <p class={`way-key ${kind}`}>
    <span>{title}</span>{" "}
    <b>{t("enigma.ending.steps", { steps: legs.reduce((sum, leg) => sum + leg.squares.length - 1, 0) })}</b>
  </p>
);

function SideScores({ table }: { table: EnigmaTable }) {
  const scores = table.play.side_scores
    .flatMap((score, place) => (score ? [{ score, place }] : []))
    .sort((one, other) => other.score[0] - one.score[0] || one.score[1] - other.score[1]);
  if (scores.length === 0) return null;
  return (
    <ol class="ending-scores bare-list" aria-label={t("enigma.side.scores")}>
      {scores.map(({ score, place }) => (
        <li key={place} title={table.name(place)}>
          <Creature name={table.creature(place)} />
          <span class="unseen">{table.name(place)}</span>
          <SideScore score={score} />
        </li>
      ))}
    </ol>
  );
}

export const ending = (table: EnigmaTable) => ({
  why: table.view.guided ? t("enigma.guide.over") : t("enigma.ending.why", table.who(table.play.turn)),
});

export function award({ kind, count }: Award) {
  const known = kind as "riddler" | "robbed" | "robber" | "lucky" | "quickest";
  return { title: t(`enigma.award.${known}`), detail: t(`enigma.award.${known}.detail`, { count }) };
}
