// The packs that a host keeps or has not saved yet, and the ways to bring another.

import { useEffect, useId, useState } from "preact/hooks";
import { isNewestOfItsName, packName } from "../../games/enigma/lobby/pack-names";
import { dateAndTime } from "../../i18n/formats";
import { t } from "../../i18n/words";
import type { KeptPack } from "../../net/protocol";
import { store, stored } from "../../net/storage";
import { Button } from "../../ui/controls/button";
import { FilePicker } from "../../ui/controls/fields";
import { useRedraw } from "../../ui/hooks";
import { attempt, toast } from "../../ui/toast";
import { openBlank, openFile, reopen } from "./drafts/opening";
import { storeWork, unsavedWork, type Work } from "./drafts/storage";
import { fetchKept, kept, openPackMenu } from "./pack-menu";

export function Library({ onChosen }: { onChosen: (pack: KeptPack) => unknown }) {
  useEffect(() => void attempt(fetchKept), []);
  return (
    <div class="stack pack-library">
      <div class="row even">
        <FilePicker label={t("packs.file")} onPick={(file) => openFile(file, file.name)} />
        <Button icon="pencil" onPress={openBlank}>
          {t("packs.write")}
        </Button>
      </div>
      <p class="note">{t("packs.how")}</p>
      <Unsaved />
      {kept.value.length > 0 && (
        <ul class="bare-list kept-packs" aria-label={t("packs.kept")}>
          {kept.value.map((pack) => (
            <Kept key={pack.key} pack={pack} onPress={() => onChosen(pack)} />
          ))}
        </ul>
      )}
      <Paste />
    </div>
  );
}

function Kept({ pack, onPress }: { pack: KeptPack; onPress: () => unknown }) {
  const { key, cards, saved, link } = pack;
  const name = packName(pack);
  return (
    <li>
      <Button class="kept-pack" onPress={onPress}>
        <b class="one-line" dir="auto">
          {name}
        </b>
        {isNewestOfItsName(pack, kept.value) && <span class="newest">{t("packs.newest")}</span>}
        <small>{t("packs.detail", { cards, when: dateAndTime(saved), shared: !!link })}</small>
      </Button>
      <Button look="quiet" icon="pencil" label={t("packs.edit", { name })} onPress={() => reopen(key)} />
      <Button look="quiet" icon="more" label={t("packs.more", { name })} onPress={() => openPackMenu(pack)} />
    </li>
  );
}

function Unsaved() {
  const redraw = useRedraw();
  const drafts = Object.entries(unsavedWork()).sort(([, one], [, other]) => other.touched - one.touched);
  const discard = (id: string, work: Work) => {
    storeWork(id, null);
    redraw();
    toast(t("packs.discarded"), () => storeWork(id, work) && redraw());
  };
  if (drafts.length === 0) return null;
  return (
    <ul class="bare-list kept-packs">
      {drafts.map(([id, work]) => (
        <li key={id}>
          <Button class="kept-pack unsaved" onPress={() => reopen(id)}>
            <b class="one-line" dir="auto">
              {packName(work)}
            </b>
            <small>{t("packs.unsaved", { when: dateAndTime(work.touched) })}</small>
          </Button>
          <Button
            look="quiet"
            icon="trash"
            label={t("packs.discard", { name: packName(work) })}
            onPress={() => discard(id, work)}
          />
        </li>
      ))}
    </ul>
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
      <div class="pack-field">
        <label for={id}>{t("packs.paste")}</label>
        <textarea
          id={id}
          dir="auto"
          rows={4}
          placeholder={t("packs.example")}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </div>
      <Button look="primary" disabled={!text.trim()} onPress={() => openFile(new Blob([text]), "")}>
        {t("packs.read")}
      </Button>
    </>
  );
}
