// Choosing a pack: a kept one, or a file, pasted text or new cards, by way of the editor. It knows no table.

import "./packs.css";
import { useEffect, useState } from "preact/hooks";
import type { OwnPack } from "../../net/protocol";
import { attempt } from "../../ui/toast";
import { closeDraft, openDraft, openFile, PAGE, reopen } from "./drafts/opening";
import { openDraftId } from "./drafts/storage";
import { takeDroppedFiles } from "./dropped-files";
import { Editor } from "./editor/editor";
import { Library } from "./library";

interface ChooserProps {
  /** The text of the editor's main button. */
  verb: string;
  /** Gets a pack that is kept, as the option `riddles.pack` takes it. The button is busy until this settles. */
  onChosen: (pack: OwnPack) => unknown;
  /** Opens the first draft, in place of the one that this tab had open. */
  opening?: () => Promise<void>;
}

export function PackChooser({ verb, onChosen, opening }: ChooserProps) {
  const [loading, setLoading] = useState(true);
  useEffect(() => {
    const left = openDraftId(PAGE);
    attempt(opening ?? (() => left && reopen(left).finally(() => openDraft.peek() || closeDraft()))).then(
      () => setLoading(false),
    );
    return takeDroppedFiles((file) => openFile(file, file.name));
  }, []);
  const choose = ({ key, name, cards }: OwnPack) => onChosen({ key, name, cards });
  const draft = openDraft.value;
  if (draft) return <Editor key={draft.id} draft={draft} verb={verb} onChosen={choose} />;
  return loading ? null : <Library onChosen={choose} />;
}
