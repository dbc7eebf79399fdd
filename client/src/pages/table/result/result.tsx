// A finished game: how it ended, who won, and what to play next.

import "./result.css";
import { useEffect, useRef } from "preact/hooks";
import { screensOf } from "../../../games/games";
import { momentIsPlaying } from "../../../moments/moments";
import { playSound } from "../../../moments/sound";
import type { Highlights } from "../../../net/protocol";
import { useFetched } from "../../../net/use-fetched";
import { Notices } from "../seats/notices";
import type { Table } from "../table";
import { Awards, EveningScore, OwnPlace, Podium } from "./podium";
import { verdictOf } from "./verdict";
import { WhatNext } from "./what-next";

const FLAKES = 36;

export function Result({ table }: { table: Table }) {
  const { Ending } = screensOf(table);
  const highlights = useHighlights(table);
  const { headline, why } = verdictOf(table, screensOf(table));
  const winners = table.play.outcome?.winners ?? [];
  const lost = table.lineup.some((_, place) => table.isYou(place) && !winners.includes(place));
  const cheering = winners.length > 0 && !lost;
  const waiting = useLastMoment();
  useEffect(() => {
    if (cheering && !waiting) playSound("win", 0.5);
  }, [cheering, waiting]);
  return (
    <main class="result" tabIndex={-1}>
      <div class="result-head">
        {!table.onTv && <Notices table={table} />}
        <h2>{headline}</h2>
        <p>
          {why} <OwnPlace table={table} />
        </p>
      </div>
      <div class="result-picture">{!waiting && <Ending table={table} highlights={highlights} />}</div>
      <div class="result-honours">
        {!waiting && (
          <>
            {table.lineup.length > 1 && <Podium table={table} />}
            <Awards table={table} awards={highlights?.awards ?? []} />
            <EveningScore table={table} />
          </>
        )}
      </div>
      {!table.onTv && <WhatNext table={table} awards={highlights?.awards ?? []} />}
      {cheering && !waiting && (
        <div class="confetti" aria-hidden="true">
          {Array.from({ length: FLAKES }, (_, index) => (
            <i key={index} style={{ "--across": (index * 0.618) % 1, "--late": (index * 0.377) % 1 }} />
          ))}
        </div>
      )}
    </main>
  );
}

/** Whether the game's last moment is still playing. The picture and the podium are drawn only after it. */
function useLastMoment(): boolean {
  const playing = useRef(true);
  playing.current &&= momentIsPlaying();
  return playing.current;
}

/** The awards and the ways that were taken. The result stands without them if they never come. */
function useHighlights(table: Table): Highlights | null {
  const { has_record, began } = table.view;
  return useFetched<Highlights>(has_record ? table.route(`highlights/${began}`) : null).value ?? null;
}
