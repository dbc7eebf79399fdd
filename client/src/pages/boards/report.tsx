// How a set stands, in a player's words: what to mend, who can play it, and how fair it is.

import { boardName } from "../../games/enigma/board/paint";
import { t } from "../../i18n/words";
import type { Board, BoardFault, BoardFigures } from "../../net/protocol";
import { MOST_BOARDS, type SetEditor } from "./set-editor";

const FAULTS_SHOWN = 6;
const SQUARES_NAMED = 8;

/** The line under the board: a fault in its tracks, or else how to use the tool. */
export function Advice({ editor: { checker, set, index, tool } }: { editor: SetEditor }) {
  const { faults = [], players = [] } = checker.findings ?? {};
  const fault = faults.find(({ code, boards }) => code !== "blank" && boards.includes(index));
  const warning = players.length === 0 && fault && faultInWords(fault, set.boards);
  return (
    <p class={`note ${warning ? "warning" : ""}`} role="status">
      {warning || t("boards.editor.hint", { tool })}
    </p>
  );
}

/** Whether the set can be played. It counts no squares, or a screen reader would say it after every step. */
export const Readiness = ({ editor }: { editor: SetEditor }) => (
  <p class="set-readiness" role="status">
    {readinessInWords(editor)}
  </p>
);

function readinessInWords({ checker: { findings, offline }, set: { boards } }: SetEditor): string {
  if (offline) return t("boards.editor.offline");
  if (!findings) return t("editor.checking");
  const { faults, players } = findings;
  if (players.length > 0)
    return boards.length === MOST_BOARDS
      ? t("boards.editor.suits-all")
      : t("boards.editor.suits", { counts: { or: players } });
  const blank = faults.find(({ code }) => code === "blank");
  return blank
    ? t("boards.editor.unfinished", { board: boardName(boards, blank.boards[0]) })
    : t("boards.editor.not-ready");
}

export function Report({ editor }: { editor: SetEditor }) {
  const { findings, figures, measured } = editor.checker;
  const { boards } = editor.set;
  const { faults = [], hopeless = [], risky = [], players = [] } = findings ?? {};
  const ringed = [...new Set(risky.flat())];
  const named = (squares: string[]) => ({
    count: squares.length,
    squares: squares.slice(0, SQUARES_NAMED),
    all: squares.length <= SQUARES_NAMED,
  });
  return (
    <>
      {faults.length + hopeless.length + ringed.length > 0 && (
        <section class="panel stack">
          <h3>{t("boards.editor.problems")}</h3>
          <ul class="set-problems">
            {faults.slice(0, FAULTS_SHOWN).map((fault, at) => (
              <li key={at}>{faultInWords(fault, boards)}</li>
            ))}
            {faults.length > FAULTS_SHOWN && (
              <li>{t("editor.more-problems", { count: faults.length - FAULTS_SHOWN })}</li>
            )}
            {hopeless.length > 0 && <li>{t("boards.editor.hopeless", named(hopeless))}</li>}
            {ringed.length > 0 && <li>{t("boards.editor.risky", named(ringed))}</li>}
          </ul>
          {players.length > 0 && <p class="note">{t("boards.editor.playable-anyway")}</p>}
        </section>
      )}
      <section class="panel stack" aria-busy={players.length > 0 && !measured}>
        <h3>{t("boards.editor.fairness")}</h3>
        {figures ? (
          <Fairness figures={figures} boards={boards} />
        ) : (
          <p class="note">
            {players.length > 0 ? t("boards.editor.measuring") : t("boards.editor.not-measured")}
          </p>
        )}
      </section>
    </>
  );
}

function Fairness({ figures, boards }: { figures: BoardFigures; boards: Board[] }) {
  const { verdict, start_gap, best, worst, turns } = figures;
  const gap = Number(start_gap.toFixed(1));
  const [shortest, longest] = (turns ?? [0, 0]).map(Math.round);
  return (
    <>
      <p class="lead">{t("boards.editor.verdict", { verdict })}</p>
      <p>{t("boards.editor.start-gap", { gap })}</p>
      {gap > 0 && (
        <p>
          {t("boards.editor.starts", {
            best: boardName(boards, best.board),
            bestDoor: best.door,
            worst: boardName(boards, worst.board),
            worstDoor: worst.door,
          })}
        </p>
      )}
      {turns && (
        <p>
          {shortest === longest
            ? t("boards.editor.length", { turns: longest })
            : t("boards.editor.lengths", { shortest, longest, more: turns[1] / turns[0] - 1 })}
        </p>
      )}
      <p class="note">{t("boards.editor.method")}</p>
    </>
  );
}

function faultInWords({ code, boards: indexes, squares }: BoardFault, all: Board[]): string {
  const boards = indexes.map((index) => boardName(all, index));
  const [board] = boards;
  switch (code) {
    case "blank":
      return t("boards.editor.fault.blank", { board, count: squares.length, square: squares[0] });
    case "door-mid-track":
      return t("boards.editor.fault.door-mid-track", { board, square: squares[0] });
    case "doors-joined":
      return t("boards.editor.fault.doors-joined", { board });
    case "too-few":
      return t("boards.editor.fault.too-few");
    default:
      return t(`boards.editor.fault.${code}`, { boards });
  }
}
