// A player's days, as the server tells them. The device gives only its time zone: its clock may be wrong.

import { useEffect, useState } from "preact/hooks";
import { LANGUAGE, t } from "../../i18n/words";
import { api, type Refusal } from "../../net/api";
import type { DailyOverview, DayLine, Scores } from "../../net/protocol";
import { onReturn } from "../../ui/input/listen";

export const PARTS = ["maze", "riddle", "puzzle"] as const;
export type Part = (typeof PARTS)[number];
export const FIGURES = { maze: "minotaur-token", riddle: "sphinx", puzzle: "door" };

const REFRESH_SECONDS = 60;
const NO_SCORES = { maze: null, riddle: null, puzzle: null };

/** Asks about a day, such as "2030-01-31/riddle", or with "" about today. */
export function askDaily<T>(path: string, body?: object): Promise<T> {
  const zone = encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone);
  return api<T>(`daily${path && `/${path}`}?zone=${zone}`, body);
}

/** The overview, kept up to date through midnight and sleep, and why it is not if it is not. */
export function useOverview(day = "") {
  const [overview, setOverview] = useState<DailyOverview | null>(null);
  const [trouble, setTrouble] = useState("");
  useEffect(() => {
    let [timer, latest] = [0, 0];
    const refresh = async () => {
      const asked = ++latest;
      const found = await askDaily<DailyOverview>(encodeURIComponent(day)).catch((error: Refusal) => error);
      if (asked !== latest) return;
      const failed = found instanceof Error;
      setTrouble(failed ? found.message : "");
      if (!failed) setOverview(found);
      clearTimeout(timer);
      const seconds = failed ? REFRESH_SECONDS : Math.min(REFRESH_SECONDS, found.seconds_left);
      timer = window.setTimeout(refreshIfSeen, 1000 * seconds);
    };
    const refreshIfSeen = () => document.hidden || refresh();
    document.addEventListener("visibilitychange", refreshIfSeen);
    onReturn(refresh);
    refresh();
  }, []);
  return { overview, trouble };
}

export const lineOf = ({ days }: DailyOverview, day: string): DayLine =>
  days.find((line) => line.day === day) ?? { day, scores: NO_SCORES, begun: [], in_streak: false };

export const doneCount = (scores: Scores): number => PARTS.filter((part) => scores[part]).length;

/** A finished part's score in words. */
export function scoreOf({ maze, riddle, puzzle }: Scores, part: Part): string | null {
  if (part === "maze") return maze && t("daily.maze.score", { ...maze, par: maze.par ?? 0 });
  if (part === "riddle") return riddle && t("daily.riddle.score", riddle);
  return puzzle && t("daily.puzzle.score", { swaps: puzzle.swaps, par: puzzle.par });
}

export const isLost = ({ maze, riddle }: Scores, part: Part): boolean =>
  (part === "maze" && maze?.found === false) || (part === "riddle" && riddle?.solved === false);

export function timeToNext({ seconds_left }: DailyOverview): string {
  const minutes = Math.ceil(seconds_left / 60);
  return t("daily.next", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** A date such as "2030-01-31" in words. It is the same date in every time zone. */
export const dayInWords = (day: string, style: Intl.DateTimeFormatOptions = { dateStyle: "long" }): string =>
  new Date(day).toLocaleDateString(LANGUAGE, { ...style, timeZone: "UTC" });
