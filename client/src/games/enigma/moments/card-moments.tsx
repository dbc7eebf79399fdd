// A riddle's two moments: the Sphinx deals the card, and the card flips to its answer.

import "./scenes.css";
import "./card-moments.css";
import { Figure, Icon, Meander } from "../../../art/art";
import { Creature } from "../../../art/creature";
import { t } from "../../../i18n/words";
import { playMoment } from "../../../moments/moments";
import type { StoryLine } from "../../../net/protocol";
import { useFittedText } from "../riddle/card/fit";
import { settledCard } from "../riddle/card/language";
import { Guesses } from "../riddle/last-riddle";
import { type BoardsTable, detailsOf, type EnigmaTable } from "../table";
import { verdict } from "../told";

/** The card's back shows the creature of the seat that it is dealt to, or the clew if it is for all. */
export function playDeal(table: BoardsTable, title: string, place: number | null): void {
  const scene = (
    <>
      <div class="moment-veil deep" />
      <div class="deal">
        <div class="deal-sphinx">
          <Figure name="sphinx" />
        </div>
        <div class="deal-card">
          <Meander />
          {place === null ? <Figure name="clew" /> : <Creature name={table.creature(place)} />}
          <Meander />
        </div>
        <b class="moment-title">{title}</b>
      </div>
    </>
  );
  playMoment({ name: "riddle", ms: table.onTv ? 1800 : 1200, scene, sounds: [["card", 0.3]] });
}

export function playVerdict(table: EnigmaTable, line: StoryLine): void {
  const { asides = [] } = detailsOf("verdict", line);
  const hasAChoice = table.play.actions.length > 0;
  const ms =
    (table.onTv ? 3400 : hasAChoice ? 1900 : 2600) + (asides.length > 0 ? (hasAChoice ? 400 : 1200) : 0);
  const sound = line.kind === "right" ? "right" : "wrong";
  playMoment({
    name: "answer",
    ms,
    scene: <Verdict table={table} line={line} />,
    sounds: [[sound, ms / 4000]],
  });
}

function Verdict({ table, line }: { table: EnigmaTable; line: StoryLine }) {
  const { asides = [] } = detailsOf("verdict", line);
  const { question, answer, lang } = settledCard(table, line);
  const right = line.kind === "right";
  return (
    <>
      <div class="moment-veil deep" />
      <div class={`verdict ${right ? "right" : ""}`}>
        <b class="moment-title">
          <Icon name={right ? "check" : "cross"} />
          {t(right ? "enigma.moment.right" : "enigma.moment.wrong")}
        </b>
        <div class="verdict-card">
          <Face side="front" text={question} lang={lang} />
          <Face side="back" text={answer} lang={lang} />
        </div>
        <p class="verdict-asker">
          <Creature name={table.creature(line.seat)} />
          <span>{verdict(table, line)}</span>
        </p>
        <Guesses players={table} guesses={asides} />
      </div>
    </>
  );
}

export function Face({ side, text, lang }: { side: string; text: string; lang?: string | null }) {
  const box = useFittedText<HTMLDivElement>(text);
  return (
    <div class={`verdict-face ${side}`}>
      <Meander />
      <div ref={box}>
        <p dir="auto" lang={lang ?? undefined}>
          {text}
        </p>
      </div>
      <Meander />
    </div>
  );
}
