// The end of a party: the last maze with everyone's way through it, and a link for a maze that was not run.

import { useMemo } from "preact/hooks";
import { Figure } from "../../../art/art";
import { ChallengeOffer } from "./parts/challenge";
import { filmOf } from "./parts/film";
import { Threads } from "./parts/threads";
import type { PartyTable } from "./table";

export function Ending({ table }: { table: PartyTable }) {
  const { maze, replay } = table.play;
  const film = useMemo(() => maze && replay && filmOf(maze.start as string, replay.turns), []);
  return (
    <div class="heat-ending">
      <div>
        {maze && film ? (
          <Threads table={table} plan={maze} ways={film.ways} />
        ) : (
          <Figure name="minotaur-token" />
        )}
      </div>
      <ChallengeOffer table={table} />
    </div>
  );
}
