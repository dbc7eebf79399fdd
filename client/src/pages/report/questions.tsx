// A report's questions, each with what was answered and by whom.

import "./questions.css";
import type { ComponentChildren } from "preact";
import { Icon } from "../../art/art";
import { number } from "../../i18n/formats";
import { LANGUAGE, listed, t } from "../../i18n/words";
import type { LikeAnswers, Question, Report } from "../../net/protocol";

const ICONS = { right: "check", allowed: "check", wrong: "cross", none: "minus" };

export function Questions({ report, named }: { report: Report; named: boolean }) {
  const { compare } = new Intl.Collator(LANGUAGE, { numeric: true });
  const namesOf = ({ pupils }: LikeAnswers) =>
    listed(pupils.map((at) => report.pupils[at].name).sort(compare));
  return (
    <section class="report-questions stack">
      <h3>{t("report.hardest-first")}</h3>
      <ol class="bare-list">
        {report.questions.map((question, index) => (
          <QuestionCard key={index} question={question} beside={<Share question={question} />}>
            {question.answers.map((like, at) => (
              <AnswerLine key={at} like={like}>
                <b class="how-many">{number(like.pupils.length)}</b>
                {named && <span class="who note">{namesOf(like)}</span>}
              </AnswerLine>
            ))}
          </QuestionCard>
        ))}
      </ol>
    </section>
  );
}

interface CardProps {
  question: Question;
  beside?: ComponentChildren;
  children: ComponentChildren;
}

export const QuestionCard = ({ question, beside, children }: CardProps) => (
  <li class="question-card">
    <div class="question-top">
      <span class="note">{t("report.number", { number: question.number })}</span>
      {beside}
    </div>
    <p class="question-text" dir="auto">
      {question.question}
    </p>
    <p class="question-answer">{t("report.answer", { answer: question.answer })}</p>
    <ul class="bare-list">{children}</ul>
  </li>
);

export function AnswerLine({
  like: { mark, guess, clue },
  children,
}: {
  like: LikeAnswers;
  children?: ComponentChildren;
}) {
  const marked = clue ? t("report.with-clue", { mark }) : t(`report.mark.${mark}`);
  const plain = (mark === "right" || mark === "wrong") && !clue; // The icon says it all.
  return (
    <li class="answer-line" data-mark={mark}>
      <Icon name={ICONS[mark]} />
      <span>
        {mark !== "none" && <bdi>{guess ?? t("report.aloud")}</bdi>}{" "}
        <i class={plain ? "unseen" : "note"}>{marked}</i>
      </span>
      {children}
    </li>
  );
}

const Share = ({ question: { tally } }: { question: Question }) => (
  <>
    <span class="share-bar" style={{ "--share": tally.solved / tally.asked }} />
    <b>{t("report.solved", tally)}</b>
  </>
);
