// A round's robberies. One plays out in full, as does your own, and several cross the screen together.

import "./robberies.css";
import { Creature } from "../../../../art/creature";
import { t } from "../../../../i18n/words";
import { playMoment } from "../../../../moments/moments";
import { Board } from "../../board/board";
import { playCrossing } from "../../moments/robbery";
import { type PartyTable, robberiesOf } from "../table";

const MOST_SHOWN = { tv: 10, phone: 5 };

export function playRobberies(table: PartyTable): void {
  const { boards, rows } = table.play;
  const all = robberiesOf(table.play);
  const one = all.find(({ seat, victim }) => all.length === 1 || table.isYou(seat) || table.isYou(victim));
  if (one) {
    playCrossing(table, { thieves: [one.seat], took: one.took, from: [one.victim], gave: one.left_with });
    return;
  }
  const shown = all.slice(0, MOST_SHOWN[table.onTv ? "tv" : "phone"]);
  const person = (seat: number, part: string) => (
    <span class={part}>
      <Creature name={table.creature(seat)} />
      <b class="one-line">{table.name(seat)}</b>
    </span>
  );
  const scene = (
    <>
      <div class="moment-veil deep" />
      <div class="robbery">
        <b class="moment-title">{t("enigma.party.robberies", { count: all.length })}</b>
        <div class={`heists ${shown.length > 3 ? "many" : ""}`}>
          {shown.map(({ seat, victim, took }, index) => (
            <div key={seat} class="heist" style={{ "--index": index / shown.length }}>
              {person(seat, "heist-thief")}
              <span class="heist-loot">
                <Board board={boards[took]} index={took} rows={rows} />
              </span>
              {person(victim, "heist-victim")}
            </div>
          ))}
        </div>
      </div>
    </>
  );
  const ms = table.onTv ? 3400 : 1800;
  playMoment({ name: "robbery", ms, scene, sounds: [["robbery", ms / 5000]] });
}
