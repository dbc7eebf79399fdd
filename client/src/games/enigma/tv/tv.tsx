// Enigma for a room: every board, the riddle and the race.

import "./tv.css";
import { t } from "../../../i18n/words";
import type { RiddleView } from "../../../net/protocol";
import { TvStage } from "../../../pages/tv/tv-stage";
import { blockInWords, Headline } from "../play/headline";
import { Race, RaceLine } from "../race/race";
import { RiddleCard } from "../riddle/card/card";
import { Guessers, guessersOf } from "../riddle/guessers";
import { LastRiddle } from "../riddle/last-riddle";
import { waitInWords } from "../riddle/words";
import type { EnigmaTable } from "../table";
import { Gallery } from "./gallery";

/** A card with more characters than this takes room from the boards. */
const WORDY = 260;

export function Tv({ table }: { table: EnigmaTable }) {
  const { riddle, stage, pieces, side_scores } = table.play;
  const line = riddle ? waitInWords(table, riddle) : blockInWords(table) || t(`enigma.play.waiting.${stage}`);
  const wordy =
    !!riddle && [riddle.question, riddle.clue, riddle.guess, ...riddle.choices].join("").length > WORDY;
  return (
    <TvStage table={table} class={`enigma-tv ${wordy ? "wordy" : ""}`} boards={<Gallery table={table} />}>
      <Headline table={table} line={line} />
      {riddle ? (
        <Riddle table={table} riddle={riddle} />
      ) : (
        <>
          <section
            class={`tv-race panel ${pieces.length > 4 ? "full" : ""} ${pieces.length > 6 ? "crowded" : ""}`}
          >
            <header>
              <h3>{t("enigma.race.title")}</h3>
              <span class="note">{t("enigma.race.rows-left")}</span>
              {side_scores.some(Boolean) && <span class="note">{t("enigma.side.scores")}</span>}
            </header>
            <Race table={table} />
          </section>
          <LastRiddle table={table} />
        </>
      )}
    </TvStage>
  );
}

const Riddle = ({ table, riddle }: { table: EnigmaTable; riddle: RiddleView }) => (
  <>
    <div class="tv-card">
      <RiddleCard table={table} riddle={riddle} />
    </div>
    {guessersOf(table, riddle).length > 0 && (
      <div class="tv-guessers">
        <p aria-hidden="true">{t("enigma.side.everyone")}</p>
        <Guessers table={table} riddle={riddle} />
      </div>
    )}
    <RaceLine table={table} />
  </>
);
