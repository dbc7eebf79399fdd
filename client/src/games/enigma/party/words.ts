// A party of Enigma in sentences: its rules, its story, its ending, and how a step went for one seat.

import { t } from "../../../i18n/words";
import type { EnigmaOptions, EnigmaPartyView, StoryLine } from "../../../net/protocol";
import type { Table } from "../../../pages/table/table";
import { boardName } from "../board/paint";
import { OUT } from "../board/squares";
import { inOwnLanguage } from "../riddle/card/language";
import { choicesInWords, clueInWords } from "../riddle/words";
import { guessOf, type PartyTable, ranking, robberiesOf } from "./table";

export function rules(table: Table): string[] {
  const options = table.view.lobby?.options as EnigmaOptions | undefined;
  const { rows, rounds } = options ?? (table.play as EnigmaPartyView);
  return [
    t("enigma.party.rules.aim", { rows }),
    t("enigma.party.rules.riddle"),
    t("enigma.party.rules.swap"),
    t("enigma.party.rules.rob"),
    t("enigma.party.rules.move"),
    t("enigma.party.rules.clue"),
    t("enigma.party.rules.clock"),
    rounds === null || options?.play_on
      ? t("enigma.party.rules.play-on")
      : t("enigma.party.rules.end", { rounds }),
    t("enigma.party.rules.ours"),
  ];
}

interface Details {
  round: number;
  right: number;
  of: number;
  victim: number;
  took: number;
  seats: number[];
}

export function told(table: PartyTable, { kind, seat, details }: StoryLine): string {
  const { round, right, of, victim, took, seats } = (details ?? {}) as unknown as Details;
  switch (kind) {
    case "answered":
      return t("enigma.party.told.answered", { round, right, of });
    case "overruled":
      return t("enigma.party.told.overruled", {
        right: !!right,
        name: table.name(seat),
        others: seats.length - 1,
      });
    case "robbed": {
      const taking = { ...table.who(seat), board: boardName(table.play.boards, took) };
      return table.isYou(victim)
        ? t("enigma.told.swap-yours", { ...taking, alone: true, partner: "" })
        : t("enigma.told.swap", { ...taking, losers: table.name(victim) });
    }
    case "out":
    case "joined":
      return t(`enigma.party.told.${kind}`, table.who(seat));
    default:
      return "";
  }
}

export function ending(table: PartyTable) {
  const { outcome, pieces, round } = table.play;
  const { winners = [], reason } = outcome ?? {};
  const [first, second] = ranking(table.play);
  const [best, next] = [pieces[first], pieces[second]];
  const together = best.square === OUT && next.out_in === best.out_in;
  const why =
    reason === "time" || reason === "cards" || reason === "minutes"
      ? t(`enigma.party.ending.${reason}`)
      : reason === "rounds"
        ? t("enigma.party.ending.rounds", { round })
        : together
          ? t("enigma.party.ending.together", {
              by: winners.length !== 1 ? "nothing" : best.solved > next.solved ? "riddles" : "time",
            })
          : t("enigma.ending.why", table.who(first));
  if (winners.length < 2) return { why };
  return { why, headline: t("enigma.party.ending.shared", { count: winners.length }) };
}

export const roundInWords = ({ round, rounds }: EnigmaPartyView): string =>
  round === rounds ? t("enigma.party.last-round") : t("enigma.party.round", { round });

export const placeInWords = ({ places }: EnigmaPartyView, seat: number): string =>
  t("enigma.party.place", { place: places[seat], of: places.length });

/** The card as a screen reader hears it, while it is the thing to think about. */
export function cardInWords(view: EnigmaPartyView): string[] {
  if (!view.riddle || !["riddle", "reveal"].includes(view.stage)) return [];
  const riddle = inOwnLanguage(view.riddle);
  const { question, answer } = riddle;
  return answer === null
    ? [question, ...choicesInWords(riddle), clueInWords(riddle)].filter(Boolean)
    : [question, t("enigma.told.answer", { answer })];
}

export function verdictInWords(view: EnigmaPartyView, seat: number): string {
  const guess = guessOf(view, seat);
  return guess ? t(guess.right ? "enigma.moment.right" : "enigma.moment.wrong") : t("enigma.party.no-guess");
}

/** What was done to a seat in the latest swaps, if anything. */
export function robbedInWords(table: PartyTable, seat: number): string {
  const robbery = robberiesOf(table.play).find(({ victim }) => victim === seat);
  if (!robbery) return "";
  const [lost, got] = [robbery.took, robbery.left_with].map((index) => boardName(table.play.boards, index));
  if (robbery.took === robbery.left_with)
    return t("enigma.party.you.left-on", { thief: table.name(robbery.seat), board: lost });
  return t("enigma.play.robbed", {
    ...table.who(seat),
    thief: table.name(robbery.seat),
    partner: false,
    lost,
    got,
  });
}

/** A seat's latest move, if it had one. */
export function hopInWords({ hops }: EnigmaPartyView, seat: number): string {
  const hop = hops.find((each) => each.seat === seat);
  if (!hop) return "";
  return t("enigma.party.hopped", {
    square: hop.end,
    how: hop.end === hop.start ? "stayed" : hop.by_clock ? "clock" : "chosen",
  });
}
