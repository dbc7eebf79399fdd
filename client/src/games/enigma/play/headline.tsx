// Whose turn it is and what is happening in it, outside a riddle: for a phone's dock and for the TV.

import type { ComponentChildren } from "preact";
import { Creature } from "../../../art/creature";
import { Die } from "../../../art/die";
import { t } from "../../../i18n/words";
import { type EnigmaTable, partnerOf } from "../table";

interface HeadlineProps {
  table: EnigmaTable;
  line: string;
  children?: ComponentChildren;
}

export function Headline({ table, line, children }: HeadlineProps) {
  const { turn, stage, roll, story } = table.play;
  const thrown = stage === "move" || table.sent(turn)?.verb === "roll";
  return (
    <div class="headline">
      {thrown ? (
        <span class="thrown" data-moment="roll">
          <Die sides={6} face={stage === "move" ? roll : 0} throwKey={story.slice(-1)[0]?.number} />
        </span>
      ) : (
        <Creature key={turn} name={table.creature(turn)} />
      )}
      <div>
        <h2>{titleOf(table)}</h2>
        <p>{line}</p>
      </div>
      {children}
    </div>
  );
}

function titleOf({ play: { turn, stage, roll }, who }: EnigmaTable): string {
  if (stage === "move") return t("enigma.play.rolled", { ...who(turn), roll });
  if (stage === "riddle") return t("enigma.riddle.wants", who(turn));
  return t(stage === "swap" ? "enigma.play.solved" : "play.turn", who(turn));
}

/** Why the roll cannot go one way, if a partner is the reason. */
export function blockInWords({ play, name }: EnigmaTable): string {
  const partner = play.blocked ? partnerOf(play, play.turn) : undefined;
  if (partner === undefined) return "";
  return t("enigma.play.blocked", { partner: name(partner), square: play.pieces[partner].square });
}
