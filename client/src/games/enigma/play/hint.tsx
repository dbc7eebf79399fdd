// A hint: the best choice, what each choice is worth, and the route on the boards.

import { useState } from "preact/hooks";
import { t } from "../../../i18n/words";
import { api } from "../../../net/api";
import type { Action, EnigmaView, Hint } from "../../../net/protocol";
import { announce } from "../../../ui/announce";
import { Button } from "../../../ui/controls/button";
import { openDialog } from "../../../ui/dialog";
import { boardName } from "../board/paint";
import type { BoardsView, EnigmaTable } from "../table";

export interface HintState {
  /** The hint for the present choice, once it has been asked for. */
  shown?: Hint;
  ask(): Promise<void>;
}

export function useHint(table: EnigmaTable): HintState {
  const { turn } = table.play;
  const prompt = `${turn} ${table.view.prompts[turn]}`;
  const [last, setLast] = useState<{ prompt: string; hint: Hint }>();
  const ask = async () => {
    const hint = await api<Hint>(table.route("hint"));
    setLast({ prompt, hint });
    announce(bestInWords(table.play, hint));
  };
  return { shown: last?.prompt === prompt ? last.hint : undefined, ask };
}

type Verb = "roll" | "ask" | "move" | "stay" | "swap" | "keep";

/** A choice as something to do, such as "go to C6". */
const choiceInWords = ({ boards }: BoardsView, { verb, value }: Action): string =>
  t(`enigma.hint.choice.${verb as Verb}`, {
    value: verb === "swap" ? boardName(boards, value as number) : String(value),
  });

/** A roll, and what can be done with it. */
export const rollInWords = (view: BoardsView & { roll: number }): string =>
  t("enigma.read.rolled", {
    roll: view.roll,
    choices: { or: view.actions.map((action) => choiceInWords(view, action)) },
  });

export const bestInWords = (view: EnigmaView, hint: Hint): string =>
  t("enigma.hint.best", { choice: choiceInWords(view, hint.action) });

export function HintButton({ table, hint: { shown, ask } }: { table: EnigmaTable; hint: HintState }) {
  if (!shown) return <Button look="quiet" icon="hint" label={t("enigma.hint.ask")} onPress={ask} />;
  const explain = () => openDialog(t("enigma.hint.ask"), () => <Reasons view={table.play} hint={shown} />);
  return (
    <Button look="quiet" onPress={explain}>
      {t("enigma.hint.why")}
    </Button>
  );
}

const Reasons = ({ view, hint }: { view: EnigmaView; hint: Hint }) => (
  <>
    <p class="lead">{bestInWords(view, hint)}</p>
    <ul>
      {hint.options.map(({ action, value }, index) => (
        <li key={index}>
          {t(`enigma.hint.${hint.measure}`, { choice: choiceInWords(view, action), value })}
        </li>
      ))}
    </ul>
    <h3>{t("enigma.hint.route")}</h3>
    <ol>
      {hint.route.map(({ board, squares }, index) => (
        <li key={index}>
          {t("enigma.hint.leg", { board: boardName(view.boards, board), square: squares.slice(-1)[0] })}
        </li>
      ))}
    </ol>
    <p class="note">
      {t("enigma.hint.assuming", { solve: hint.solve, clues: hint.with_clue > 0, clued: hint.with_clue })}
    </p>
  </>
);
