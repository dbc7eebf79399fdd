// What a new view of a party brings: its moments and sounds, and what the story does not tell a screen reader.

import { t } from "../../../i18n/words";
import { playMoment, skipMoments } from "../../../moments/moments";
import { playSound, type Sound } from "../../../moments/sound";
import type { EnigmaHostView, EnigmaPartyView, StoryLine } from "../../../net/protocol";
import { announce } from "../../../ui/announce";
import { HOP_MS } from "../board/piece";
import { OUT } from "../board/squares";
import { playDeal } from "../moments/card-moments";
import { playDoor } from "../moments/door";
import { rollInWords } from "../play/hint";
import { standing } from "../race/race";
import { offerToAdd, withdrawOffer } from "../riddle/allowed";
import { announceWithCard } from "../riddle/card/language";
import { playRobberies } from "./race/robberies";
import { arePlaced, guessOf, type PartyTable, ranking } from "./table";
import { cardInWords, hopInWords, placeInWords, robbedInWords, roundInWords, verdictInWords } from "./words";

/** Seconds into the reveal at which the card has flipped. */
const FLIPPED = 0.9;

export function onNews(table: PartyTable, before: PartyTable | undefined, lines: StoryLine[]): void {
  const [view, was] = [table.play, before?.play];
  if (view.outcome) {
    const hop = view.hops.find(({ seat, end }) => seat === ranking(view)[0] && end === OUT);
    if (hop && was && !was.outcome && view.outcome.reason === "out") playDoor(table, hop.seat, hop.start);
    return;
  }
  const newRound = !!was && was.round !== view.round;
  if (newRound) skipMoments(); // The pieces are about to hop, and nothing may cover them.
  if (lines.some(({ kind }) => kind === "robbed")) playRobberies(table);
  if (lines.some(({ kind }) => kind === "overruled")) offerAllowedGuesses(table, before);
  if (newRound) playHops(table);
  if (newRound || was?.stage !== view.stage) beginStep(table);
  else if (was) goOn(table, was);
}

function offerAllowedGuesses(table: PartyTable, before?: PartyTable): void {
  const [now, was] = [table, before].map((each) => each?.view.host_view as EnigmaHostView | null);
  for (const { id, text, right, overruled } of now?.guesses ?? []) {
    const card = now?.cards[id];
    if (!text || !card || was?.guesses.find((guess) => guess.id === id)?.right === right) continue;
    if (right && overruled) offerToAdd(table, card, text);
    else withdrawOffer(table, card, text);
  }
}

function playHops({ play: { hops }, onTv }: PartyTable): void {
  if (hops.every(({ start, end }) => start === end)) return;
  const sounds = [1, 2, 3, 4].map((hop): [Sound, number] => ["hop", (hop * HOP_MS) / 1000]);
  // The pieces hop on the page itself, so there is no scene.
  playMoment({ name: "hop", ms: onTv ? 2000 : 1500, scene: null, sounds });
}

function beginStep(table: PartyTable): void {
  const view = table.play;
  const { seat, stage, actions } = view;
  const say = (...texts: string[]) => announceWithCard(view.riddle, texts);
  switch (stage) {
    case "ready":
      say(t("enigma.party.all.ready"));
      break;
    case "riddle":
      playDeal(table, roundInWords(view), seat);
      if (seat !== null) say(hopInWords(view, seat));
      if (seat !== null && arePlaced(view))
        say(t("enigma.party.standing", { place: placeInWords(view, seat), standing: standing(table, seat) }));
      say(roundInWords(view), ...cardInWords(view));
      break;
    case "reveal": {
      const right = seat === null ? view.reveal?.quickest.length : guessOf(view, seat)?.right;
      playSound(right ? "right" : "wrong", FLIPPED);
      say(...cardInWords(view).slice(1), seat === null ? "" : verdictInWords(view, seat));
      break;
    }
    case "swap":
      say(t(actions.length > 0 ? "enigma.party.you.swap" : "enigma.party.all.swap"));
      break;
    case "move":
      playSound("roll");
      if (seat !== null) say(robbedInWords(table, seat));
      if (actions.length > 0) say(rollInWords(view));
  }
}

function goOn({ play: view, onTv }: PartyTable, was: EnigmaPartyView): void {
  const { seat, acted } = view;
  if (acted.some((done, place) => done && !was.acted[place] && (onTv || place === seat))) playSound("hop");
  for (const text of cardInWords(view)) if (!cardInWords(was).includes(text)) announce(text);
  if (seat === null) return;
  if (acted[seat] && !was.acted[seat]) announce(t("enigma.party.locked"));
  if (verdictInWords(view, seat) !== verdictInWords(was, seat)) announce(verdictInWords(view, seat));
}
