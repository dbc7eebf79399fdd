// A position of Enigma in a review: the board of whoever just acted, and where their square leads on the rest.

import "./picture.css";
import { CREATURE_COLOURS } from "../../../art/creature-colours";
import { t } from "../../../i18n/words";
import type { EnigmaView, Piece } from "../../../net/protocol";
import type { Players } from "../../../pages/table/players";
import type { Review } from "../../screens";
import { Board } from "../board/board";
import { boardName } from "../board/paint";
import { BOTTOM_DOOR, squareOf, topDoor } from "../board/squares";
import { commentaryOf } from "./commentary";

export function Picture({ review }: { review: Review<EnigmaView> }) {
  const { players, events, views, step } = review;
  const seat = events[step - 1]?.seat ?? views[step].turn;
  const better = commentaryOf(review)?.costliest.find(({ event }) => event + 1 === step)?.better;
  return <Boards players={players} view={views[step]} seat={seat} better={better} />;
}

interface BoardsProps {
  players: Players;
  view: Pick<EnigmaView, "boards" | "rows"> & { pieces: Pick<Piece, "board" | "goal" | "square">[] };
  /** Whose board is large. Their piece is drawn over any that share its square. */
  seat: number;
  /** An event to point out, such as "0 swap 2". */
  better?: string;
}

export function Boards({ players, view: { boards, pieces, rows }, seat, better = "" }: BoardsProps) {
  const { board: held, goal } = pieces[seat];
  const square = squareOf(pieces[seat]);
  const paired = pieces.some((piece) => piece.goal === BOTTOM_DOOR);
  const doors = paired ? [goal, goal === BOTTOM_DOOR ? topDoor(rows) : BOTTOM_DOOR] : [goal];
  const on = (index: number) =>
    pieces
      .flatMap((piece, place) =>
        piece.board === index ? [{ ...piece, place, creature: players.creature(place) }] : [],
      )
      .sort((one, other) => Number(one.place === seat) - Number(other.place === seat));
  const shown = (index: number) => ({
    board: boards[index],
    index,
    rows,
    doors,
    lit: square,
    pieces: on(index),
  });
  const [, betterVerb, betterValue] = better.split(" ");
  const label = t("review.enigma.board", {
    name: players.name(seat),
    square,
    board: boardName(boards, held),
  });
  return (
    <div class="review-boards" data-boards={boards.length}>
      <div class="review-board">
        <Board
          key={held}
          {...shown(held)}
          labels
          label={label}
          landings={betterVerb === "move" ? [betterValue] : []}
        />
      </div>
      <div class="review-board-set" aria-hidden="true">
        {boards.map((_, index) => (
          <figure
            key={index}
            data-held={index === held || undefined}
            data-better={(betterVerb === "swap" && Number(betterValue) === index) || undefined}
          >
            <div>
              <Board
                {...shown(index)}
                ghost={index === held ? undefined : CREATURE_COLOURS[players.creature(seat)]}
              />
            </div>
            <figcaption>{boardName(boards, index)}</figcaption>
          </figure>
        ))}
      </div>
    </div>
  );
}
