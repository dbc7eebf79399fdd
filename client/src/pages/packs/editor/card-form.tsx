// The dialog in which a card is written. However it is closed, what was typed stays.

import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n/words";
import type { Card } from "../../../net/protocol";
import { announce } from "../../../ui/announce";
import { Button } from "../../../ui/controls/button";
import { cardLevels } from "../../../ui/controls/choices";
import { Select } from "../../../ui/controls/fields";
import { closeDialog, openDialog } from "../../../ui/dialog";
import type { Draft } from "../drafts/draft";
import { BLANK } from "../drafts/edits";
import { cardOf, type Fields, fieldsOf } from "./card-fields";

export const addCard = (draft: Draft): void => openCard(draft, draft.rows.value.length, BLANK);

export function openCard(draft: Draft, firstRow: number, firstCard: Card): void {
  const isNew = firstRow >= draft.rows.value.length;
  openDialog(isNew ? t("packs.add") : t("packs.edit-card"), () => {
    const [{ row, card }, setOpen] = useState({ row: firstRow, card: firstCard });
    const addAnother = () => {
      draft.finishTyping();
      announce(t("packs.cards", { cards: draft.listed.value.length }));
      setOpen({ row: draft.rows.value.length, card: BLANK });
    };
    return <CardForm key={row} draft={draft} row={row} card={card} onAnother={isNew ? addAnother : null} />;
  });
}

interface FormProps {
  draft: Draft;
  row: number;
  card: Card;
  onAnother: (() => void) | null;
}

function CardForm({ draft, row, card, onAnother }: FormProps) {
  const [fields, setFields] = useState(() => fieldsOf(card));
  const [doubt] = useState(() => draft.listed.value.find((each) => each.row === row)?.doubt);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    queueMicrotask(() => form.current?.querySelector("textarea")?.focus()); // Once the dialog is open.
    return () => draft.finishTyping();
  }, []);
  const change = (changes: Partial<Fields>) => {
    const changed = { ...fields, ...changes };
    setFields(changed);
    draft.type(row, cardOf(changed));
  };
  // "Done" also settles a doubt, or makes a card of a skipped line, with nothing changed.
  const done = (submitting: Event) => {
    submitting.preventDefault();
    if (doubt || !draft.rows.value[row]) change({});
    closeDialog();
  };
  const text = (name: "question" | "also" | "clues") => (
    <Lines
      label={t(`packs.field.${name}`)}
      value={fields[name]}
      onInput={(typed) => change({ [name]: typed })}
    />
  );
  return (
    <form ref={form} class="stack card-form" onSubmit={done}>
      {doubt && <p class="warning">{doubt}</p>}
      {text("question")}
      {fields.choices.length === 0 && (
        <label class="pack-field">
          {t("packs.field.answer")}
          <input
            dir="auto"
            value={fields.answer}
            onInput={(event) => change({ answer: event.currentTarget.value })}
          />
        </label>
      )}
      <Choices fields={fields} change={change} />
      {(fields.choices.length === 0 || fields.also) && text("also")}
      {text("clues")}
      <Select
        label={t("packs.field.level")}
        value={fields.level}
        choices={[[null, t("packs.no-level")], ...cardLevels()]}
        onChange={(level) => change({ level })}
      />
      <div class="row even pack-verdict">
        {onAnother && <Button onPress={onAnother}>{t("packs.add-another")}</Button>}
        <Button look="primary">{t("packs.done")}</Button>
      </div>
    </form>
  );
}

function Lines({
  label,
  value,
  onInput,
}: {
  label: string;
  value: string;
  onInput: (typed: string) => void;
}) {
  const id = useId();
  return (
    <div class="pack-field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        dir="auto"
        rows={3}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </div>
  );
}

/** The answer becomes the first choice, and the last choice left becomes the answer. */
function Choices({ fields, change }: { fields: Fields; change: (changes: Partial<Fields>) => void }) {
  const { choices, answer } = fields;
  const group = useRef<HTMLFieldSetElement>(null);
  const set = (index: number, changes: object) =>
    change({ choices: choices.map((choice, at) => (at === index ? { ...choice, ...changes } : choice)) });
  const add = () => {
    const before = choices.length > 0 ? choices : [{ text: answer, right: true }];
    change({ choices: [...before, { text: "", right: false }] });
    const fields = () => [...(group.current?.querySelectorAll<HTMLInputElement>("[type=text]") ?? [])];
    setTimeout(() =>
      fields()
        .find(({ value }) => !value)
        ?.focus(),
    );
  };
  const remove = (index: number) => {
    const left = choices.filter((_, at) => at !== index);
    change(left.length > 1 ? { choices: left } : { choices: [], answer: left[0]?.text ?? "" });
  };
  return (
    <>
      {choices.length > 0 && (
        <fieldset ref={group} class="pack-choices">
          <legend>{t("packs.field.choices")}</legend>
          {choices.map(({ text, right }, index) => (
            <div key={index}>
              <label>
                <input
                  type="checkbox"
                  aria-label={t("packs.choice.right", { number: index + 1 })}
                  checked={right}
                  onChange={() => set(index, { right: !right })}
                />
              </label>
              <input
                type="text"
                dir="auto"
                aria-label={t("packs.choice.text", { number: index + 1 })}
                value={text}
                onInput={(event) => set(index, { text: event.currentTarget.value })}
              />
              <Button
                look="quiet"
                icon="minus"
                label={t("packs.choice.remove", { number: index + 1 })}
                onPress={() => remove(index)}
              />
            </div>
          ))}
        </fieldset>
      )}
      <Button look="quiet" icon="plus" onPress={add}>
        {t("packs.choice.add")}
      </Button>
    </>
  );
}
