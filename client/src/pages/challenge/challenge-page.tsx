// A challenge's page, which the daily maze has too: the way in, a result to share, and the board.

import "./challenge.css";
import { useEffect, useState } from "preact/hooks";
import { Figure, Meander } from "../../art/art";
import { useMinotaurPage } from "../../games/minotaur/own-page";
import { LANGUAGE, t } from "../../i18n/words";
import { api, type Refusal } from "../../net/api";
import { goTo } from "../../net/new-table";
import type { Attempt, Scoreboard } from "../../net/protocol";
import { store } from "../../net/storage";
import { LinkButton } from "../../ui/controls/button";
import { Copyable } from "../../ui/controls/copy";
import { NameForm } from "../../ui/controls/name-form";
import { Frame, Narrow } from "../../ui/frame";
import { onReturn } from "../../ui/input/listen";
import { useShareable } from "../table/invite/addresses";
import { Invite } from "../table/invite/invite";
import { Attempts, outcomeOf } from "./attempts";
import { Manage } from "./manage";

const REFRESH_MS = 4000;

export function ChallengePage() {
  const { board, trouble, setBoard } = useScoreboard();
  useMinotaurPage(board ? titleOf(board) : t("games.minotaur.name"));
  if (!board) {
    return (
      <Frame>
        <Narrow>
          <p class="lead">{trouble || t("challenge.loading")}</p>
          {trouble && <LinkButton href="./">{t("ui.back-home")}</LinkButton>}
        </Narrow>
      </Frame>
    );
  }
  const own = board.attempts.find((attempt) => attempt.yours);
  return (
    <Frame>
      <main class="challenge page-column two-columns" tabIndex={-1}>
        <div class="stack">
          <WayIn board={board} own={own} />
          {own && !own.open && <OwnResult board={board} own={own} />}
          {!board.designer && <LinkButton href="daily">{t("daily.to-today")}</LinkButton>}
          {board.yours && (
            <section class="panel stack">
              <h2>{t("challenge.invite")}</h2>
              <p class="note">{t("challenge.link-is-safe")}</p>
              <Invite page={pageOf(board)} />
            </section>
          )}
          {board.yours && (
            <section class="panel stack">
              <LinkButton icon="maze" href={`make?runs=${board.id}`}>
                {t("make.traffic.see")}
              </LinkButton>
              <Manage challenge={board} onChanged={setBoard} />
            </section>
          )}
        </div>
        <Attempts board={board} trouble={trouble} onChanged={setBoard} />
      </main>
    </Frame>
  );
}

/** The board, kept up to date, and why it is not if it is not. */
function useScoreboard() {
  const [board, setBoard] = useState<Scoreboard | null>(null);
  const [trouble, setTrouble] = useState("");
  useEffect(() => {
    let id = new URLSearchParams(location.search).get("id") || "daily";
    let asking = false;
    const refresh = async () => {
      if (asking) return;
      asking = true;
      try {
        const found = await api<Scoreboard>(`challenges/${encodeURIComponent(id)}`);
        id = found.id; // At midnight, the page stays with the maze that it began with.
        setBoard(found);
        setTrouble("");
      } catch (error) {
        setTrouble((error as Refusal).message);
      }
      asking = false;
    };
    onReturn(refresh);
    setInterval(() => document.hidden || refresh(), REFRESH_MS);
    refresh();
  }, []);
  return { board, trouble, setBoard };
}

const pageOf = ({ id }: Scoreboard) => `challenge?id=${id}`;

const titleOf = ({ title, designer }: Scoreboard) =>
  title || (designer ? t("challenge.by", { designer }) : t("challenge.daily"));

/** A daily maze's id ends in its date. */
const dayOf = ({ id }: Scoreboard) =>
  new Date(id.replace("daily-", "")).toLocaleDateString(LANGUAGE, { dateStyle: "long", timeZone: "UTC" });

function WayIn({ board, own }: { board: Scoreboard; own?: Attempt }) {
  const { id, title, designer, closed, yours, width, height, par } = board;
  const run = async (name: string) => {
    const table = await api<{ code: string }>(`challenges/${id}`, { name });
    store("name", name);
    await goTo(table.code);
    return true;
  };
  const verb = own?.open ? t("challenge.resume") : own || yours ? t("challenge.again") : t("challenge.run");
  return (
    <section class="challenge-poster">
      <div class="challenge-face">
        <Meander />
        <div class="challenge-words">
          <b>
            {!designer ? dayOf(board) : title ? t("challenge.by", { designer }) : t("challenge.a-challenge")}
          </b>
          <h2 class={((title || designer)?.length ?? 0) > 10 ? "long" : ""}>
            <bdi>{titleOf(board)}</bdi>
          </h2>
          <p>{t("challenge.pitch", { width, height })}</p>
          {board.glint && <b>{t("challenge.glint")}</b>}
          {par && <b>{t("challenge.bot-takes", { par })}</b>}
        </div>
        <Figure name="minotaur" />
      </div>
      <div class="challenge-foot">
        {closed && <p class="challenge-closed">{t("challenge.closed")}</p>}
        {(!closed || yours || own?.open) && <NameForm verb={verb} onName={run} autofocus={false} />}
      </div>
    </section>
  );
}

function OwnResult({ board, own }: { board: Scoreboard; own: Attempt }) {
  const { link } = useShareable(pageOf(board));
  const { par, designer } = board;
  const { turns, knockbacks } = own;
  const finished = own.result === "finished";
  const maze = designer ? titleOf(board) : t("challenge.daily-of", { day: dayOf(board) });
  const text = t("challenge.share", { maze, outcome: outcomeOf(own), par: par ?? 0, knockbacks, link });
  const against = par && (turns > par ? "over" : turns < par ? "under" : "level");
  return (
    <section class="panel stack">
      <div class="own-result">
        <Figure name={finished ? "treasure" : own.result === "knocked-out" ? "minotaur-token" : "clew"} />
        <div>
          <h2>{finished ? t("challenge.you-finished", { turns }) : outcomeOf(own)}</h2>
          {finished && against && <p>{t("challenge.against-par", { against, by: Math.abs(turns - par) })}</p>}
        </div>
      </div>
      <Copyable label={t("challenge.result")} text={text} verb={t("challenge.copy-result")} />
    </section>
  );
}
