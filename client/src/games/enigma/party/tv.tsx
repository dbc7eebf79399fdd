// A party of Enigma for a room: the card, the guesses or the boards, and beside them the leaders.

import "./tv.css";
import { TvStage } from "../../../pages/tv/tv-stage";
import { AllBoards } from "./boards/all-boards";
import { Card, WhoIsDone, WhoWasRight } from "./card/card";
import { Reveal } from "./card/reveal";
import { Heading, headingOf } from "./heading";
import { Leaders } from "./race/leaders";
import { type PartyTable, stepOf } from "./table";

/** A crowd's ticks take room from the race. */
const lanesFor = (players: number) => (players > 16 ? 6 : 8);

export function Tv({ table }: { table: PartyTable }) {
  const { riddle, pieces } = table.play;
  const step = stepOf(table.play);
  const [title, line] = headingOf(table, step);
  const shown =
    step === "reveal" ? (
      <Reveal table={table} />
    ) : step === "riddle" && riddle ? (
      <Card table={table} riddle={riddle} />
    ) : (
      <AllBoards table={table} />
    );
  return (
    <TvStage table={table} class={`enigma-party-tv at-${step}`} boards={<div>{shown}</div>}>
      <Heading title={title} line={line} />
      <div class="party-ticks">
        {step === "reveal" ? <WhoWasRight table={table} /> : step !== "hop" && <WhoIsDone table={table} />}
      </div>
      <section class="panel">
        <Leaders table={table} most={lanesFor(pieces.length)} />
      </section>
    </TvStage>
  );
}
