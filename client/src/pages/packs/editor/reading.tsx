// What Clew made of a file: its notes, the columns that it took, and the lines that it skipped.

import { t, worded } from "../../../i18n/words";
import type { Columns } from "../../../net/protocol";
import { Button } from "../../../ui/controls/button";
import { Select } from "../../../ui/controls/fields";
import type { Draft } from "../drafts/draft";
import { BLANK } from "../drafts/edits";
import { openFile } from "../drafts/opening";
import { openCard } from "./card-form";
import { usePages } from "./pages";

const LONGEST_SAMPLE = 30;
const SKIPS_A_PAGE = 3;

/** The note that counts doubtful cards is left out: the list of cards keeps its own count. */
export function Notes({ draft }: { draft: Draft }) {
  const notes = draft.source.file?.preview.note_messages.filter(({ code }) => code !== "pack.note.doubts");
  if (!notes?.length) return null;
  return (
    <ul class="bare-list note">
      {notes.map((note) => (
        <li key={worded(note)}>{worded(note)}</li>
      ))}
    </ul>
  );
}

/** Choosing the other's column makes the two change places. Edits so far stay behind, as a draft of their own. */
export function ColumnChoices({ draft }: { draft: Draft }) {
  const { file, name } = draft.source;
  if (!file?.preview.table) return null;
  const { headings, samples, chosen, ambiguous } = file.preview.table;
  const { question, answer } = chosen;
  const choose = (columns: Columns) => openFile(new Blob([file.bytes]), name, columns);
  const choices = headings.map((heading, index) => {
    const sample = (heading || samples[0]?.[index] || "").slice(0, LONGEST_SAMPLE);
    return [index, t("packs.column", { column: index + 1, sample })] as const;
  });
  return (
    <div class="stack pack-columns">
      {ambiguous && !file.columnsChosen && <p class="warning">{t("packs.ambiguous")}</p>}
      <Select
        label={t("packs.questions-in")}
        value={question}
        choices={choices}
        onChange={(column) => choose({ question: column, answer: column === answer ? question : answer })}
      />
      <Select
        label={t("packs.answers-in")}
        value={answer}
        choices={choices}
        onChange={(column) => choose({ answer: column, question: column === question ? answer : question })}
      />
      {draft.edits.value.length > 0 && <p class="note">{t("packs.columns-start-again")}</p>}
    </div>
  );
}

export function SkippedLines({ draft }: { draft: Draft }) {
  const { shown, pager } = usePages(draft.skipped.value, SKIPS_A_PAGE, t("packs.skipped-lines"));
  if (shown.length === 0) return null;
  return (
    <>
      <ul class="bare-list skipped-lines" aria-label={t("packs.skipped-lines")}>
        {shown.map(({ row, line, reason_message, question, answer }) => (
          <li key={row}>
            <div>
              <p class="warning">{t("packs.skipped", { line, reason: reason_message })}</p>
              <p class="note one-line" dir="auto">
                {question || answer}
              </p>
            </div>
            <Button look="quiet" onPress={() => openCard(draft, row, { ...BLANK, question, answer })}>
              {t("packs.make-card")}
            </Button>
          </li>
        ))}
      </ul>
      {pager}
    </>
  );
}
