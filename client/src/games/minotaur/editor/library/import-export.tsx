// The maze as text: to copy or save, or to paste another over.

import { useState } from "preact/hooks";
import { type Message, t, worded } from "../../../../i18n/words";
import { api, saveFile } from "../../../../net/api";
import type { Plan } from "../../../../net/protocol";
import { Button } from "../../../../ui/controls/button";
import { FilePicker } from "../../../../ui/controls/fields";
import { closeAllDialogs } from "../../../../ui/dialog";
import { clearToast, toast } from "../../../../ui/toast";
import type { Editor } from "../editor";
import { asText } from "./as-text";

/** Part of the file format, and so in no other language. */
const GLINT_LINE = "House rule: glint";

export function ImportExport({ editor }: { editor: Editor }) {
  const [typed, setTyped] = useState<string | null>(null);
  const drawing = asText(editor.draft.plan) + (editor.rules.glint ? `\n${GLINT_LINE}` : "");
  const read = async (file: Blob) => {
    const { note_messages, ...maze } = await api<{ plan: Plan; glint: boolean; note_messages: Message[] }>(
      "minotaur/read",
      file,
    );
    editor.load(maze);
    closeAllDialogs();
    if (note_messages.length > 0) toast(note_messages.map((note) => worded(note)).join(" "));
    else clearToast();
  };
  return (
    <>
      <p class="note">{t("editor.text.how")}</p>
      <textarea
        class="maze-text"
        aria-label={t("editor.text.label")}
        dir="ltr"
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={typed ?? drawing}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <div class="row even">
        <Button look="primary" onPress={() => read(new Blob([typed ?? drawing]))}>
          {t("editor.text.read")}
        </Button>
        <FilePicker label={t("editor.text.open")} onPick={read} />
        <Button icon="download" onPress={() => saveFile(new Blob([`${drawing}\n`]), "maze.txt")}>
          {t("editor.text.save")}
        </Button>
      </div>
    </>
  );
}
