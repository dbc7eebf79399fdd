// Your page: what your results add up to.

import "./you.css";
import { useEffect, useState } from "preact/hooks";
import { Figure } from "../../art/art";
import { number } from "../../i18n/formats";
import { t } from "../../i18n/words";
import { api, type Refusal } from "../../net/api";
import { playABot } from "../../net/new-table";
import type { History } from "../../net/protocol";
import { Button, LinkButton } from "../../ui/controls/button";
import { Frame } from "../../ui/frame";
import { useTitle } from "../../ui/hooks";
import { onReturn } from "../../ui/input/listen";
import { Pending } from "../../ui/pending";
import { Chart } from "./chart";
import { BestRuns, Games } from "./games";
import { Opponents } from "./opponents";

export function YouPage() {
  const [history, setHistory] = useState<History>();
  const [refusal, setRefusal] = useState<Refusal>();
  const load = async () => {
    const zone = encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone);
    try {
      const found = await api<History>(`history?zone=${zone}`);
      setHistory(found);
      if (found.counting) setTimeout(load, 1000);
    } catch (error) {
      setRefusal(error as Refusal);
    }
  };
  useTitle(t("you.title"));
  useEffect(() => {
    onReturn(load);
    load();
  }, []);
  return (
    <Frame title={t("you.title")}>
      <main class="you page-column" tabIndex={-1}>
        {!history ? (
          <Pending refusal={refusal} reload={load} />
        ) : history.listed ? (
          <Results history={history} />
        ) : (
          <Welcome />
        )}
      </main>
    </Frame>
  );
}

function Results({ history }: { history: History }) {
  const { days, solved, uncounted, counting, friends, bots, runs } = history;
  const sum = (of: "games" | "wins") => days.reduce((total, day) => total + day[of], 0);
  const totals = [
    ["door", t("you.games"), sum("games")],
    ["wreath", t("you.wins"), sum("wins")],
    ["sphinx", t("you.solved"), solved],
  ] as const;
  return (
    <div class="even-columns">
      <div class="stack">
        <ul class="you-totals bare-list">
          {totals.map(([figure, label, total]) => (
            <li key={figure}>
              <Figure name={figure} />
              <b>{number(total)}</b> {label}
            </li>
          ))}
        </ul>
        {uncounted > 0 && (
          <p class="note">{counting ? t("you.counting") : t("you.uncounted", { games: uncounted })}</p>
        )}
        {days.length > 0 && <Chart days={days} />}
        <Opponents title={t("you.friends")} opponents={friends} />
        <Opponents title={t("you.bots")} opponents={bots} />
      </div>
      <div class="stack">
        <BestRuns runs={runs} />
        <Games history={history} />
      </div>
    </div>
  );
}

const Welcome = () => (
  <section class="you-welcome panel stack">
    <Figure name="wreath" />
    <h2>{t("you.empty")}</h2>
    <p>{t("you.empty-what")}</p>
    {(["enigma", "minotaur"] as const).map((game) => (
      <Button key={game} look="primary" icon="play" onPress={() => playABot(game)}>
        {t("you.first-game", { game: t(`games.${game}.name`) })}
      </Button>
    ))}
    <LinkButton look="quiet" icon="user" href="me">
      {t("you.elsewhere")}
    </LinkButton>
  </section>
);
