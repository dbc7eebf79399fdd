// A card in this screen's language, and text that is marked with the card's.

import { LANGUAGE } from "../../../../i18n/languages";
import type { StoryLine, Version } from "../../../../net/protocol";
import { announce } from "../../../../ui/announce";
import { detailsOf, type EnigmaTable } from "../../table";

interface InLanguages {
  lang: string | null;
  versions: Version[];
}

/** A seat is sent its own version. A screen with none has the page's if the table does, or else the host's. */
export function inOwnLanguage<R extends InLanguages>(riddle: R): R {
  return { ...riddle, ...riddle.versions.find(({ lang }) => lang === LANGUAGE) };
}

/** The card of a line that settles a riddle. A bot's has no text. */
export function settledCard({ lineup }: Pick<EnigmaTable, "lineup">, line: StoryLine) {
  const { question = "", answer = "", lang = null, versions = [] } = detailsOf("verdict", line);
  const seat = lineup[line.seat]?.yours ? lineup[line.seat] : lineup.find(({ yours }) => yours);
  const own = versions.find((each) => each.lang === (seat ? seat.lang : LANGUAGE));
  const shown = own ?? (seat ? undefined : versions[0]) ?? { question, answer, lang };
  return { question: shown.question, answer: shown.answer ?? "", lang: shown.lang };
}

interface QuotingProps {
  sentence: string;
  /** The part of the sentence that comes from a card. */
  quote: string | null;
  lang: string | null;
}

export function Quoting({ sentence, quote, lang }: QuotingProps) {
  const at = quote && lang ? sentence.lastIndexOf(quote) : -1;
  if (!quote || at < 0) return <>{sentence}</>;
  return (
    <>
      {sentence.slice(0, at)}
      <bdi lang={lang ?? undefined}>{quote}</bdi>
      {sentence.slice(at + quote.length)}
    </>
  );
}

/** Has a screen reader say each text. One that is the card's question is said in the card's language. */
export function announceWithCard(riddle: (InLanguages & { question: string }) | null, texts: string[]): void {
  const card = riddle && inOwnLanguage(riddle);
  for (const text of texts) if (text) announce(text, text === card?.question ? card.lang : null);
}
