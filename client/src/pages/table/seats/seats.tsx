// The seats round the table, each with its creature, and the ways to add more from this device.

import "./seats.css";
import { Creature } from "../../../art/creature";
import { LANGUAGE } from "../../../i18n/languages";
import { t } from "../../../i18n/words";
import type { SeatView } from "../../../net/protocol";
import { Button } from "../../../ui/controls/button";
import { Entry } from "../../../ui/controls/fields";
import { LONGEST_NAME } from "../../../ui/controls/name-form";
import { closeDialog, openDialog } from "../../../ui/dialog";
import type { Table } from "../table";
import { openSeat } from "./seat-dialog";

export const isCrowded = ({ view }: Table): boolean => view.seats.length > 14;

export const Seats = ({ table }: { table: Table }) => (
  <ol
    class="seats bare-list"
    data-many={table.view.seats.length > 6 || undefined}
    data-crowd={isCrowded(table) || undefined}
  >
    {table.view.seats.map((seat, place) => {
      const tags = tagsOf(table, seat, place);
      const content = (
        <>
          <Creature key={seat.creature} name={seat.creature} />
          <b dir="auto">{seat.name}</b> <span class="note">{tags.join(" · ")}</span>
        </>
      );
      return (
        <li key={seat.id} class={seat.away ? "away" : ""}>
          {table.view.hosting || (seat.yours && !(table.isPupil && table.view.play)) ? (
            <button type="button" class="seat" title={t("seats.change")} onClick={() => openSeat(seat)}>
              {content}
            </button>
          ) : (
            <div class="seat">{content}</div>
          )}
        </li>
      );
    })}
  </ol>
);

function tagsOf(table: Table, seat: SeatView, place: number): string[] {
  return [
    seat.yours && (table.yours.length > 1 ? t("seats.this-device") : t("seats.you")),
    seat === table.view.seats.find((other) => other.host) && t("seats.host"),
    seat.program && t("seats.program"),
    seat.bot && t("seats.bot", { level: seat.bot }),
    seat.away && t("seats.away"),
    !table.party && place >= table.view.players && t("seats.watches"),
  ].filter((tag): tag is string => !!tag);
}

export function AddSeats({ table }: { table: Table }) {
  if (table.view.full || table.isPupil) return null;
  const add = async (name: string) =>
    (await table.ask({ type: "sit", name, lang: LANGUAGE })) && closeDialog();
  const addPerson = () =>
    openDialog(t("seats.add-here"), () => (
      <Entry
        label={t("seats.their-name")}
        verb={t("seats.add")}
        input={{ maxLength: LONGEST_NAME, autofocus: true }}
        onSubmit={add}
      />
    ));
  return (
    <div class="row even">
      {table.view.hosting && (
        <Button look="quiet" icon="bot" onPress={() => table.ask({ type: "bot", level: "medium" })}>
          {t("seats.add-bot")}
        </Button>
      )}
      {!(table.party && table.yours.length > 0) && (
        <Button look="quiet" icon="plus" onPress={addPerson}>
          {t("seats.add-here")}
        </Button>
      )}
    </div>
  );
}
