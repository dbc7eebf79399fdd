// What Clew made of a file of riddles, before it is kept and played.

import { useRef, useState } from "preact/hooks";
import { Meander } from "../../../art/art";
import { t, worded } from "../../../i18n/words";
import { api } from "../../../net/api";
import type { Columns, OwnPack, PackPreview, TablePreview } from "../../../net/protocol";
import { currentTable, type Table } from "../../../pages/table/table";
import { Button } from "../../../ui/button";
import { closeAllDialogs, closeDialog, openDialog } from "../../../ui/dialog";
import { Fold, Select } from "../../../ui/fields";
import { configure } from "./settings";

const LONGEST_SAMPLE = 30;

export async function playPack({ key, name, cards }: OwnPack): Promise<void> {
  const table = currentTable.peek() as Table;
  if (await configure(table, { riddles: { pack: { key, name, cards } } })) closeAllDialogs();
}

export async function previewPack(file: Blob, name: string): Promise<void> {
  const send = <T,>(path: string, columns?: Columns) => {
    const query = Object.entries({ name, ...columns }).map(([key, value]) => [key, String(value)]);
    return api<T>(`${path}?${new URLSearchParams(query)}`, file);
  };
  const first = await send<PackPreview>("packs/preview");
  const layout = first.table;
  if (!currentTable.peek()?.view.lobby) return;

  openDialog(name || t("packs.pasted"), () => {
    const [{ preview, columns }, setRead] = useState({
      preview: first,
      columns: layout?.ambiguous ? layout.chosen : undefined,
    });
    const reading = useRef<Promise<unknown>>(Promise.resolve());
    const [busy, setBusy] = useState(false);
    const choose = (wanted: Columns) => {
      const mine = send<PackPreview>("packs/preview", wanted);
      reading.current = mine;
      setBusy(true);
      return mine
        .then((read) => reading.current === mine && setRead({ preview: read, columns: wanted }))
        .finally(() => reading.current === mine && setBusy(false));
    };
    const choices = layout && (
      <ColumnChoices layout={layout} chosen={columns ?? layout.chosen} onChange={choose} />
    );
    return (
      <>
        <p class="lead" aria-live="polite">
          {t("packs.found", { cards: preview.cards, skipped: preview.skipped })}
        </p>
        {layout?.ambiguous && <p class="warning">{t("packs.ambiguous")}</p>}
        {layout?.ambiguous && choices}
        <Cards preview={preview} />
        <Remarks preview={preview} />
        {layout && !layout.ambiguous && <Fold title={t("packs.other-columns")}>{choices}</Fold>}
        <div class="row even pack-verdict">
          <Button look="quiet" onPress={closeDialog}>
            {t("packs.back")}
          </Button>
          <Button
            look="primary"
            disabled={busy}
            onPress={() => send<OwnPack>("packs", columns).then(playPack)}
          >
            {t("packs.play")}
          </Button>
        </div>
      </>
    );
  });
}

interface ColumnProps {
  layout: TablePreview;
  chosen: Columns;
  onChange: (columns: Columns) => unknown;
}

/** Choosing the other's column makes the two change places. */
function ColumnChoices({ layout, chosen: { question, answer }, onChange }: ColumnProps) {
  const choices = layout.headings.map((heading, index) => {
    const sample = (heading || layout.samples[0]?.[index] || "").slice(0, LONGEST_SAMPLE);
    return [index, t("packs.column", { column: index + 1, sample })] as const;
  });
  return (
    <div class="stack pack-columns">
      <Select
        label={t("packs.questions-in")}
        value={question}
        choices={choices}
        onChange={(column) => onChange({ question: column, answer: column === answer ? question : answer })}
      />
      <Select
        label={t("packs.answers-in")}
        value={answer}
        choices={choices}
        onChange={(column) => onChange({ answer: column, question: column === question ? answer : question })}
      />
    </div>
  );
}

const Cards = ({ preview: { first_cards, cards } }: { preview: PackPreview }) => (
  <>
    <ol class="bare-list pack-cards">
      {first_cards.map(({ question, answer }, index) => (
        <li key={index}>
          <Meander />
          <p dir="auto">{question}</p> <b dir="auto">{answer}</b>
        </li>
      ))}
    </ol>
    {cards > first_cards.length && (
      <p class="note centred">{t("packs.more-cards", { cards: cards - first_cards.length })}</p>
    )}
  </>
);

function Remarks({ preview: { first_skipped, skipped, note_messages } }: { preview: PackPreview }) {
  const unlisted = skipped - first_skipped.length;
  return (
    <ul class="bare-list note pack-remarks">
      {first_skipped.map(({ line, reason_message }, index) => (
        <li key={index} class="warning">
          {t("packs.skipped", { line, reason: reason_message })}
        </li>
      ))}
      {unlisted > 0 && <li class="warning">{t("packs.more-skipped", { lines: unlisted })}</li>}
      {note_messages.map((note) => (
        <li key={worded(note)}>{worded(note)}</li>
      ))}
    </ul>
  );
}
