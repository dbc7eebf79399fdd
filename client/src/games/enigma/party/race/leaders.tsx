// The race of a party, best placed first. Those for whom there is no room share one last lane.

import "./leaders.css";
import { Figure, Icon } from "../../../../art/art";
import { Die } from "../../../../art/die";
import { number } from "../../../../i18n/formats";
import { t } from "../../../../i18n/words";
import { useTable } from "../../../../pages/table/table";
import { openDialog } from "../../../../ui/dialog";
import { paintOf } from "../../board/paint";
import { OUT } from "../../board/squares";
import { Runner, standing } from "../../race/race";
import { rowsToGo } from "../../table";
import { CallTime } from "../options";
import { arePlaced, type PartyTable, ranking } from "../table";
import { placeInWords } from "../words";

export function Leaders({ table, most = Number.POSITIVE_INFINITY }: { table: PartyTable; most?: number }) {
  const view = table.play;
  const order = ranking(view);
  const shown = order.length > most ? order.slice(0, most - 1) : order;
  const rest = order.slice(shown.length);
  return (
    <ol class="race leaders bare-list" aria-label={t("enigma.race.title")}>
      {shown.map((seat) => {
        const piece = view.pieces[seat];
        return (
          <li
            key={seat}
            class="painted"
            style={paintOf(view.boards[piece.board], piece.board)}
            aria-current={seat === view.seat}
          >
            <span class="race-left">{arePlaced(view) && number(view.places[seat])}</span>
            <b class="one-line" dir="auto">
              {table.name(seat)}
            </b>
            <span class="lane">
              <Runner table={table} place={seat} />
            </span>
            <span class="leader-end" aria-hidden="true">
              {piece.square === OUT ? (
                <Figure name="wreath" />
              ) : view.stage === "move" && view.rolls[seat] ? (
                <Die sides={6} face={view.rolls[seat]} />
              ) : (
                <Figure name="door" />
              )}
            </span>
            <span class="unseen">{standing(table, seat)}</span>
          </li>
        );
      })}
      {rest.length > 0 && (
        <li class="the-rest">
          <span class="one-line">{t("enigma.party.more", { count: rest.length })}</span>
          <Pack table={table} seats={rest} />
        </li>
      )}
    </ol>
  );
}

/** Many on one lane: the best placed of each row stands for it, and `own` is drawn over them. */
function Pack({ table, seats, own }: { table: PartyTable; seats: number[]; own?: number | null }) {
  const byRow = new Map([...seats].reverse().map((seat) => [rowsToGo(table.play.pieces[seat]), seat]));
  return (
    <span class="lane pack" aria-hidden="true">
      {[...byRow.values()].map((seat) => seat !== own && <Runner key={seat} table={table} place={seat} />)}
      {typeof own === "number" && (
        <span class="own-runner">
          <Runner table={table} place={own} />
        </span>
      )}
    </span>
  );
}

/** A player's own place, which opens the whole race. */
export function PlaceButton({ table }: { table: PartyTable }) {
  const view = table.play;
  const { seat, places } = view;
  const placed = seat !== null && arePlaced(view);
  return (
    <button
      type="button"
      class="race-button place-button"
      title={t("enigma.race.title")}
      onClick={() => openDialog(t("enigma.race.title"), WholeRace)}
    >
      <span class="unseen">{t("enigma.race.title")} </span>
      {placed ? (
        <>
          <b class="place-short">{t("result.place", { place: places[seat] })}</b>
          <b class="place-long">{placeInWords(view, seat)}</b>
        </>
      ) : (
        <Icon name="flag" />
      )}
      <span class="race-line" aria-hidden="true">
        <Pack table={table} seats={ranking(view)} own={seat} />
        <Figure name="door" />
      </span>
    </button>
  );
}

function WholeRace() {
  const table = useTable() as PartyTable;
  return (
    <>
      <p class="note">{t("enigma.party.placing")}</p>
      <CallTime table={table} />
      <Leaders table={table} />
    </>
  );
}
