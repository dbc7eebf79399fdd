// What a seat's own player, or the host, can change about it.

import { Creature } from "../../../art/creature";
import { CREATURE_COLOURS } from "../../../art/creature-colours";
import { t } from "../../../i18n/words";
import type { NewRequest } from "../../../net/outbox";
import type { Creature as CreatureName, SeatView } from "../../../net/protocol";
import { store } from "../../../net/storage";
import { Button } from "../../../ui/controls/button";
import { levels } from "../../../ui/controls/choices";
import { Entry, Segments } from "../../../ui/controls/fields";
import { LONGEST_NAME } from "../../../ui/controls/name-form";
import { closeDialog, confirmFirst, openDialog } from "../../../ui/dialog";
import { toast } from "../../../ui/toast";
import { type Table, useTable } from "../table";

export function openSeat({ id, name }: SeatView): void {
  openDialog(t("seats.seat-of", { name }), () => {
    const table = useTable();
    const seat = table.view.seats.find((each) => each.id === id);
    return seat ? <SeatControls table={table} seat={seat} /> : <p>{t("seat.gone")}</p>;
  });
}

function SeatControls({ table, seat }: { table: Table; seat: SeatView }) {
  const { hosting, lobby, access, seats } = table.view;
  const { id } = seat;
  const ask = async (request: NewRequest) => (await table.ask(request)) && closeDialog();
  const inGame = table.lineup.some(({ id }) => id === seat.id);
  const playing = !!table.view.play && !table.play.outcome && inGame;
  return (
    <>
      {table.view.classroom?.names === "creatures" ? (
        <p class="note">{t("class.creature-names")}</p>
      ) : seat.yours && access.name_set ? (
        <p class="note">{t("name.set-by-host")}</p>
      ) : (
        <Entry
          label={t("seats.name")}
          verb={t("seats.rename")}
          initial={seat.name}
          input={{ maxLength: LONGEST_NAME }}
          onSubmit={(name) => ask({ type: "rename", seat: id, name })}
        />
      )}
      {seat.bot && hosting && (
        <Segments
          label={t("seats.bot-level")}
          value={seat.bot}
          choices={levels()}
          onChange={(level) => table.ask({ type: "bot", seat: id, level })}
        />
      )}
      <CreaturePicker table={table} seat={seat} />
      <div class="row even">
        {hosting && lobby && seat !== seats[0] && (
          <Button look="quiet" onPress={() => ask({ type: "promote", seat: id })}>
            {t("seats.move-up")}
          </Button>
        )}
        {hosting && playing && !seat.bot && (
          <Button look="quiet" onPress={() => ask({ type: "bot", seat: id, level: "medium" })}>
            {t("seats.stand-in")}
          </Button>
        )}
        {seat.bot && !seat.free && (
          <Button look="quiet" onPress={() => ask({ type: "resume", seat: id })}>
            {t("seats.hand-back")}
          </Button>
        )}
        {(lobby || !inGame || !(seat.free || seat.yours)) && (
          <Remove table={table} seat={seat} playing={playing} />
        )}
      </div>
    </>
  );
}

function Remove({ table, seat, playing }: { table: Table; seat: SeatView; playing: boolean }) {
  const { real_host } = table.view.access;
  const verb = seat.yours && real_host && table.yours.length === 1 ? t("seats.only-host") : t("seats.remove");
  const remove = async () => {
    if (!(await table.ask({ type: "remove", seat: seat.id }))) return;
    closeDialog();
    const undo = () => table.ask({ type: "readmit", seat: seat.id });
    if (!seat.free && !seat.yours)
      toast(t("seats.removed", { name: seat.name }), real_host ? undo : undefined);
  };
  return (
    <Button
      look="quiet"
      onPress={playing ? () => confirmFirst(verb, t("seats.remove-warning"), remove) : remove}
    >
      {verb}
    </Button>
  );
}

function CreaturePicker({ table, seat }: { table: Table; seat: SeatView }) {
  const taken = table.view.seats.filter((other) => other !== seat).map((other) => other.creature);
  const pick = async (creature: CreatureName) => {
    if (!(await table.ask({ type: "prefer", seat: seat.id, creature }))) return;
    if (seat === table.yours[0]) store("creature", creature);
    closeDialog();
  };
  return (
    <div role="group" class="creature-picker" aria-label={t("seats.creature")}>
      <p aria-hidden="true">{t("seats.creature")}</p>
      {(Object.keys(CREATURE_COLOURS) as CreatureName[]).map((creature) => (
        <button
          key={creature}
          type="button"
          aria-label={t(`creature.${creature}`)}
          aria-pressed={creature === seat.creature}
          disabled={taken.includes(creature)}
          onClick={() => pick(creature)}
        >
          <Creature name={creature} />
        </button>
      ))}
    </div>
  );
}
