// A fight: the minotaur rises, the die falls, and he steps aside or charges.

import "./lair.css";
import "./fight.css";
import type { ComponentChildren } from "preact";
import { Figure, Meander } from "../../../art/art";
import { Creature } from "../../../art/creature";
import { Die } from "../../../art/die";
import { t } from "../../../i18n/words";
import { playMoment } from "../../../moments/moments";
import type { StoryLine } from "../../../net/protocol";
import type { RunTable } from "../table";

/** The minotaur on his poster. It fills its box. */
export function Lair({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="lair">
      <div class="rays" />
      <Meander />
      <p class="lair-title">{title}</p>
      {children}
      <div class="lair-beast">
        <Figure name="minotaur" />
      </div>
    </div>
  );
}

/** It takes the whole screen, but for a player who has their own run to get on with. */
export function playFight(table: RunTable, { seat, kind, details }: Omit<StoryLine, "number">): void {
  const roll = details?.roll as number;
  const gotBy = kind === "got-by";
  const yours = table.lineup[seat].yours && !table.onTv;
  const title = gotBy ? t("minotaur.fight.got-by") : t("minotaur.fight.thrown");
  const die = <Die sides={4} face={roll} />;
  const creature = <Creature name={table.creature(seat)} />;
  const scene =
    yours || table.onTv || table.play.seat === null ? (
      <div class={`fight ${kind}`}>
        <Lair title={title} />
        <div class="fight-floor">
          {creature}
          {die}
        </div>
      </div>
    ) : (
      <div class={`fight-card ${kind}`}>
        <Figure name="minotaur-token" />
        {die}
        {creature}
        <b>{title}</b>
      </div>
    );
  playMoment({
    name: "fight",
    ms: table.onTv ? 2200 : 1700,
    scene,
    sounds: [
      ["roll", 0],
      [gotBy ? "right" : "knock-back", 0.65],
    ],
  });
}
