// For a challenge's designer: every run at once, and where people went wrong.
// It is apart from the challenge's own page, which a designer may be showing to a room.

import "./runs.css";
import { useMinotaurPage } from "../../../games/minotaur/own-page";
import { t } from "../../../i18n/words";
import type { ChallengeRuns, Traffic } from "../../../net/protocol";
import { useFetched } from "../../../net/use-fetched";
import { Button, LinkButton } from "../../../ui/controls/button";
import { Frame, Narrow } from "../../../ui/frame";
import { Pending } from "../../../ui/pending";
import { TrafficMap } from "./traffic-map";

const MOST_LINES = 5;

export function RunsPage({ id }: { id: string }) {
  const fetched = useFetched<ChallengeRuns>(`challenges/${id}/runs`);
  const runs = fetched.value;
  useMinotaurPage(t("make.traffic.title"));
  const back = (
    <LinkButton look="quiet" icon="back" href={`challenge?id=${id}`}>
      {t("make.traffic.back")}
    </LinkButton>
  );
  if (!runs) {
    return (
      <Frame tools={back}>
        <Narrow>
          <Pending {...fetched} />
        </Narrow>
      </Frame>
    );
  }
  const { runners, finishers, wrong_turns } = runs.traffic;
  return (
    <Frame tools={back}>
      <main class="all-runs page-column two-columns" tabIndex={-1}>
        <div class="stack">
          <h2>
            <bdi>{runs.title || t("make.traffic.title")}</bdi>
          </h2>
          <p>{runners ? t("make.traffic.summary", { runners, finishers }) : t("challenge.nobody")}</p>
          <div class="traffic-map">
            <TrafficMap runs={runs} marked={wrong_turns.slice(0, MOST_LINES)} />
          </div>
          <p class="traffic-key note">
            <span class="on-route">{t("make.traffic.on-route")}</span>
            <span>{t("make.traffic.off-route")}</span>
          </p>
          <p class="note">{t("make.traffic.key")}</p>
        </div>
        <div class="stack">
          {runners > 0 && <InWords {...runs.traffic} />}
          <Button look="quiet" icon="redo" onPress={fetched.reload}>
            {t("make.traffic.refresh")}
          </Button>
        </div>
      </main>
    </Frame>
  );
}

function InWords({ runners: all, wrong_turns, lairs, halts }: Traffic) {
  const turns = wrong_turns
    .slice(0, MOST_LINES)
    .map(({ square, direction, dead_end, runners, steps_lost }) => {
      const steps = Math.max(1, Math.round(steps_lost / runners));
      return t(dead_end ? "make.traffic.dead-end" : "make.traffic.long-way", {
        square,
        direction,
        runners,
        all,
        steps,
      });
    });
  return (
    <>
      <section class="panel stack">
        <h2>{t("make.traffic.wrong")}</h2>
        {turns.length === 0 && <p>{t("make.traffic.none-wrong")}</p>}
        <ol class="wrong-turns stack">
          {turns.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ol>
      </section>
      <Lines title={t("make.traffic.lairs")} lines={lairs.map((lair) => t("make.traffic.lair", lair))} />
      <Lines title={t("make.traffic.halts")} lines={halts.map((halt) => t("make.traffic.halt", halt))} />
    </>
  );
}

const Lines = ({ title, lines }: { title: string; lines: string[] }) =>
  lines.length === 0 ? null : (
    <section class="panel stack">
      <h2>{title}</h2>
      {lines.slice(0, MOST_LINES).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </section>
  );
