// Asking a player's name, which this browser then remembers.

import { useEffect } from "preact/hooks";
import { t } from "../../i18n/words";
import { store, stored } from "../../net/storage";
import { focusNext } from "../input/focus";
import { Entry } from "./fields";

export const LONGEST_NAME = 20;

/** The name that this browser last played under, or "". */
export const knownName = (): string => stored("name", "");

interface NameFormProps {
  verb: string;
  /** It says whether the name was taken. */
  onName: (name: string) => Promise<boolean>;
  autofocus?: boolean;
}

export function NameForm({ verb, onName, autofocus = true }: NameFormProps) {
  const submit = async (name: string) => {
    if (await onName(name)) store("name", name);
  };
  // `autofocus` counts only as a page or a dialog opens, and this may come later.
  useEffect(() => {
    if (autofocus) focusNext();
  }, []);
  const input = { maxLength: LONGEST_NAME, autocomplete: "nickname", autofocus };
  return (
    <Entry label={t("ui.your-name")} verb={verb} initial={knownName()} next input={input} onSubmit={submit} />
  );
}
