// The page of a host's own riddles. From a lobby it leads back there, and otherwise to a new table.

import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../i18n/words";
import { Connection } from "../../net/connection";
import { goToTable, hostTable } from "../../net/new-table";
import type { OwnPack } from "../../net/protocol";
import { LinkButton } from "../../ui/button";
import { Frame } from "../../ui/frame";
import { toast } from "../../ui/toast";
import { PackChooser } from "./chooser";
import { openShared } from "./drafts/opening";

const query = new URLSearchParams(location.search);
const [code, key, shared] = ["table", "key", "shared"].map((name) =>
  encodeURIComponent(query.get(name) ?? ""),
);
const lobby = `./${code}?key=${key}`;

export function PacksPage() {
  const connection = useMemo(stayAtTable, []);
  useEffect(() => {
    document.title = t("packs.title");
  }, []);
  const play = async (pack: OwnPack) => {
    const request = { type: "configure", game: "enigma", options: { riddles: { pack } } } as const;
    if (!connection || connection.refusal.value) await hostTable("enigma", request);
    else if (await connection.send(request)) await goToTable(Promise.resolve({ code: lobby }));
  };
  const back = code && (
    <LinkButton look="quiet" icon="back" href={lobby}>
      {t("packs.to-table")}
    </LinkButton>
  );
  return (
    <Frame tools={back}>
      <main class="packs-page stack" tabIndex={-1}>
        <h2>{t("packs.title")}</h2>
        {connection?.trouble.value && (
          <p class="warning" role="alert">
            {connection.trouble.value}
          </p>
        )}
        <PackChooser verb={t("packs.play")} onChosen={play} opening={shared ? followLink : undefined} />
      </main>
    </Frame>
  );
}

/** A host who left the table to choose riddles would count as away, and a guest would take their place. */
function stayAtTable(): Connection | null {
  const listener = { onView() {}, onHello() {}, onRefusal: toast };
  return code ? new Connection(`api/tables/${code}/socket?patches=all&key=${key}`, listener) : null;
}

/** The address then loses the token, so that a reload goes on with any edits. */
async function followLink(): Promise<void> {
  await openShared(query.get("shared") ?? "");
  history.replaceState(history.state, "", "packs");
}
