// The day's riddle: three guesses, with a clue after each miss. The server judges, and keeps the answer.

import "./riddle.css";
import { useEffect, useState } from "preact/hooks";
import { Figure, Meander } from "../../art/art";
import { Quoting } from "../../games/enigma/riddle/card/language";
import { LANGUAGE, t } from "../../i18n/words";
import type { Refusal } from "../../net/api";
import type { DailyRiddle, DailyRiddleView } from "../../net/protocol";
import { store, stored } from "../../net/storage";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/controls/button";
import { Entry, Select } from "../../ui/controls/fields";
import { Frame } from "../../ui/frame";
import { toast } from "../../ui/toast";
import { askDaily } from "./days";
import { BackButton, CloseButton } from "./way-back";

/** The language that was picked for riddles counts only while the page's stays the same. */
const PICKED = `daily-riddle-${LANGUAGE}`;

export function Riddle({ day }: { day: string }) {
  const [lang, setLang] = useState(stored(PICKED, LANGUAGE));
  const [shown, setShown] = useState<DailyRiddle | null>(null);
  const [trouble, setTrouble] = useState("");
  const ask = async (verb: string, more = {}) => {
    const answer = await askDaily<DailyRiddle>(`${day}/riddle${verb}`, { lang, ...more });
    setShown(answer);
    return answer.riddle;
  };
  useEffect(() => void ask("").catch((error: Refusal) => setTrouble(error.message)), [lang]);
  const pick = (picked: string) => {
    store(PICKED, picked);
    setLang(picked);
  };
  const riddle = shown?.riddle;
  const play = async (verb: string, more = {}) => {
    const after = await ask(verb, more);
    if (after?.guesses_left === riddle?.guesses_left) toast(t("daily.riddle.repeated"));
    else if (after) announce(newsOf(after));
    return true;
  };
  const over = riddle?.guesses_left === 0;
  return (
    <Frame title={t("daily.riddle.name")} tools={<CloseButton day={day} />}>
      <main class="daily-riddle page-column stack" tabIndex={-1}>
        {!shown && <p class="lead">{trouble || t("daily.loading")}</p>}
        {shown && !riddle && <OtherLanguages lacking={lang} languages={shown.languages} onPick={pick} />}
        {riddle && <RiddleCard riddle={riddle} />}
        {riddle && !over && (
          <>
            <Entry
              label={t("enigma.riddle.field")}
              unlabelled
              next
              verb={t("enigma.riddle.guess")}
              input={{ maxLength: 100, autocapitalize: "none" }}
              onSubmit={(guess) => play("/guess", { guess })}
            />
            <div class="daily-riddle-tools">
              <b>{t("daily.riddle.left", { left: riddle.guesses_left })}</b>
              <Button look="quiet" onPress={() => play("/give-up")}>
                {t("enigma.riddle.give-up")}
              </Button>
            </div>
          </>
        )}
        {riddle && over && (
          <>
            <p class="lead">{endingOf(riddle)}</p>
            <BackButton day={day} />
          </>
        )}
        {shown && riddle && (
          <Select
            label={t("daily.riddle.language")}
            value={lang}
            choices={shown.languages.map((code) => [code, nameOf(code, code)] as const)}
            onChange={pick}
          />
        )}
      </main>
    </Frame>
  );
}

function RiddleCard({
  riddle: { lang, question, clues, guesses, answer, solved },
}: {
  riddle: DailyRiddleView;
}) {
  const misses = solved ? guesses.slice(0, -1) : guesses;
  return (
    <section class="daily-card card-face raised">
      <Meander />
      <div class="daily-question">
        <Figure name="sphinx" />
        <p lang={lang} dir="auto">
          {question}
        </p>
      </div>
      {misses.map((guess, index) => (
        <p key={guess} class="daily-slip">
          <small>{t("daily.riddle.missed", { guess })}</small>
          {clues[index] && <Quoting sentence={clueInWords(clues[index])} quote={clues[index]} lang={lang} />}
        </p>
      ))}
      {answer && (
        <p class="daily-slip answer">
          <Quoting sentence={t("enigma.riddle.answer", { answer })} quote={answer} lang={lang} />
        </p>
      )}
    </section>
  );
}

interface LanguagesProps {
  lacking: string;
  languages: string[];
  onPick: (code: string) => void;
}

const OtherLanguages = ({ lacking, languages, onPick }: LanguagesProps) => (
  <section class="panel stack">
    <p>{t("daily.riddle.no-pack", { language: nameOf(lacking, LANGUAGE) })}</p>
    <div class="row even">
      {languages.map((code) => (
        <Button key={code} onPress={() => onPick(code)}>
          <span lang={code}>{nameOf(code, code)}</span>
        </Button>
      ))}
    </div>
  </section>
);

const nameOf = (code: string, spoken: string) =>
  new Intl.DisplayNames([spoken], { type: "language" }).of(code) ?? code;

const clueInWords = (clue: string) => t("enigma.riddle.clue", { aloud: false, clue });

const endingOf = ({ solved }: DailyRiddleView) => t(solved ? "daily.riddle.solved" : "daily.riddle.unsolved");

/** What a screen reader is told after a guess. */
function newsOf(riddle: DailyRiddleView): string {
  const { answer, guesses, clues, guesses_left } = riddle;
  if (answer) return [endingOf(riddle), t("enigma.riddle.answer", { answer })].join(" ");
  const last = guesses.length - 1;
  const missed = t("daily.riddle.missed", { guess: guesses[last] });
  return [missed, ...clues.slice(last).map(clueInWords), t("daily.riddle.left", { left: guesses_left })].join(
    " ",
  );
}
