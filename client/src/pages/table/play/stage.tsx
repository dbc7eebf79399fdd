// A game on one screen: the board fills what is left, and the dock under the thumb says what to do.

import "./stage.css";
import type { ComponentChildren } from "preact";
import { t } from "../../../i18n/words";
import { announce } from "../../../ui/announce";
import { Button } from "../../../ui/controls/button";
import { Notices } from "../seats/notices";
import type { Table } from "../table";
import { Clocks } from "./clocks";
import { NoticesOffer } from "./notices-offer";
import { LatestLine } from "./story";

/** Something that a blind player can ask. Its button shows only when the keyboard reaches it. */
export interface Question {
  label: string;
  answer: () => string;
}

interface StageProps {
  table: Table;
  /** It is given a box of definite size, and must fit itself in. */
  board: ComponentChildren;
  /** Under the board on a phone, and above the dock on a wide screen. */
  strip?: ComponentChildren;
  /** What to tell someone in their lesson or at a party. It shows only there. */
  guide?: string;
  questions?: Question[];
  class?: string;
  /** The dock. */
  children: ComponentChildren;
}

export function Stage({
  table,
  board,
  strip,
  guide,
  questions = [],
  class: more = "",
  children,
}: StageProps) {
  return (
    <main class={`stage ${more} ${table.play.actions.length > 0 ? "yours" : ""}`} tabIndex={-1}>
      <div class="stage-notices">
        <Notices table={table} />
        <NoticesOffer table={table} />
      </div>
      <div class="stage-board">{board}</div>
      <div class="stage-strip">{strip}</div>
      <div class="stage-news">
        {(table.view.guided || table.party) && guide ? (
          <p class="guide" role="status">
            {guide}
          </p>
        ) : (
          <LatestLine table={table} />
        )}
        <Clocks table={table} />
      </div>
      <section class="dock" aria-label={t("play.what-to-do")}>
        {children}
        <Hurry table={table} />
      </section>
      {questions.length > 0 && (
        <div class="questions row unseen-until-focus">
          {questions.map(({ label, answer }) => (
            <Button key={label} look="quiet" onPress={() => announce(answer())}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </main>
  );
}

/** A way to speed the bots up, while waiting for one. */
function Hurry({ table }: { table: Table }) {
  const { pace, came_from } = table.view;
  const waiting = table.lineup.some((seat) => seat.yours) && table.play.actions.length === 0;
  const slowBot = ["slow", "normal"].includes(pace) && table.lineup.some((seat) => seat.bot && seat.awaited);
  if (!waiting || !slowBot || came_from || table.party) return null;
  return (
    <Button
      look="quiet"
      class="hurry"
      icon="last"
      onPress={() => table.ask({ type: "configure", pace: "fast" })}
    >
      {t("play.hurry")}
    </Button>
  );
}
