// Inviting friends: the code, the link and its QR code, at an address that their phones can use.

import "./invite.css";
import { t } from "../../../i18n/words";
import { LinkButton } from "../../../ui/controls/button";
import { Copyable } from "../../../ui/controls/copy";
import { Select } from "../../../ui/controls/fields";
import type { Table } from "../table";
import { addresses, chosen, network, useShareable } from "./addresses";
import { NetworkButtons } from "./network-buttons";

/** The key lets a link through from an address that has tried too many wrong codes. */
export const invitationTo = ({ view }: Table): string => `${view.code}?key=${view.key}`;

export function QrCode({ page }: { page: string }) {
  const { link, reachable } = useShareable(page);
  return (
    <img
      class={`qr ${reachable ? "" : "shut"}`}
      src={`api/qr?link=${encodeURIComponent(link)}`}
      alt={t("invite.qr")}
    />
  );
}

/** An invitation to a page. A table's also shows its `code`. */
export function Invite({ page, code }: { page: string; code?: string }) {
  const { link, reachable } = useShareable(page);
  const links = addresses.value;
  const atHome = network.value?.links.some((each) => link.startsWith(each));
  return (
    <div class="invite">
      <QrCode page={page} />
      <div>
        {code && <p class={`table-code ${code.length > 6 ? "long" : ""}`}>{code}</p>}
        <p class={reachable ? "note" : "warning"}>
          {reachable ? t("invite.how", { hasCode: !!code }) : t("invite.only-here")}
        </p>
      </div>
      <div class="stack">
        <NetworkButtons />
        <Copyable label={t("invite.link")} text={link} verb={t("invite.copy")} />
        {atHome && <p class="note">{t("invite.same-network")}</p>}
        {links.length > 1 && (
          <Select
            label={t("invite.address")}
            choices={[...links.entries()]}
            value={chosen.value}
            onChange={(index) => {
              chosen.value = index;
            }}
          />
        )}
      </div>
    </div>
  );
}

export const TvLink = ({ table }: { table: Table }) => (
  <LinkButton
    look="quiet"
    icon="tv"
    href={`${invitationTo(table)}&tv`}
    newTab={table.yours.length > 0 || table.view.hosting}
  >
    {t("invite.tv")}
  </LinkButton>
);
