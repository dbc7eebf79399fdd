// The podium, the awards and the evening's score.

import "./podium.css";
import { Figure } from "../../../art/art";
import { Creature } from "../../../art/creature";
import { screensOf } from "../../../games/games";
import { t } from "../../../i18n/words";
import type { Award } from "../../../net/protocol";
import type { Table } from "../table";

const STEPS = 3;
/** The evening's score lists so many, and this screen's own player. */
const LEADERS = 6;

/** The places in the game, best first. */
export const ranked = (table: Table): number[] =>
  [...table.lineup.keys()].sort(
    (one, other) => (table.lineup[one].place ?? 0) - (table.lineup[other].place ?? 0),
  );

export function Podium({ table }: { table: Table }) {
  const { standing } = screensOf(table);
  return (
    <ol class="podium bare-list" data-moment="end">
      {ranked(table)
        .slice(0, STEPS)
        .map((place, index) => {
          const { name, creature, place: rank } = table.lineup[place];
          return (
            <li key={place} class={`step-${index}`} style={{ "--rank": Math.min(rank ?? STEPS, STEPS) }}>
              <div class="podium-player">
                <div class="podium-creature">
                  <Creature name={creature} />
                  {table.play.outcome?.winners.includes(place) && <Figure name="wreath" />}
                </div>
                <b class="one-line" dir="auto">
                  {name}
                </b>
              </div>
              <div class="podium-block">
                {rank && <strong>{t("result.place", { place: rank })}</strong>}
                <span>{standing(table, place)}</span>
              </div>
            </li>
          );
        })}
    </ol>
  );
}

/** This screen's own place, if it is not on the podium. */
export function OwnPlace({ table }: { table: Table }) {
  const own = ranked(table).slice(STEPS).find(table.isYou);
  const place = own !== undefined && table.lineup[own].place;
  return place ? <b>{t("result.own-place", { place, players: table.lineup.length })}</b> : null;
}

export const Awards = ({ table, awards }: { table: Table; awards: Award[] }) => (
  <ul class="awards bare-list" aria-label={t("result.awards")}>
    {awards.map((award, index) => {
      const { title, detail } = screensOf(table).award(award);
      return (
        <li key={award.kind} style={{ "--index": index }}>
          <Creature name={table.creature(award.seat)} />
          <div>
            <b>{title}</b>
            <span>{t("result.award", { name: table.name(award.seat), detail })}</span>
          </div>
        </li>
      );
    })}
  </ul>
);

/** The people at the table by their points, if there is more than one. */
export function EveningScore({ table, whole }: { table: Table; whole?: boolean }) {
  const people = table.view.seats.filter((seat) => !seat.free).sort((one, other) => other.score - one.score);
  if (people.length < 2 || people[0].score === 0) return null;
  return (
    <section class="evening" aria-label={t("result.evening")}>
      <h3>{t("result.evening")}</h3>
      <ol class="bare-list">
        {people
          .filter((seat, index) => whole || index < LEADERS || seat.yours)
          .map(({ id, name, creature, score }) => (
            <li key={id}>
              <Creature name={creature} />
              <span class="one-line" dir="auto">
                {name}
              </span>
              <b>{score}</b>
            </li>
          ))}
      </ol>
    </section>
  );
}
