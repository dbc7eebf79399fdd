// Getting a seat: a new one, a bot's, or one's own from another browser.

import { Creature } from "../../../art/creature";
import { LANGUAGE } from "../../../i18n/languages";
import { t } from "../../../i18n/words";
import { knownCreature } from "../../../net/new-table";
import type { NewRequest } from "../../../net/outbox";
import type { SeatView } from "../../../net/protocol";
import { Button } from "../../../ui/controls/button";
import { Fold } from "../../../ui/controls/fields";
import { NameForm } from "../../../ui/controls/name-form";
import { closeAllDialogs, openDialog } from "../../../ui/dialog";
import { TvLink } from "../invite/invite";
import type { Table } from "../table";
import { EnterJoinCode } from "./recovery";

export function GettingASeat({ table }: { table: Table }) {
  const { access, full, lobby, play, seats } = table.view;
  if (access.barred) return <p class="warning">{t("table.removed")}</p>;
  const ask = async (request: NewRequest) => {
    const done = await table.ask(request);
    if (done) closeAllDialogs();
    return done;
  };
  const nameless = table.view.classroom?.names === "creatures";
  const verb = lobby || table.view.step ? t("access.sit") : t("access.sit-for-next");
  const sit = (name: string) => ask({ type: "sit", name, creature: knownCreature(), lang: LANGUAGE });
  const takeOver = ({ id, name: bot }: SeatView) =>
    nameless
      ? ask({ type: "take", seat: id, name: "", lang: LANGUAGE })
      : openDialog(t("access.take-seat", { name: bot }), () => (
          <NameForm
            verb={t("access.take-it")}
            onName={(name) => ask({ type: "take", seat: id, name, lang: LANGUAGE })}
          />
        ));

  const shut = access.admission === "locked" && table.yours.length === 0;
  const maySit = !shut && !full && table.yours.length === 0 && access.own?.state !== "waiting";
  const oneIsEnough = table.isPupil && table.yours.length > 0;
  const bots =
    !shut && !oneIsEnough && (full || (play && !play.outcome && !table.party))
      ? table.lineup.filter((seat) => seat.free)
      : [];
  const claimable = seats.filter(
    (seat) => !oneIsEnough && !seat.free && !seat.yours && seat.claimed !== "by-you",
  );
  return (
    <>
      {shut && <p>{t("table.locked")}</p>}
      {full && !shut && <p class="note">{t("access.full")}</p>}
      {bots.length > 0 && <p>{t("access.take-over")}</p>}
      <SeatButtons seats={bots} label={(name) => t("access.take-seat", { name })} onPick={takeOver} />
      {maySit && nameless && <p>{t("class.creature-names")}</p>}
      {maySit &&
        (nameless ? (
          <Button look="primary" next onPress={() => sit("")}>
            {verb}
          </Button>
        ) : (
          <NameForm verb={verb} onName={sit} />
        ))}
      {(claimable.length > 0 || table.yours.length === 0) && (
        <Fold title={t("access.already-playing")}>
          <SeatButtons
            seats={claimable}
            label={(name) => t("access.claim", { name })}
            onPick={({ id }) => ask({ type: "claim", seat: id })}
          />
          <EnterJoinCode table={table} />
        </Fold>
      )}
      <TvLink table={table} />
    </>
  );
}

interface SeatButtonsProps {
  seats: SeatView[];
  label: (name: string) => string;
  onPick: (seat: SeatView) => unknown;
}

const SeatButtons = ({ seats, label, onPick }: SeatButtonsProps) =>
  seats.length > 0 && (
    <div class="row seat-buttons">
      {seats.map((seat) => (
        <Button key={seat.id} onPress={() => onPick(seat)}>
          <Creature name={seat.creature} />
          {label(seat.name)}
        </Button>
      ))}
    </div>
  );
