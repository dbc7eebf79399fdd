// Labelled controls. Each shows the value that it is given, so one whose change is refused springs back.
// Without `onChange`, as for someone who is not the host, a control is disabled.

import "./fields.css";
import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId, useState } from "preact/hooks";
import { Icon } from "../../art/art";
import { useRedraw } from "../hooks";
import { attempt } from "../toast";
import { Button, useOnceAtATime } from "./button";
import type { Choices } from "./choices";

interface Field<T> {
  label: string;
  value: T;
  onChange?: ((value: T) => unknown) | null;
}

/** Passes a change on, and then draws the control again in case it was not taken up. */
function useChange<T>(onChange: Field<T>["onChange"]): (value: T) => void {
  const redraw = useRedraw();
  return (value) => attempt(() => onChange?.(value)).then(redraw);
}

export function Select<T>({
  label,
  value,
  onChange,
  choices,
  unlabelled,
}: Field<T> & { choices: Choices<T>; unlabelled?: boolean }) {
  const change = useChange(onChange);
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={unlabelled ? "unseen" : ""}>
        {label}
      </label>
      <select
        id={id}
        value={choices.findIndex(([each]) => each === value)}
        disabled={!onChange}
        onChange={(event) => change(choices[Number(event.currentTarget.value)][0])}
      >
        {choices.map(([, text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A few choices side by side. */
export function Segments<T>({
  label,
  value,
  onChange,
  choices,
  unlabelled,
}: Field<T> & { choices: Choices<T>; unlabelled?: boolean }) {
  const change = useChange(onChange);
  const name = useId();
  return (
    <fieldset class="segments" disabled={!onChange}>
      <legend class={unlabelled ? "unseen" : ""}>{label}</legend>
      <div>
        {choices.map(([each, text], index) => (
          <label key={index}>
            <input type="radio" name={name} checked={each === value} onChange={() => change(each)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Toggle({ label, value, onChange }: Field<boolean>) {
  const change = useChange(onChange);
  return (
    <label class="field toggle">
      <span>{label}</span>
      <input
        type="checkbox"
        checked={value}
        disabled={!onChange}
        onChange={(event) => change(event.currentTarget.checked)}
      />
    </label>
  );
}

interface EntryProps {
  label: string;
  /** The button's text. */
  verb: string;
  /** If this gives true, the field is emptied. */
  onSubmit: (text: string) => unknown;
  initial?: string;
  /** The label shows only inside the empty field. */
  unlabelled?: boolean;
  next?: boolean;
  input?: Pick<
    InputHTMLAttributes,
    "maxLength" | "autocomplete" | "autocapitalize" | "spellcheck" | "autofocus"
  >;
}

/** One line of text and the button that sends it. Half-typed text survives any update. */
export function Entry({ label, verb, onSubmit, initial = "", unlabelled, next, input }: EntryProps) {
  const [text, setText] = useState(initial);
  const [run] = useOnceAtATime();
  const id = useId();
  const submit = (event: Event) => {
    event.preventDefault();
    run(async () => (await onSubmit(text)) === true && setText(""));
  };
  return (
    <form class="entry" onSubmit={submit}>
      <label for={id} class={unlabelled ? "unseen" : ""}>
        {label}
      </label>
      <input
        id={id}
        dir={text ? "auto" : undefined}
        autocomplete="off"
        required
        placeholder={unlabelled ? label : undefined}
        data-next={next || undefined}
        {...input}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Button look="primary">{verb}</Button>
    </form>
  );
}

export function FilePicker({
  label,
  accept,
  onPick,
}: {
  label: string;
  accept?: string;
  onPick: (file: File) => unknown;
}) {
  const [run, busy] = useOnceAtATime();
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    input.value = ""; // So that the same file can be picked again.
    if (file) run(() => onPick(file));
  };
  return (
    <label class="button plain file-picker" data-busy={busy || undefined}>
      <Icon name="upload" />
      {label}
      <input type="file" accept={accept} onChange={pick} />
    </label>
  );
}

/** A heading that opens. What is inside is not drawn, and fetches nothing, until then. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title}
        <Icon name="down" />
      </summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}
