// The dock outside a riddle: what to do now, or who is being waited for.

import { useEffect } from "preact/hooks";
import { t } from "../../../i18n/words";
import type { Action, Piece } from "../../../net/protocol";
import { Button } from "../../../ui/controls/button";
import { focusNext } from "../../../ui/input/focus";
import { boardName } from "../board/paint";
import { BOTTOM_DOOR, OUT, rowsBetween } from "../board/squares";
import {
  type BoardsTable,
  type BoardsView,
  detailsOf,
  type EnigmaTable,
  isNext,
  isStuck,
  lastRiddle,
  prospectOf,
  robberyOf,
} from "../table";
import { blockInWords, Headline } from "./headline";
import { bestInWords, HintButton, type HintState } from "./hint";
import { Offer } from "./offer";

interface TurnProps {
  table: EnigmaTable;
  /** The board that is being looked at, which in a swap is the one to take. */
  peeked: number | null;
  hint: HintState;
}

export function TurnDock({ table, peeked, hint }: TurnProps) {
  const view = table.play;
  if (view.actions.length === 0) return <Waiting table={table} />;
  const line = hint.shown ? bestInWords(view, hint.shown) : advice(table, peeked);
  return (
    <>
      <Headline table={table} line={line}>
        {view.hints && view.actions.length > 1 && <HintButton table={table} hint={hint} />}
      </Headline>
      <div class="choices">
        {view.stage === "swap" ? <Swaps table={table} peeked={peeked} /> : <RollsAndMoves table={table} />}
      </div>
    </>
  );
}

function advice(table: EnigmaTable, peeked: number | null): string {
  const view = table.play;
  const own = view.pieces[view.turn];
  if (view.stage === "move")
    return blockInWords(table) || t(table.offers("stay")[0] ? "enigma.play.nowhere" : "enigma.play.land");
  if (view.stage === "swap" && peeked === null) return t("enigma.play.pick", { clued: view.clued });
  if (view.stage === "swap") return pickInWords(view, own, peeked as number);
  const board = boardName(view.boards, own.board);
  const { out } = prospectOf(view, own, own.board);
  const robbery = robberyInWords(table, view.turn);
  if (robbery || out) return robbery || t("enigma.play.leads-out");
  if (view.stage === "roll") return t("enigma.play.now-roll", { board });
  if (isStuck(view, own)) return t("enigma.play.stuck");
  return t(own.goal === BOTTOM_DOOR ? "enigma.play.choose-down" : "enigma.play.choose");
}

export function pickInWords(view: BoardsView, piece: Piece, index: number): string {
  const board = boardName(view.boards, index);
  const { out, rows } = prospectOf(view, piece, index);
  return out ? t("enigma.play.picked-out", { board }) : t("enigma.play.picked", { board, rows });
}

function RollsAndMoves({ table }: { table: EnigmaTable }) {
  const view = table.play;
  const askFirst = view.stage === "choose" && isStuck(view, view.pieces[view.turn]);
  return (
    <>
      <Offer table={table} action="roll" look={askFirst ? "plain" : "primary"}>
        {t("enigma.play.roll")}
      </Offer>
      <Offer table={table} action="ask" look={askFirst ? "primary" : "plain"}>
        {t("enigma.play.ask")}
      </Offer>
      <Offer table={table} action="stay" look="primary">
        {t("enigma.play.stay")}
      </Offer>
      <Moves table={table} />
    </>
  );
}

/** The move that ends nearest to the door comes first. */
export function Moves({ table }: { table: BoardsTable }) {
  const left = ({ seat, value }: Action) =>
    value === OUT ? -1 : rowsBetween(value as string, table.play.pieces[seat].goal);
  const moves = table.offers("move").sort((one, other) => left(one) - left(other));
  return (
    <>
      {moves.map((move, index) => (
        <Offer key={move.value} table={table} action={move} look={index === 0 ? "primary" : "plain"}>
          {t("enigma.play.go", { square: move.value as string })}
        </Offer>
      ))}
    </>
  );
}

export function Swaps({ table, peeked }: { table: BoardsTable; peeked: number | null }) {
  const { boards, pieces, actions } = table.play;
  const swap = table.offers("swap").find(({ value }) => value === peeked);
  useEffect(() => {
    if (swap) focusNext();
  }, [peeked]);
  return (
    <>
      {swap ? (
        <Offer table={table} action={swap} look="primary" icon="swap">
          <span class="one-line">
            {t("enigma.play.take", { board: boardName(boards, peeked as number) })}
          </span>
        </Offer>
      ) : (
        <Button look="primary" icon="up" disabled>
          {t("enigma.play.pick-first")}
        </Button>
      )}
      <Offer table={table} action="keep">
        <span class="one-line">
          {t("enigma.play.keep", { board: boardName(boards, pieces[actions[0].seat].board) })}
        </span>
      </Offer>
    </>
  );
}

function Waiting({ table }: { table: EnigmaTable }) {
  const view = table.play;
  const doing = blockInWords(table) || t(`enigma.play.waiting.${view.stage}`);
  const robbery = view.seat === null ? "" : robberyInWords(table, view.seat);
  const card = lastRiddle(view);
  const answer = card && t("enigma.told.answer", { answer: detailsOf("verdict", card).answer ?? "" });
  const toldAbove = card === view.story.slice(-1)[0];
  const line = robbery || (!toldAbove && answer) || (view.seat === null ? t("enigma.play.watching") : "");
  return (
    <>
      <Headline table={table} line={isNext(table) ? t("enigma.play.next") : doing} />
      {line && <p class={`aside-line ${robbery ? "warning" : "note"}`}>{line}</p>}
    </>
  );
}

function robberyInWords(table: EnigmaTable, place: number): string {
  const line = robberyOf(table.play, place);
  if (!line) return "";
  const { took, gave, from } = detailsOf("swap", line);
  const partner = !from.includes(place);
  const [lost, got] = (partner ? [gave, took] : [took, gave]).map((index) =>
    boardName(table.play.boards, index),
  );
  return t("enigma.play.robbed", { ...table.who(place), thief: table.name(line.seat), partner, lost, got });
}
