// The table's menu: its people, the invitation, settings, and the ways out of a game.

import { screensSoFar } from "../../../games/games";
import { t } from "../../../i18n/words";
import { mePageFrom } from "../../../net/join-codes";
import { Button, LinkButton } from "../../../ui/controls/button";
import { Fold } from "../../../ui/controls/fields";
import { confirmFirst } from "../../../ui/dialog";
import { LanguageButton } from "../../../ui/settings/language-picker";
import { LookAndSound } from "../../../ui/settings/look-and-sound";
import { ToClass } from "../class/moving";
import { Invite, invitationTo, TvLink } from "../invite/invite";
import { BotPace, DoorOptions } from "../lobby/table-options";
import { Seats } from "../seats/seats";
import { type Table, useTable } from "../table";
import { DeleteTable } from "./delete-table";

export function Menu() {
  const table = useTable();
  const { came_from, code, seats, access } = table.view;
  const { Settings } = screensSoFar(table);
  return (
    <>
      {!came_from && <Seats table={table} />}
      {!came_from && (table.party || seats.some((seat) => seat.bot)) && <BotPace table={table} />}
      {Settings && <Settings table={table} />}
      <div>
        {!came_from && !table.view.pair_of && (
          <Fold title={t("invite.title")}>
            <Invite page={invitationTo(table)} code={code} />
            <TvLink table={table} />
          </Fold>
        )}
        {!came_from && access.real_host && (
          <Fold title={t("access.title")}>
            <DoorOptions table={table} />
          </Fold>
        )}
        <Fold title={t("look.title")}>
          <LookAndSound />
        </Fold>
      </div>
      <div class="row even">
        <LanguageButton named />
        <LinkButton look="quiet" icon="user" href={mePageFrom(table.view)}>
          {t("device.title")}
        </LinkButton>
      </div>
      <WaysOut table={table} />
    </>
  );
}

function WaysOut({ table }: { table: Table }) {
  const { came_from, hosting, may_resign, play, access } = table.view;
  const playing = !!play && !play.outcome;
  const own = table.lineup.filter((seat) => seat.yours);
  const leave = async () => (await table.ask({ type: "leave" })) && location.assign("./");
  const mayLeave = table.view.classroom
    ? table.yours.length > 0 && !play
    : table.yours.length > 0 || access.real_host;
  const leaving =
    !playing || own.length === 0
      ? "menu.leave-lobby"
      : table.view.leaving_resigns
        ? "menu.leave-resigns"
        : "menu.leave-to-bot";
  return (
    <div class="row even">
      {may_resign &&
        own.map(({ id, name }) => (
          <Careful
            key={id}
            verb={table.shared ? t("menu.resign-as", { name }) : t("menu.resign")}
            warning={t("menu.resign-warning")}
            action={() => table.ask({ type: "resign", seat: id })}
          />
        ))}
      {!came_from && playing && hosting && (
        <Careful
          verb={t("menu.stop")}
          warning={t("menu.stop-warning")}
          action={() => table.ask({ type: "stop" })}
        />
      )}
      <ToClass table={table} />
      {!came_from && mayLeave && <Careful verb={t("menu.leave")} warning={t(leaving)} action={leave} />}
      {access.owner && table.view.classroom && (
        <LinkButton look="quiet" href={`report?table=${table.view.code}&key=${table.view.key}`}>
          {t("report.title")}
        </LinkButton>
      )}
      {access.owner && <DeleteTable route={table.route("delete")} />}
      {came_from && (
        <LinkButton look="quiet" href={came_from}>
          {t("menu.back")}
        </LinkButton>
      )}
    </div>
  );
}

const Careful = ({ verb, warning, action }: { verb: string; warning: string; action: () => unknown }) => (
  <Button look="quiet" onPress={() => confirmFirst(verb, warning, action)}>
    {verb}
  </Button>
);
