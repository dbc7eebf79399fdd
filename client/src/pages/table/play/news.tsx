// What a new view brings: moments to play, and what a screen reader should hear. Each comes once.

import { Creature } from "../../../art/creature";
import { screensOf } from "../../../games/games";
import { t } from "../../../i18n/words";
import { playMoment } from "../../../moments/moments";
import { playSound } from "../../../moments/sound";
import { announce } from "../../../ui/announce";
import { toast } from "../../../ui/toast";
import { verdictOf } from "../result/verdict";
import type { Table } from "../table";
import { told } from "./story";

export function tellNews(table: Table, before: Table): void {
  tellOfSeats(table, before);
  const { play } = table.view;
  if (!play) return;
  const earlier = before.gameKey === table.gameKey && before.view.play ? before : undefined;
  const heard = earlier?.play.story.slice(-1)[0]?.number ?? -1;
  const lines = play.story.filter((line) => line.number > heard);
  for (const text of lines.map((line) => told(table, line))) if (text) announce(text);

  const [next] = play.actions;
  if (next && !earlier?.play.actions.some(({ seat }) => seat === next.seat)) {
    if (!table.party) announce(t("play.turn", table.who(next.seat)));
    playSound("turn");
  }
  const { step } = table.view;
  if (step && earlier?.view.step && step.paused !== earlier.view.step.paused)
    announce(step.paused ? t("party.paused", { by: step.paused }) : t("party.resumed"));
  screensOf(table).onNews(table, earlier, lines);
  if (play.outcome && !earlier?.play.outcome)
    for (const text of Object.values(verdictOf(table, screensOf(table)))) announce(text);
}

function tellOfSeats(table: Table, before: Table): void {
  const known = new Map(before.view.seats.map((seat) => [seat.id, seat]));
  for (const { id, name, creature, reaction, yours } of table.view.seats) {
    if (!known.has(id)) {
      announce(t("lobby.joined", { name }));
      const scene = (
        <div class="arrival">
          <Creature name={creature} />
          <b>{t("lobby.joined", { name })}</b>
        </div>
      );
      // In the lobby the creature drops onto its own seat, and a party's clock waits for no moment.
      if (table.view.lobby || table.party) playSound("join");
      else playMoment({ name: "join", ms: 1600, scene, sounds: [["join", 0.3]] });
    } else if (reaction && !yours && reaction.id !== known.get(id)?.reaction?.id) {
      announce(t(`reaction.${reaction.sign}.by`, { name }));
    }
  }
  const asked = table.connection.outbox.requests.peek().length > 0;
  if (before.yours.length > 0 && table.yours.length === 0 && !asked) toast(t("access.unseated"));
}
