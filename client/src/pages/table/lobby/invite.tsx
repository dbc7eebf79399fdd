// Inviting friends: the code, the link and its QR code, at an address that their phones can use.

import "./invite.css";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../../i18n/words";
import { api } from "../../../net/api";
import { Button, LinkButton } from "../../../ui/button";
import { Copyable } from "../../../ui/copy";
import { Select } from "../../../ui/fields";
import type { Table } from "../table";

interface Network {
  at_this_machine: boolean;
  links: string[];
}

const ONLY_HERE = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
const network = signal<Network | null>(null);
const chosen = signal(0);

async function askNetwork(change?: object): Promise<void> {
  network.value = await api<Network>("network", change);
}

/** A page's address as someone on another device should be given it, and whether any such device can reach it. */
export function useShareable(page: string): { link: string; reachable: boolean } {
  useEffect(() => {
    if (ONLY_HERE) askNetwork().catch(() => null);
  }, []);
  const address = network.value?.links[chosen.value];
  return { link: new URL(page, address ?? location.href).href, reachable: !ONLY_HERE || !!address };
}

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
  const links = network.value?.links ?? [];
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
        <LetPhonesIn />
        <Copyable label={t("invite.link")} text={link} verb={t("invite.copy")} />
        {links.length > 0 && <p class="note">{t("invite.same-network")}</p>}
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

export const LetPhonesIn = () =>
  network.value?.at_this_machine &&
  network.value.links.length === 0 && (
    <Button onPress={() => askNetwork({})}>{t("invite.let-phones-in")}</Button>
  );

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
