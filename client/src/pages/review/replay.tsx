// An open record: the position, the controls that step through it, and all that is said of the game.

import "./replay.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Figure, Icon } from "../../art/art";
import { Creature } from "../../art/creature";
import { Die } from "../../art/die";
import { enigmaPartyReview } from "../../games/enigma/review/party/review";
import { enigmaReview } from "../../games/enigma/review/review";
import { minotaurPartyReview } from "../../games/minotaur/review/party/review";
import { minotaurReview } from "../../games/minotaur/review/review";
import type { Review, ReviewScreens } from "../../games/screens";
import { t } from "../../i18n/words";
import { saveFile } from "../../net/api";
import { still } from "../../themes/preferences";
import { Button } from "../../ui/controls/button";
import { FilePicker, Fold } from "../../ui/controls/fields";
import { listen } from "../../ui/input/listen";
import { type Playback, usePlayback } from "./playback";
import type { OpenRecord } from "./record";
import { Rolls } from "./rolls";
import { Timeline } from "./timeline";

const SCREENS = { enigma: enigmaReview, minotaur: minotaurReview };
const PARTY_SCREENS = { enigma: enigmaPartyReview, minotaur: minotaurPartyReview };
/** More winners than this are counted, not named. */
const MOST_NAMED = 3;

export function Replay({ record, onFile }: { record: OpenRecord; onFile: (file: File) => unknown }) {
  const screens = (record.party ? PARTY_SCREENS : SCREENS)[record.game] as unknown as ReviewScreens;
  const playback = usePlayback(record.events, screens.eventMs);
  const screenHeight = useScreenHeight();
  useEffect(() => void scrollTo(0, 0), []);
  const review = { ...record, step: playback.step, goTo: playback.goTo };

  // These are about the whole game, so a step does not draw them again.
  const { course, verdict, remarks } = useMemo(() => {
    const goTo = (step: number) => {
      playback.goTo(step);
      const { top } = (document.querySelector(".replay-picture") as HTMLElement).getBoundingClientRect();
      if (top < 0) scrollTo({ top: 0, behavior: still() ? "auto" : "smooth" });
    };
    const whole = { ...record, step: record.events.length, goTo };
    const verdict = verdictOf(whole, screens, record.stopped);
    const [winner] = record.views[whole.step].outcome?.winners ?? [];
    const remarks = (
      <div class="replay-remarks stack">
        <h2 class="replay-verdict">
          {winner === undefined ? <Icon name="flag" /> : <Creature name={record.players.creature(winner)} />}
          <span>{verdict}</span>
        </h2>
        {record.excuse && <p class="panel">{record.excuse}</p>}
        <screens.Commentary review={whole} />
        <div class="panel replay-rolls">
          <Fold title={t("review.dice")}>
            <Rolls record={record} sides={screens.dieSides} />
          </Fold>
        </div>
        <div class="row even">
          <Button icon="download" onPress={() => saveFile(record.file, `clew-${record.game}.json`)}>
            {t("review.download")}
          </Button>
          <FilePicker label={t("review.open")} onPick={onFile} />
        </div>
      </div>
    );
    return { course: screens.course(whole), verdict, remarks };
  }, []);

  return (
    <main class="replay" style={{ "--screen": `${screenHeight}px` }} tabIndex={-1}>
      <div class="replay-stage">
        <div class="replay-picture">
          <screens.Picture review={review} />
        </div>
        <section class="replay-controls" aria-label={t("review.controls")}>
          <Caption review={review} screens={screens} verdict={verdict} playing={playback.playing} />
          <Timeline review={review} course={course} />
          <Buttons {...playback} last={record.events.length} />
        </section>
      </div>
      {remarks}
    </main>
  );
}

/** The height in sight. Unlike `100vh`, it leaves out a phone's address bar, even once that has slid away. */
function useScreenHeight(): number {
  const [height, setHeight] = useState(document.documentElement.clientHeight);
  useEffect(() => listen(["resize"], () => setHeight(document.documentElement.clientHeight)), []);
  return height;
}

/** How the game ended. */
function verdictOf(review: Review, screens: ReviewScreens, stopped: boolean): string {
  const { outcome } = review.views[review.step];
  if (!outcome) return stopped ? t("review.stopped") : t("review.unfinished");
  const [winner] = outcome.winners;
  if (winner === undefined) return screens.unwon?.(review) || t("review.draw");
  if (outcome.winners.length > MOST_NAMED) return t("review.many-win", { count: outcome.winners.length });
  if (outcome.winners.length > 1)
    return t("review.share-win", { names: outcome.winners.map(review.players.name) });
  const name = review.players.name(winner);
  return outcome.reason === "resigned"
    ? t("review.wins-resigned", { name, other: review.players.name(1 - winner) })
    : t("review.wins", { name });
}

interface CaptionProps {
  review: Review;
  screens: ReviewScreens;
  verdict: string;
  playing: boolean;
}

function Caption({ review, screens, verdict, playing }: CaptionProps) {
  const { step, events, players } = review;
  const event = events[step - 1];
  const { text, remark = "" } = event ? screens.caption(review, event) : { text: t("review.start") };
  const thrown = event && (event.verb === "roll" || event.verb === "fight");
  const seat = event && (event.seat < 0 ? review.followed.value : event.seat);
  return (
    <div class="replay-caption">
      {event ? <Creature name={players.creature(seat)} /> : <Figure name="clew" />}
      <p aria-live={playing ? "off" : "polite"} aria-atomic="true">
        <b>{text}</b> <span>{step === events.length ? verdict : remark}</span>
      </p>
      {thrown && <Die sides={screens.dieSides} face={event.value as number} throwKey={step} />}
    </div>
  );
}

const Buttons = ({ playing, goTo, moveBy, playOrPause, last }: Playback & { last: number }) => (
  <div class="replay-buttons">
    <Button look="quiet" icon="first" label={t("review.first")} onPress={() => goTo(0)} />
    <Button icon="back" label={t("review.back")} repeats onPress={() => moveBy(-1)} />
    <Button look="primary" icon={playing ? "pause" : "play"} next disabled={!last} onPress={playOrPause}>
      {playing ? t("review.pause") : t("review.play")}
    </Button>
    <Button icon="forward" label={t("review.forward")} repeats onPress={() => moveBy(1)} />
    <Button look="quiet" icon="last" label={t("review.last")} onPress={() => goTo(last)} />
  </div>
);
