// How the race stands: how far each player has come, and their side score.

import "./race.css";
import { Figure, Icon } from "../../../art/art";
import { Creature } from "../../../art/creature";
import { number } from "../../../i18n/formats";
import { t } from "../../../i18n/words";
import { boardName, paintOf } from "../board/paint";
import { OUT } from "../board/squares";
import { type BoardsTable, type BoardsView, type EnigmaTable, rowsToGo } from "../table";

export function standing({ play }: BoardsTable, place: number): string {
  const piece = play.pieces[place];
  return piece.square === OUT ? t("enigma.race.out") : t("enigma.race.to-go", { rows: rowsToGo(piece) });
}

/** From 0 at the start to 1 on the last row. */
const progress = (view: BoardsView, place: number) => 1 - rowsToGo(view.pieces[place]) / (view.rows - 1);

/** A lane for each player. `detailed` adds each one's board and standing in words. */
export function Race({ table, detailed }: { table: EnigmaTable; detailed?: boolean }) {
  const view = table.play;
  const scored = view.side_scores.some(Boolean);
  return (
    <ol class={`race bare-list ${scored ? "scored" : ""}`} aria-label={t("enigma.race.title")}>
      {view.pieces.map((piece, place) => {
        const { name, away, bot } = table.lineup[place];
        return (
          <li
            key={place}
            class="painted"
            style={paintOf(view.boards[piece.board], piece.board)}
            aria-current={place === view.turn}
          >
            <b class="one-line" dir="auto">
              {away && !bot ? t("enigma.race.away", { name }) : name}
            </b>
            <span class="lane">
              <Runner table={table} place={place} />
            </span>
            <span class="race-left" aria-hidden="true">
              {!detailed && number(rowsToGo(piece))}
            </span>
            {scored && <SideScore score={view.side_scores[place]} />}
            <span class={detailed ? "race-words note" : "unseen"}>
              <span>{boardName(view.boards, piece.board)}</span> <span>{standing(table, place)}</span>
            </span>
          </li>
        );
      })}
    </ol>
  );
}

export function SideScore({ score }: { score: [number, number] | null }) {
  if (!score) return <span />;
  const [right, tried] = score;
  return (
    <span class="side-score" role="img" aria-label={t("enigma.side.score", { right, tried })}>
      <Icon name="star" />
      {t("enigma.side.short", { right, tried })}
    </span>
  );
}

/** Everyone on one thread. Those on the same row stand a little apart. */
export function RaceLine({ table }: { table: EnigmaTable }) {
  const view = table.play;
  const level = (place: number) =>
    view.pieces.slice(0, place).filter((other) => rowsToGo(other) === rowsToGo(view.pieces[place])).length;
  return (
    <span class="race-line" aria-hidden="true">
      <span class="lane">
        {view.pieces.map((_, place) => (
          <Runner key={place} table={table} place={place} shift={level(place)} />
        ))}
      </span>
      <Figure name="door" />
    </span>
  );
}

export function Runner({ table, place, shift = 0 }: { table: BoardsTable; place: number; shift?: number }) {
  const done = progress(table.play, place);
  return (
    <span class="runner" style={{ "--done": done, "--shift": done > 0.5 ? -shift : shift }}>
      <Creature name={table.creature(place)} />
    </span>
  );
}
