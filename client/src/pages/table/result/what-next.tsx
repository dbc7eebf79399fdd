// After a game: a rematch, the other game, the review, and all the scores.

import { Creature } from "../../../art/creature";
import { screensOf } from "../../../games/games";
import { GAME_NAMES } from "../../../games/names";
import { t } from "../../../i18n/words";
import { playABot } from "../../../net/new-table";
import type { Award } from "../../../net/protocol";
import { Button, LinkButton } from "../../../ui/controls/button";
import { openDialog } from "../../../ui/dialog";
import { ToClass, ToPairs } from "../class/moving";
import { type Table, useTable } from "../table";
import { Answers } from "./answers";
import { Awards, EveningScore, ranked } from "./podium";

export function WhatNext({ table, awards }: { table: Table; awards: Award[] }) {
  const { code, began, key, has_record, hosting, came_from } = table.view;
  return (
    <section class="dock" aria-label={t("play.what-to-do")}>
      <div class="row even">
        <NextGame table={table} />
      </div>
      <div class="row even result-more">
        <Button look="quiet" onPress={() => openDialog(t("result.scores"), () => <Scores awards={awards} />)}>
          {t("result.scores")}
        </Button>
        {has_record && (
          <LinkButton look="quiet" href={`review?table=${code}&game=${began}&key=${key}`}>
            {t("result.review")}
          </LinkButton>
        )}
        {hosting && !came_from && (
          <Button look="quiet" onPress={() => table.ask({ type: "lobby", game: table.game })}>
            {t("result.lobby")}
          </Button>
        )}
      </div>
      <Answers table={table} />
    </section>
  );
}

function NextGame({ table }: { table: Table }) {
  const { guided, came_from, hosting, seats, pair_of } = table.view;
  if (guided) {
    return (
      <>
        <Button look="primary" next onPress={() => playABot(table.game)}>
          {t("result.now-a-bot")}
        </Button>
        <LinkButton href="./">{t("ui.back-home")}</LinkButton>
      </>
    );
  }
  if (came_from)
    return (
      <LinkButton look="primary" next href={came_from}>
        {t("result.continue")}
      </LinkButton>
    );
  if (pair_of && (!hosting || pair_of.dismissed)) return <ToClass table={table} />;
  if (table.view.pairs.length > 0) return <ToPairs table={table} />;
  if (!hosting) return <p class="centred">{t("result.host-chooses", table.whoHosts)}</p>;
  const deserted = table.lineup.length > 1 && seats.filter((seat) => !seat.left).length < 2;
  return (
    <>
      {!deserted && (
        <Button look="primary" next onPress={() => table.ask({ type: "rematch" })}>
          {t("result.rematch")}
        </Button>
      )}
      <ToClass table={table} />
      {GAME_NAMES.filter((game) => game !== table.game && !pair_of).map((game) => (
        <Button key={game} onPress={() => table.ask({ type: table.party ? "rematch" : "lobby", game })}>
          {t("result.play", { game: t(`games.${game}.name`) })}
        </Button>
      ))}
    </>
  );
}

function Scores({ awards }: { awards: Award[] }) {
  const table = useTable();
  const scored = table.view.seats.some((seat) => seat.score > 0);
  return (
    <>
      <ol class="standings bare-list">
        {ranked(table).map((place) => {
          const { name, creature, place: rank } = table.lineup[place];
          return (
            <li key={place}>
              <b>{rank}</b>
              <Creature name={creature} />
              <span class="one-line" dir="auto">
                {name}
              </span>
              <span class="note">{screensOf(table).standing(table, place)}</span>
            </li>
          );
        })}
      </ol>
      <Awards table={table} awards={awards} />
      <EveningScore table={table} whole />
      {scored && table.view.hosting && !table.view.came_from && (
        <>
          <p class="note">{t("result.how-scored")}</p>
          <Button look="quiet" onPress={() => table.ask({ type: "reset-score" })}>
            {t("result.reset-score")}
          </Button>
        </>
      )}
    </>
  );
}
