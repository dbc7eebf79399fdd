// The dock of a party: what to do in this step, or how it went and who is still at it.

import type { ComponentChildren } from "preact";
import { Creature } from "../../../../art/creature";
import { Die } from "../../../../art/die";
import { t } from "../../../../i18n/words";
import type { Action } from "../../../../net/protocol";
import { boardName } from "../../board/paint";
import { OUT } from "../../board/squares";
import { Offer } from "../../play/offer";
import { Moves, pickInWords, Swaps } from "../../play/turn";
import { Typed } from "../../riddle/dock";
import { isStuck, prospectOf } from "../../table";
import { WhoIsDone } from "../card/card";
import { hostsGuesses } from "../card/reveal";
import { Heading, headingOf } from "../heading";
import { CallTime, HideWrong } from "../options";
import { guessOf, type PartyTable, type Step } from "../table";
import { hopInWords, robbedInWords, verdictInWords } from "../words";

interface DockProps {
  table: PartyTable;
  step: Step;
  peeked: number | null;
}

export function Dock({ table, step, peeked }: DockProps) {
  const { seat, actions, pieces, rounds } = table.play;
  if (seat !== null && actions.length > 0)
    return <Choices table={table} step={step} peeked={peeked} seat={seat} />;
  const [title, line] = seat === null ? headingOf(table, step) : waiting(table, step, seat);
  const rules = hostsGuesses(table).length > 0;
  return (
    <>
      <Heading title={title} line={rules ? t("enigma.party.host.overrule") : line}>
        {seat !== null && <Creature name={table.creature(seat)} />}
      </Heading>
      {step !== "hop" && <WhoIsDone table={table} />}
      {rules && <HideWrong table={table} />}
      {step !== "reveal" && rounds === null && (seat === null || pieces[seat].square === OUT) && (
        <CallTime table={table} />
      )}
    </>
  );
}

function Choices({ table, step, peeked, seat }: DockProps & { seat: number }) {
  const view = table.play;
  const own = view.pieces[seat];
  const buttons = (children: ComponentChildren) => <div class="choices">{children}</div>;
  if (view.stage === "riddle")
    return (
      <Answer
        table={table}
        guess={table.offers("guess")[0]}
        hopped={step === "hop" ? hopInWords(view, seat) : ""}
      />
    );
  if (step === "swap") {
    const line = peeked === null ? t("enigma.party.you.swap") : pickInWords(view, own, peeked);
    return (
      <>
        <Heading title={t("enigma.party.you.swap.title")} line={line}>
          <Creature name={table.creature(seat)} />
        </Heading>
        {buttons(<Swaps table={table} peeked={peeked} />)}
      </>
    );
  }
  const track = prospectOf(view, own, own.board).out ? "out" : isStuck(view, own) ? "stuck" : "open";
  return (
    <>
      <Heading
        title={t("enigma.play.rolled", { ...table.who(seat), roll: view.roll })}
        line={robbedInWords(table, seat) || t("enigma.party.you.move", { track })}
      >
        <span class="thrown" data-moment="roll">
          <Die sides={6} face={view.roll} />
        </span>
      </Heading>
      {buttons(
        <>
          <Moves table={table} />
          <Offer
            table={table}
            action="stay"
            look={table.offers("move")[0] ? "quiet" : "primary"}
            class="stay"
          >
            {t("enigma.play.stay")}
          </Offer>
        </>,
      )}
    </>
  );
}

/** It is there while the pieces hop, too, so that a tap which cuts that short meets no new button. */
const Answer = ({ table, guess, hopped }: { table: PartyTable; guess: Action; hopped: string }) => (
  <>
    <p class="riddle-status roomy">
      {hopped ||
        t("enigma.party.you.riddle", {
          state:
            table.play.pieces[guess.seat].square === OUT
              ? "out"
              : table.play.riddle?.clue === null
                ? "fresh"
                : "clued",
        })}
    </p>
    {!table.play.riddle?.choices.length && (
      <Typed table={table} action={guess} label={t("enigma.riddle.field")} verb={t("enigma.riddle.guess")} />
    )}
    <div class="choices">
      <Offer table={table} action="clue" look="quiet" icon="hint">
        {t("enigma.party.clue")}
      </Offer>
      <Offer table={table} action="give-up" look="quiet">
        {t("enigma.party.pass")}
      </Offer>
    </div>
  </>
);

/** The title and the line for a player who has nothing to do. */
function waiting(table: PartyTable, step: Step, seat: number): string[] {
  const view = table.play;
  const { choice, acted, boards, pieces, reveal } = view;
  const [title, line] = headingOf(table, step);
  const out = pieces[seat].square === OUT;
  if (step === "hop") return [title, hopInWords(view, seat)];
  if (step === "reveal") {
    const right = !!guessOf(view, seat)?.right;
    const next = out ? "out" : !right ? "wrong" : reveal?.clued.includes(seat) ? "clued" : "right";
    return [verdictInWords(view, seat), t("enigma.party.you.reveal", { next })];
  }
  if (step === "riddle" && acted[seat])
    return [
      t(view.riddle?.guess === null ? "enigma.party.passed" : "enigma.party.locked"),
      t("enigma.party.you.answered"),
    ];
  if (choice) {
    const value =
      step === "swap"
        ? boardName(boards, (choice.value as number | null) ?? pieces[seat].board)
        : String(choice.value);
    return [
      t("enigma.party.locked"),
      t("enigma.party.you.chose", { verb: choice.value === OUT ? OUT : choice.verb, value }),
    ];
  }
  if (out) return [t("enigma.race.out"), t("enigma.party.you.reveal", { next: "out" })];
  if (step === "ready") return [title, t("enigma.party.you.ready")];
  return [
    title,
    step === "swap"
      ? t("enigma.party.you.may-be-robbed")
      : step === "move"
        ? t("enigma.party.you.rest")
        : line,
  ];
}
