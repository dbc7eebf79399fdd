// A swap: the two boards cross the screen while the pieces hold still.

import "./robbery.css";
import { Creature } from "../../../art/creature";
import { listed, t } from "../../../i18n/words";
import { playMoment } from "../../../moments/moments";
import type { StoryLine } from "../../../net/protocol";
import { Board } from "../board/board";
import { boardName } from "../board/paint";
import { squareOf } from "../board/squares";
import { type BoardsTable, detailsOf, type EnigmaTable, piecesOf } from "../table";

export function playRobbery(table: EnigmaTable, line: StoryLine): void {
  const { took, gave, from, partners } = detailsOf("swap", line);
  playCrossing(table, { thieves: [line.seat, ...partners], took, from, gave });
}

interface Crossing {
  /** The first is the one who chose. */
  thieves: number[];
  took: number;
  from: number[];
  /** The board that the losers are left with. */
  gave: number;
}

export function playCrossing(table: BoardsTable, { thieves, took, from, gave }: Crossing): void {
  const thief = table.who(thieves[0]);
  const shakes = from.some((place) => table.lineup[place].yours);
  const title = from.some(table.isYou)
    ? t("enigma.moment.robbed", thief)
    : t("enigma.moment.took", { ...thief, board: boardName(table.play.boards, took) });
  const scene = (
    <>
      <div class="moment-veil deep" />
      <div class={`robbery ${shakes ? "shaken" : ""}`}>
        <b class="moment-title">{title}</b>
        <div class="robbery-sides">
          <Side table={table} part="thief" places={thieves} gets={took} />
          <Side table={table} part="loser" places={from} gets={gave} />
        </div>
      </div>
    </>
  );
  const ms = table.onTv ? 2800 : table.play.actions.length > 0 ? 1700 : 2200;
  playMoment({ name: "robbery", ms, scene, shakes, sounds: [["robbery", ms / 5000]] });
}

interface SideProps {
  table: BoardsTable;
  part: string;
  places: number[];
  /** The board that comes across to these players. */
  gets: number;
}

function Side({ table, part, places, gets }: SideProps) {
  const view = table.play;
  const board = { board: view.boards[gets], index: gets, rows: view.rows };
  const doors = [...new Set(view.pieces.map(({ goal }) => goal))];
  const [first] = piecesOf(table, view, places);
  return (
    <div class={`robbery-side ${part}`}>
      <div class="robbery-place">
        <div class="robbery-flying">
          <Board {...board} doors={doors} />
        </div>
        <div class="robbery-lit">
          <Board
            {...board}
            bare
            doors={first ? [...new Set([first.goal, ...doors])] : doors}
            lit={first && squareOf(first)}
          />
        </div>
        <div class="robbery-pieces">
          <Board {...board} bare doors={doors} pieces={piecesOf(table, view, places)} />
        </div>
      </div>
      <div class="robbery-creatures">
        {places.map((place) => (
          <Creature key={place} name={table.creature(place)} />
        ))}
      </div>
      <b class="one-line">{first ? listed(places.map(table.name)) : t("enigma.board.spare")}</b>
    </div>
  );
}
