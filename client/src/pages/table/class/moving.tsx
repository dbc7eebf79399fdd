// Moving between a class's table and a pair's: by itself on a pupil's device, and by links.

import { t } from "../../../i18n/words";
import type { TableView } from "../../../net/protocol";
import { store, stored } from "../../../net/storage";
import { LinkButton } from "../../../ui/controls/button";
import type { Table } from "../table";

/** The code of the table to which this screen's pupil has been dealt. */
const ownTable = ({ hosting, pairs }: TableView) => (hosting ? null : pairs.find(({ code }) => code)?.code);

/** Takes a pupil to their pair's table, and back when they are called. It does each once, so they can return. */
export function followTheTeacher({ view, yours }: Table): void {
  const called = yours.length > 0 && view.pair_of?.dismissed && view.pair_of.code;
  const there = called || ownTable(view);
  const move = `moved:${view.code}:${there}`;
  if (!there || stored(move, false, "sessionStorage")) return;
  store(move, true, "sessionStorage");
  location.assign(there);
}

export const pairsPage = (code: string) => `pairs?table=${code}`;

/** In the lobby of a class that is playing in pairs. */
export function ToPairs({ table: { view } }: { table: Table }) {
  const own = ownTable(view);
  return (
    <>
      <p>{t("class.in-pairs")}</p>
      {(own || view.hosting) && (
        <LinkButton look="primary" next href={own || pairsPage(view.code)}>
          {own ? t("class.pairs.to-own") : t("class.pairs.to-all")}
        </LinkButton>
      )}
    </>
  );
}

/** At a pair's table. */
export function ToClass({ table: { view } }: { table: Table }) {
  if (!view.pair_of) return null;
  const { code, dismissed } = view.pair_of;
  const toPairs = view.hosting && !dismissed;
  return (
    <LinkButton href={toPairs ? pairsPage(code) : code}>
      {toPairs ? t("class.pairs.to-all") : t("class.back")}
    </LinkButton>
  );
}
