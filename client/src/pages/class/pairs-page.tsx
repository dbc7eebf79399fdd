// The teacher's page of a class in pairs: dealing them, every table as it stands, and calling them back.

import "./pairs.css";
import { GAME_NAMES } from "../../games/names";
import { t } from "../../i18n/words";
import { api } from "../../net/api";
import { goTo } from "../../net/new-table";
import { Button, LinkButton } from "../../ui/controls/button";
import { confirmFirst } from "../../ui/dialog";
import { Frame, Narrow } from "../../ui/frame";
import { useTitle } from "../../ui/hooks";
import { Notices } from "../table/seats/notices";
import type { Table } from "../table/table";
import { follow } from "./followed";
import { PairCard } from "./pair-card";

export function PairsPage() {
  const { table, connection } = follow(new URLSearchParams(location.search).get("table") || "-");
  useTitle(t("class.pairs.title"));
  const shown = table.value;
  const refusal = connection.refusal.value || (shown && !shown.view.hosting && t("class.teacher-only"));
  if (refusal || !shown) {
    return (
      <Frame>
        <Narrow>
          <p class="lead">{refusal || t("connection.finding")}</p>
        </Narrow>
      </Frame>
    );
  }
  return (
    <Frame>
      <main class="pairs page-column stack" tabIndex={-1}>
        <Heading table={shown} />
        {connection.trouble.value && (
          <p class="warning" role="alert">
            {connection.trouble.value}
          </p>
        )}
        <Notices table={shown} />
        <Dealing table={shown} />
        <ol class="pair-cards bare-list">
          {shown.view.pairs.map(
            ({ code }, index) => code && <PairCard key={code} code={code} number={index + 1} />,
          )}
        </ol>
      </main>
    </Frame>
  );
}

function Heading({ table }: { table: Table }) {
  const { code, pairs } = table.view;
  const verb = t("class.pairs.call-back");
  const callBack = () => api(table.route("pairs/end"), {}).then(() => goTo(code));
  return (
    <div class="row pairs-heading">
      <h2>{t("class.pairs.title")}</h2>
      <LinkButton look="quiet" icon="back" href={code}>
        {t("class.back")}
      </LinkButton>
      {pairs.length > 0 && (
        <Button onPress={() => confirmFirst(verb, t("class.pairs.call-back.warning"), callBack)}>
          {verb}
        </Button>
      )}
    </div>
  );
}

/** At first for the whole class, and after that for anyone who came late. */
function Dealing({ table }: { table: Table }) {
  const { seats, pairs } = table.view;
  const paired = pairs.flatMap((pair) => pair.seats);
  const pupils = seats.filter(({ id, free, yours }) => !free && !yours && !paired.includes(id)).length;
  if (pairs.length > 0 && pupils === 0) return null;
  return (
    <section class="panel stack pairs-dealing">
      <p class="lead" aria-live="polite">
        {t("class.pairs.waiting", { pupils })}
      </p>
      {pairs.length === 0 && <p class="note">{t("class.pairs.how")}</p>}
      <div class="row even">
        {GAME_NAMES.map((game) => (
          <Button
            key={game}
            look={game === table.game ? "primary" : "plain"}
            disabled={pupils === 0}
            onPress={() => api(table.route("pairs"), { game })}
          >
            {t("result.play", { game: t(`games.${game}.name`) })}
          </Button>
        ))}
      </div>
    </section>
  );
}
