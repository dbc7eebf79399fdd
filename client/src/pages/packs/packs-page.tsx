// The page of a host's own riddles. From a lobby it leads back there, and otherwise to a new table.

import { effect, signal, untracked } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { t } from "../../i18n/words";
import { Connection } from "../../net/connection";
import { goTo, hostTable } from "../../net/new-table";
import type { OwnPack, RiddleOptions } from "../../net/protocol";
import { LinkButton } from "../../ui/controls/button";
import { Frame } from "../../ui/frame";
import { useTitle } from "../../ui/hooks";
import { toast } from "../../ui/toast";
import { PackChooser } from "./chooser";
import { openDraft, openShared } from "./drafts/opening";
import { kept } from "./pack-menu";

const query = new URLSearchParams(location.search);
const [code, key, shared] = ["table", "key", "shared"].map((name) =>
  encodeURIComponent(query.get(name) ?? ""),
);
const lobby = `./${code}?key=${key}`;

const bringing = (pack: OwnPack) =>
  ({ type: "configure", game: "enigma", options: { riddles: { pack } } }) as const;

export function PacksPage() {
  const connection = useMemo(stayAtTable, []);
  useTitle(t("packs.title"));
  const play = async (pack: OwnPack) => {
    const request = bringing(pack);
    if (!connection || connection.refusal.value) await hostTable("enigma", request);
    else if (await connection.send(request)) await goTo(lobby);
  };
  const back = code && (
    <LinkButton look="quiet" icon="back" href={lobby}>
      {t("packs.to-table")}
    </LinkButton>
  );
  return (
    <Frame tools={back}>
      <main class="packs-page page-column stack" tabIndex={-1}>
        <h2 class={openDraft.value ? "unseen" : ""}>{t("packs.title")}</h2>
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
  if (!code) return null;
  const inLobby = signal<OwnPack | null>(null);
  const connection = new Connection(`api/tables/${code}/socket?patches=all&key=${key}`, {
    onView({ lobby, hosting }) {
      inLobby.value = (hosting && (lobby?.options.riddles as RiddleOptions | undefined)?.pack) || null;
    },
    onHello() {},
    onRefusal: toast,
  });
  // The lobby's pack follows its edits and its name.
  effect(() => {
    const was = inLobby.value;
    const now = was && kept.value.find(({ key, earlier }) => [key, ...earlier].includes(was.key));
    if (now && (now.key !== was.key || now.name !== was.name))
      untracked(() => connection.send(bringing({ key: now.key, name: now.name, cards: now.cards })));
  });
  return connection;
}

/** The address then loses the token, so that a reload goes on with any edits. */
async function followLink(): Promise<void> {
  await openShared(query.get("shared") ?? "");
  history.replaceState(history.state, "", "packs");
}
