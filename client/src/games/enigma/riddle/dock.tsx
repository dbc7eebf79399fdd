// The dock during a riddle, for the asker, the reader and those who guess along.

import "./dock.css";
import { t, worded } from "../../../i18n/words";
import type { Action, RiddleView } from "../../../net/protocol";
import { Entry } from "../../../ui/controls/fields";
import { Offer } from "../play/offer";
import type { BoardsTable, EnigmaTable } from "../table";
import type { Cover } from "./card/cover";
import { Guessers } from "./guessers";
import { fieldsTakeFocus } from "./keyboard";
import { waitInWords } from "./words";

const LONGEST_TEXT = 200;

interface DockProps {
  table: EnigmaTable;
  riddle: RiddleView;
  cover: Cover;
}

export function RiddleDock({ onTyping, ...props }: DockProps & { onTyping: () => void }) {
  const { table, riddle, cover } = props;
  const reading = riddle.reader !== null && table.lineup[riddle.reader].yours;
  const asking = table.lineup[table.play.turn].yours;
  const uncovered = !!cover.flip && !!cover.solution;
  const status = waitInWords(table, riddle) || advice(props, reading && (!asking || uncovered));
  return (
    <div key={riddle.question} class="riddle-dock" onInput={onTyping}>
      {status && <p class="riddle-status roomy">{status}</p>}
      {/* It stays on the page while the reader has the device, so that a half-typed guess is kept. */}
      {asking && (
        <div class="riddle-dock" hidden={uncovered}>
          <Asker {...props} />
        </div>
      )}
      {reading && <Reader {...props} />}
      {riddle.aside && riddle.choices.length === 0 && (
        <Typed
          table={table}
          action={riddle.aside}
          label={t("enigma.side.field")}
          verb={t("enigma.side.lock")}
        />
      )}
      {!asking && !riddle.clue_owed && riddle.guessers.length > 0 && (
        <Guessers table={table} riddle={riddle} />
      )}
    </div>
  );
}

function advice({ table, riddle }: DockProps, reading: boolean): string {
  if (reading) return t("enigma.riddle.read-out", table.who(table.play.turn));
  if (table.offers("clue")[0]) return table.view.guided ? "" : t("enigma.riddle.cost");
  const tapped = riddle.choices.length > 0;
  if (table.offers("guess")[0]) return tapped ? t("enigma.riddle.tap") : "";
  if (riddle.guessed_aside) return t("enigma.side.locked");
  if (!riddle.aside) return t("enigma.play.waiting.riddle");
  return t(tapped ? "enigma.side.tap" : "enigma.side.how");
}

interface TypedProps {
  table: BoardsTable;
  action: Action;
  label: string;
  verb: string;
}

export const Typed = ({ table, action, ...words }: TypedProps) => (
  <Entry
    {...words}
    unlabelled
    next={fieldsTakeFocus()}
    input={{ maxLength: LONGEST_TEXT, autocapitalize: "off" }}
    onSubmit={(value) => table.act({ ...action, value })}
  />
);

function Asker({ table, riddle }: DockProps) {
  const [guess] = table.offers("guess");
  if (riddle.waits_for === "claim")
    return (
      <div class="choices">
        <Offer table={table} action="give-up" look="primary">
          {t("enigma.riddle.accept")}
        </Offer>
        <Offer table={table} action="claim">
          {t("enigma.riddle.claim")}
        </Offer>
      </div>
    );
  if (!table.offers("give-up")[0]) return null;
  return (
    <>
      {guess && riddle.choices.length === 0 && (
        <Typed
          table={table}
          action={guess}
          label={t("enigma.riddle.field")}
          verb={t("enigma.riddle.guess")}
        />
      )}
      <div class="choices">
        <Offer table={table} action="clue" look="quiet" icon="hint">
          {t("enigma.riddle.ask-clue")}
        </Offer>
        <Offer table={table} action="say" look="quiet">
          {t("enigma.riddle.say")}
        </Offer>
        <Offer table={table} action="give-up" look="quiet" next={!guess}>
          {t("enigma.riddle.give-up")}
        </Offer>
      </div>
    </>
  );
}

function Reader({ table, riddle, cover: { solution } }: DockProps) {
  const [give] = table.offers("give-clue");
  if (riddle.waits_for === "verdict")
    return (
      <div class="choices">
        <Offer table={table} action="right" icon="check" next>
          {t("enigma.riddle.right")}
        </Offer>
        <Offer table={table} action="wrong" icon="cross">
          {t("enigma.riddle.wrong")}
        </Offer>
      </div>
    );
  if (!solution || riddle.waits_for === "claim") return null;
  if (!give)
    return (
      <Offer table={table} action={riddle.heard} icon="check">
        {t("enigma.riddle.heard")}
      </Offer>
    );
  const label = (clue: string) => {
    if (!solution.clue_message) return <span lang={riddle.lang ?? undefined}>{clue}</span>;
    return riddle.choices.length > 0 ? t("enigma.riddle.strike") : worded(solution.clue_message, clue);
  };
  return (
    <>
      <div class="offered-clues roomy">
        {solution.clues.map((value, index) => (
          <Offer key={value} table={table} action={{ ...give, value }} next={index === 0}>
            {label(value)}
          </Offer>
        ))}
      </div>
      <Typed
        table={table}
        action={give}
        label={t("enigma.riddle.clue-field")}
        verb={t("enigma.riddle.give")}
      />
      <Offer table={table} action="say-clue" look="quiet" class="roomy">
        {t("enigma.riddle.said-clue")}
      </Offer>
    </>
  );
}
