// What is known of the maze in words: the rules that it still breaks, or how hard it is.

import "./verdict.css";
import { Icon } from "../../../art/art";
import { t, worded } from "../../../i18n/words";
import type { Problem } from "../../../net/protocol";
import { Button } from "../../../ui/controls/button";
import { openDialog } from "../../../ui/dialog";
import type { Editor } from "./editor";
import type { MazeChecker } from "./maze-checker";
import { Meter, reading } from "./meter";

const ICONS = { legal: "check", "to-do": "flag", broken: "cross", unknown: "clock" };
/** A finding of more characters than this is set smaller, to fit. */
const LONG = 80;

interface Finding {
  kind: keyof typeof ICONS;
  text: string;
}

/** There is always at least one. Only the plan as it stands is ever called legal. */
function findingsOf({ problems, legal, offline }: MazeChecker): Finding[] {
  if (problems.length > 0) return problems.map(found);
  if (legal) return [{ kind: "legal", text: t("editor.legal") }];
  return [{ kind: "unknown", text: offline ? t("editor.offline") : t("editor.checking") }];
}

const found = ({ code, params }: Problem): Finding => ({
  kind: code.startsWith("no-") ? "to-do" : "broken",
  text: worded({ code: `maze.problem.${code}`, params }),
});

const Sign = ({ kind }: Pick<Finding, "kind">) => (
  <span class={`finding-sign ${kind}`}>
    <Icon name={ICONS[kind]} />
  </span>
);

const Fix = ({ editor }: { editor: Editor }) =>
  editor.checker.problems.length > 0 && (
    <Button class="fix" onPress={editor.fix}>
      {editor.working.value === "fix" ? t("editor.fixing") : t("editor.fix")}
    </Button>
  );

/** For a screen reader. The moment between a stroke and its check is not worth a word. */
const Spoken = ({ checker }: { checker: MazeChecker }) => (
  <span class="unseen" role="status">
    {(checker.checked || checker.offline || checker.problems.length > 0) && findingsOf(checker)[0].text}
  </span>
);

/** The first finding, in a strip whose height never changes, so that the sheet holds still under a finger. */
export function Verdict({ editor }: { editor: Editor }) {
  const { checker } = editor;
  const [first, ...others] = findingsOf(checker);
  const rating = checker.problems.length === 0 && checker.rating;
  const openReport = () => openDialog(t("editor.report"), () => <Report editor={editor} />);
  return (
    <div class="maze-verdict">
      <button type="button" aria-haspopup="dialog" onClick={openReport}>
        <Sign kind={first.kind} />
        <span class={`verdict-words ${first.text.length > LONG ? "long" : ""}`}>
          <b>{first.text}</b>
          {rating && <span class={checker.measured ? "" : "stale"}>{reading(rating)}</span>}
          {others.length > 0 && <span>{t("editor.more-problems", { count: others.length })}</span>}
        </span>
        {checker.problems.length === 0 && <Icon name="up" />}
      </button>
      <Fix editor={editor} />
      <Spoken checker={checker} />
    </div>
  );
}

/** Every finding, and the meter. */
export function Report({ editor }: { editor: Editor }) {
  const { checker } = editor;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard has to be able to scroll it.
    <section class="maze-report" aria-label={t("editor.report")} tabIndex={0}>
      <div class="findings">
        <ul class="bare-list">
          {findingsOf(checker).map(({ kind, text }) => (
            <li key={text}>
              <Sign kind={kind} />
              {text}
            </li>
          ))}
        </ul>
        <Fix editor={editor} />
      </div>
      <Meter checker={checker} />
      <Spoken checker={checker} />
    </section>
  );
}
