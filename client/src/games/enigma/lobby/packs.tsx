// The dialog of a host's own riddles: the packs that they keep, and bringing another.

import "./packs.css";
import { signal } from "@preact/signals";
import { useId, useState } from "preact/hooks";
import { dateAndTime } from "../../../i18n/formats";
import { t } from "../../../i18n/words";
import { api } from "../../../net/api";
import type { KeptPack } from "../../../net/protocol";
import { store, stored } from "../../../net/storage";
import { Button } from "../../../ui/button";
import { openDialog } from "../../../ui/dialog";
import { FilePicker } from "../../../ui/fields";
import { toast } from "../../../ui/toast";
import { isNewestOfItsName, packName } from "./pack-names";
import { playPack, previewPack } from "./pack-preview";

const kept = signal<KeptPack[]>([]);

async function fetchKept(): Promise<void> {
  kept.value = await api("packs");
}

export async function offerPacks(): Promise<void> {
  await fetchKept();
  openDialog(t("packs.own"), () => (
    <>
      {kept.value.length > 0 && (
        <ul class="bare-list kept-packs" aria-label={t("packs.kept")}>
          {kept.value.map((pack) => (
            <Kept key={pack.key} pack={pack} />
          ))}
        </ul>
      )}
      <FilePicker label={t("packs.file")} onPick={(file) => previewPack(file, file.name)} />
      <p class="note">{t("packs.how")}</p>
      <Paste />
    </>
  ));
}

function Kept({ pack }: { pack: KeptPack }) {
  const { key, cards, saved } = pack;
  const name = packName(pack);
  const remove = async () => {
    await api("packs/forget", { key });
    kept.value = kept.value.filter((other) => other.key !== key);
    toast(t("packs.removed", { name }), () => api("packs/restore", { key }).then(fetchKept));
    document.querySelector<HTMLElement>("dialog[open] .dialog-body")?.focus();
  };
  return (
    <li>
      <Button class="kept-pack" onPress={() => playPack(pack)}>
        <b class="one-line" dir="auto">
          {name}
        </b>
        {isNewestOfItsName(pack, kept.value) && <span class="newest">{t("packs.newest")}</span>}
        <small>{t("packs.detail", { cards, when: dateAndTime(saved) })}</small>
      </Button>
      <Button look="quiet" icon="trash" label={t("packs.remove", { name })} onPress={remove} />
    </li>
  );
}

/** What is pasted lasts as long as the tab, so that it can be corrected and read again. */
function Paste() {
  const [text, setText] = useState(() => stored("pasted-riddles", "", "sessionStorage"));
  const id = useId();
  const type = (typed: string) => {
    setText(typed);
    store("pasted-riddles", typed || null, "sessionStorage");
  };
  return (
    <>
      <div class="option-group">
        <label for={id}>{t("packs.paste")}</label>
        <textarea
          id={id}
          class="pasted-riddles"
          dir="auto"
          rows={4}
          placeholder={t("packs.example")}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </div>
      <Button look="primary" disabled={!text.trim()} onPress={() => previewPack(new Blob([text]), "")}>
        {t("packs.read")}
      </Button>
    </>
  );
}
