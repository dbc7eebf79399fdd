// The preview of a pack, in which everything can be changed before it is kept or played.

import "./editor.css";
import { useEffect } from "preact/hooks";
import { t } from "../../../i18n/words";
import type { OwnPack } from "../../../net/protocol";
import { announce } from "../../../ui/announce";
import { Button, useOnceAtATime } from "../../../ui/controls/button";
import { Fold } from "../../../ui/controls/fields";
import { listen } from "../../../ui/input/listen";
import { clearToast, toast } from "../../../ui/toast";
import type { Draft } from "../drafts/draft";
import { closeDraft, PAGE } from "../drafts/opening";
import { setOpenDraftId } from "../drafts/storage";
import { LONGEST_NAME } from "../pack-menu";
import { addCard, openCard } from "./card-form";
import { CardList } from "./card-list";
import { ColumnChoices, Notes, SkippedLines } from "./reading";

interface EditorProps {
  draft: Draft;
  verb: string;
  onChosen: (pack: OwnPack) => unknown;
}

export function Editor({ draft, verb, onChosen }: EditorProps) {
  const cards = draft.listed.value.length;
  const { file, shared } = draft.source;
  const columnsFirst = file?.columnsChosen || file?.preview.table?.ambiguous;
  const [run, saving] = useOnceAtATime();
  useEffect(() => openFirstCard(draft), []);
  useEffect(() => listen(["storage"], () => draft.load()), []);
  useEffect(() => listen(["beforeunload"], (leaving) => draft.atRisk.value && leaving.preventDefault()), []);
  const turn = () => {
    draft.edit("turn");
    announce(t("packs.turned"));
  };
  const save = () => {
    clearToast(); // Its Undo would come too late.
    return draft.save();
  };
  const keep = async () => {
    await save();
    closeDraft();
    toast(t("packs.saved"));
  };
  const choose = async () => {
    const pack = await save();
    setOpenDraftId(PAGE, null);
    await Promise.resolve(onChosen(pack)).finally(closeDraft);
  };
  return (
    // Nothing can be changed during a save, which would forget it.
    <fieldset class="pack-editor" disabled={saving} aria-busy={saving}>
      <div class="stack">
        <div class="pack-name">
          <Button look="quiet" icon="back" label={t("packs.back")} onPress={closeDraft} />
          <input
            aria-label={t("packs.name")}
            placeholder={t("packs.pasted")}
            dir="auto"
            maxLength={LONGEST_NAME}
            value={draft.name.value}
            onInput={(event) => draft.rename(event.currentTarget.value)}
          />
        </div>
        <p class="lead" aria-live="polite">
          {file
            ? t("packs.found", { cards, skipped: draft.skipped.value.length })
            : t("packs.cards", { cards })}
        </p>
        {draft.atRisk.value && <p class="warning">{t("packs.at-risk")}</p>}
        {shared && <p class="note">{t("packs.shared-with-you")}</p>}
        <Notes draft={draft} />
        {columnsFirst && <ColumnChoices draft={draft} />}
        <SkippedLines draft={draft} />
        <div class="pack-tools">
          <Button look="quiet" icon="plus" onPress={() => addCard(draft)}>
            {t("packs.add")}
          </Button>
          <Button look="quiet" icon="swap" disabled={cards === 0} onPress={turn}>
            {t("packs.turn")}
          </Button>
        </div>
        <CardList draft={draft} />
        {file?.preview.table && !columnsFirst && (
          <Fold title={t("packs.other-columns")}>
            <ColumnChoices draft={draft} />
          </Fold>
        )}
        <div class="row even pack-verdict">
          <Button
            look="quiet"
            icon="undo"
            label={t("ui.undo")}
            disabled={draft.edits.value.length === 0}
            onPress={() => draft.takeBack(draft.edits.value[draft.edits.value.length - 1])}
          />
          <Button disabled={cards === 0} onPress={() => run(keep)}>
            {shared ? t("packs.keep-copy") : t("packs.save")}
          </Button>
          <Button look="primary" disabled={cards === 0} onPress={() => run(choose)}>
            {verb}
          </Button>
        </div>
      </div>
    </fieldset>
  );
}

/** Opens the card that was being typed, or a new pack's first. */
function openFirstCard(draft: Draft): void {
  if (draft.typing) openCard(draft, draft.typing.row, draft.typing.card);
  else if (draft.rows.value.length === 0) addCard(draft);
}
