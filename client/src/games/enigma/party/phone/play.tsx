// A party of Enigma on a player's screen, or on that of a host, a latecomer or a watcher who is not playing.

import "./play.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../../i18n/words";
import { Stage } from "../../../../pages/table/play/stage";
import { Button } from "../../../../ui/controls/button";
import { boardName } from "../../board/paint";
import { OtherBoards } from "../../play/other-boards";
import { questions } from "../../play/questions";
import { useRoomForKeyboard } from "../../riddle/keyboard";
import { AllBoards } from "../boards/all-boards";
import { OwnBoard } from "../boards/own-board";
import { Card } from "../card/card";
import { Reveal } from "../card/reveal";
import { Leaders, PlaceButton } from "../race/leaders";
import { type PartyTable, ranking, stepOf } from "../table";
import { cardInWords } from "../words";
import { Dock } from "./dock";

/** How many lanes fit beside the card on a wide screen. */
const LANES = 7;

export function Play({ table }: { table: PartyTable }) {
  const view = table.play;
  const { seat, riddle, choice, boards, round } = view;
  const step = stepOf(view);
  useRoomForKeyboard(table.offers("guess").length > 0);

  // A board that was tapped for a closer look, which in a swap is the one to take.
  const [peeked, peek] = useState<number | null>(null);
  useLayoutEffect(() => peek(null), [view.stage, round, !choice]);
  const own =
    seat === null ? null : choice?.verb === "swap" ? (choice.value as number) : view.pieces[seat].board;

  const card =
    step === "reveal" ? (
      <Reveal table={table} />
    ) : (
      step === "riddle" && riddle && <Card table={table} riddle={riddle} />
    );
  const board = (
    <div class="enigma-main">
      {card ||
        (seat === null || own === null ? (
          <AllBoards table={table} />
        ) : (
          <OwnBoard table={table} seat={seat} index={peeked ?? own} />
        ))}
      {own !== null && peeked !== null && peeked !== own && table.offers("swap").length === 0 && (
        <Button class="peeking" icon="undo" onPress={() => peek(null)}>
          {t("enigma.play.back-to", { board: boardName(boards, own) })}
        </Button>
      )}
    </div>
  );
  const tiled = !card && seat !== null;
  const strip = (
    <div class={`enigma-strip ${tiled ? "" : "carded"}`}>
      {tiled ? (
        <OtherBoards table={table} place={seat} withOwn peeked={peeked} onPeek={peek} />
      ) : (
        <Leaders table={table} most={LANES} />
      )}
      <PlaceButton table={table} />
    </div>
  );
  return (
    <Stage
      table={table}
      class={`enigma enigma-party at-${step} ${card && riddle?.choices.length ? "has-choices" : ""}`}
      board={board}
      strip={strip}
      questions={questions(table, seat ?? ranking(view)[0], cardInWords(view))}
    >
      <Dock key={`${round} ${view.stage}`} table={table} step={step} peeked={peeked} />
    </Stage>
  );
}
