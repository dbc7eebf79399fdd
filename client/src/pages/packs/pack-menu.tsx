// What can be done with a kept pack: renaming, exporting, sharing and removing it.

import { signal } from "@preact/signals";
import { packName } from "../../games/enigma/lobby/pack-names";
import { t } from "../../i18n/words";
import { api, download } from "../../net/api";
import type { KeptPack } from "../../net/protocol";
import { Button } from "../../ui/controls/button";
import { Copyable } from "../../ui/controls/copy";
import { Entry } from "../../ui/controls/fields";
import { closeDialog, openDialog } from "../../ui/dialog";
import { toast } from "../../ui/toast";
import { useShareable } from "../table/invite/addresses";
import { NetworkButtons } from "../table/invite/network-buttons";

export const LONGEST_NAME = 100;
const FILE_ENDING = /\.[a-z]{2,4}$/i;

export const kept = signal<KeptPack[]>([]);

export async function fetchKept(): Promise<void> {
  kept.value = await api("packs");
}

async function change(route: string, body: object): Promise<void> {
  const changed = await api<KeptPack>(`packs/${route}`, body);
  kept.value = kept.value.map((pack) => (pack.key === changed.key ? changed : pack));
}

export const openPackMenu = (pack: KeptPack): void =>
  openDialog(t("packs.menu"), () => <Menu pack={kept.value.find(({ key }) => key === pack.key) ?? pack} />);

function Menu({ pack }: { pack: KeptPack }) {
  const { key, link } = pack;
  const name = packName(pack);
  const exportAs = (format: string) =>
    download(`packs/${key}/export/${format}`, `${name.replace(FILE_ENDING, "")}.${format}`);
  const remove = async () => {
    await api("packs/forget", { key });
    kept.value = kept.value.filter((other) => other.key !== key);
    closeDialog();
    toast(t("packs.removed", { name }), () => api("packs/restore", { key }).then(fetchKept));
  };
  return (
    <>
      <Entry
        label={t("packs.name")}
        verb={t("packs.rename")}
        initial={name}
        input={{ maxLength: LONGEST_NAME }}
        onSubmit={(typed) => change("rename", { key, name: typed }).then(closeDialog)}
      />
      <div class="row even">
        <Button icon="download" onPress={() => exportAs("xlsx")}>
          {t("packs.export-xlsx")}
        </Button>
        <Button icon="download" onPress={() => exportAs("json")}>
          {t("packs.export-json")}
        </Button>
      </div>
      {link && <Link token={link} />}
      <Button icon={link ? "lock" : "link"} onPress={() => change(link ? "unshare" : "share", { key })}>
        {link ? t("packs.unshare") : t("packs.share")}
      </Button>
      <p class="note">{t("packs.share-how")}</p>
      <Button look="quiet" icon="trash" onPress={remove}>
        {t("packs.remove", { name })}
      </Button>
    </>
  );
}

function Link({ token }: { token: string }) {
  const { link, reachable } = useShareable(`packs?shared=${token}`);
  return (
    <>
      <Copyable label={t("packs.link")} text={link} verb={t("invite.copy")} />
      {!reachable && <p class="warning">{t("invite.only-here")}</p>}
      <NetworkButtons />
    </>
  );
}
