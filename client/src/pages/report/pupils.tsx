// A report's scores, and one pupil's answers.

import "./pupils.css";
import { number, percent } from "../../i18n/formats";
import { LANGUAGE, t } from "../../i18n/words";
import type { Report } from "../../net/protocol";
import { openDialog } from "../../ui/dialog";
import { AnswerLine, QuestionCard } from "./questions";

export function Pupils({ report }: { report: Report }) {
  const { compare } = new Intl.Collator(LANGUAGE, { numeric: true });
  const byName = [...report.pupils].sort((one, other) => compare(one.name, other.name));
  return (
    <section class="report-pupils stack">
      <h3>{t("report.players")}</h3>
      <table>
        <thead>
          <tr>
            {(["name", "solved", "percent", "with-clue", "unanswered"] as const).map((column) => (
              <th key={column} scope="col">
                {t(`report.column.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {byName.map((pupil) => {
            const { name, tally } = pupil;
            const index = report.pupils.indexOf(pupil);
            return (
              <tr key={index}>
                <th scope="row">
                  <button
                    type="button"
                    onClick={() => openDialog(name, () => <OwnAnswers report={report} pupil={index} />)}
                  >
                    <bdi>{name}</bdi>
                  </button>
                </th>
                <td>{t("report.solved", tally)}</td>
                <td>{tally.asked > 0 && percent(tally.solved / tally.asked)}</td>
                <td>{number(tally.with_clue)}</td>
                <td>{number(tally.unanswered)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}

/** In the order of play. */
function OwnAnswers({ report, pupil }: { report: Report; pupil: number }) {
  const inOrder = [...report.questions].sort((one, other) => one.number - other.number);
  return (
    <ol class="bare-list">
      {inOrder.map((question, index) => {
        const like = question.answers.find(({ pupils }) => pupils.includes(pupil));
        return (
          like && (
            <QuestionCard key={index} question={question}>
              <AnswerLine like={like} />
            </QuestionCard>
          )
        );
      })}
    </ol>
  );
}
