// What a new view of Enigma brings: its moments and sounds, and what the story does not tell a screen reader.

import { t } from "../../../i18n/words";
import { playSound } from "../../../moments/sound";
import type { StoryLine } from "../../../net/protocol";
import { announce } from "../../../ui/announce";
import { HOP_MS } from "../board/piece";
import { OUT, stretch } from "../board/squares";
import { blockInWords } from "../play/headline";
import { rollInWords } from "../play/hint";
import { offerToAdd } from "../riddle/allowed";
import { announceWithCard } from "../riddle/card/language";
import { guessTold } from "../riddle/last-riddle";
import { riddleInWords } from "../riddle/words";
import { detailsOf, type EnigmaTable, isNext } from "../table";
import { playDeal, playVerdict } from "./card-moments";
import { playDoor } from "./door";
import { playRobbery } from "./robbery";

export function onNews(table: EnigmaTable, before: EnigmaTable | undefined, lines: StoryLine[]): void {
  const view = table.play;
  for (const line of lines) play(table, line);
  for (const line of lines.filter(({ kind }) => kind === "right")) {
    const { by, question, guess } = detailsOf("verdict", line);
    if (by !== "judge" && question && guess) offerToAdd(table, { question, choices: [] }, guess);
  }
  if (view.outcome) return;
  const newCard = !!view.riddle && (!before?.play.riddle || lines.some(({ kind }) => kind === "ask"));
  if (newCard) playDeal(table, t("enigma.riddle.wants", table.who(view.turn)), view.turn);
  else if (view.riddle?.guessers.length !== before?.play.riddle?.guessers.length && view.riddle)
    playSound("hop");

  const known = before && !newCard ? riddleInWords(before) : [];
  announceWithCard(
    view.riddle,
    riddleInWords(table).filter((text) => !known.includes(text)),
  );

  const same = before?.play.stage === view.stage && before.play.turn === view.turn && lines.length === 0;
  if (same) return;
  if (view.stage === "move" && concerns(table, [view.turn])) playSound("roll");
  if (view.stage === "move" && view.actions.length > 0) {
    announce(rollInWords(view));
    if (view.blocked) announce(blockInWords(table));
  }
  if (view.stage === "choose" && isNext(table)) announce(t("enigma.play.next"));
}

/** A TV or a watcher follows everyone, and a phone only its own players. */
const concerns = ({ lineup }: EnigmaTable, places: number[]): boolean =>
  !lineup.some(({ yours }) => yours) || places.some((place) => lineup[place].yours);

function play(table: EnigmaTable, line: StoryLine): void {
  switch (line.kind) {
    case "move": {
      const { from, to } = detailsOf("move", line);
      const { boards, pieces } = table.play;
      if (to === OUT) playDoor(table, line.seat, from);
      else if (concerns(table, [line.seat])) {
        const hops = stretch(boards[pieces[line.seat].board], from, to).slice(1);
        for (const index of hops.keys()) playSound("hop", ((index + 1) * HOP_MS) / 1000);
      }
      break;
    }
    case "stay":
      if (concerns(table, [line.seat])) playSound("bump");
      break;
    case "right":
    case "wrong": {
      const { answer, asides = [] } = detailsOf("verdict", line);
      if (answer) playVerdict(table, line);
      else if (table.onTv) playSound(line.kind);
      for (const aside of asides)
        if (aside.right || table.isYou(aside.seat)) announce(guessTold(table, aside));
      break;
    }
    case "swap": {
      const { from, partners } = detailsOf("swap", line);
      const involved = [line.seat, ...partners, ...from];
      // Bots in a hurry would keep a screen covered with their own affairs.
      const hurried = ["fast", "instant"].includes(table.view.pace);
      if (concerns(table, involved) && !(hurried && involved.every((place) => table.lineup[place].bot)))
        playRobbery(table, line);
    }
  }
}
