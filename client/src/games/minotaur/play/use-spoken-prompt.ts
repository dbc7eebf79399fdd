// Telling a screen reader of each new choice in a run, and keeping the keyboard on it.

import { useLayoutEffect } from "preact/hooks";
import { t } from "../../../i18n/words";
import { announce } from "../../../ui/announce";
import { focusNext } from "../../../ui/input/focus";
import type { RunTable } from "../table";
import { compassInWords } from "./read-out";

/** It waits while the walker is `going`. It gives a name for the prompt, if there is one. */
export function useSpokenPrompt(table: RunTable, seat: number, going: boolean): string | undefined {
  const verb = table.play.actions[0]?.verb;
  const prompt = verb && `${seat} ${table.view.prompts[seat]}`;
  useLayoutEffect(() => {
    if (!prompt || going) return;
    announce(verb === "fight" ? t("minotaur.read.fight") : compassInWords(table, seat));
    if (document.activeElement?.closest(".dock")) focusNext();
  }, [prompt, going]);
  return prompt;
}
