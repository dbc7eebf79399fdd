// The deck that is dealt from, the cards that this tab has dealt, and how much of the open one shows.

import { batch, computed, signal } from "@preact/signals";
import { LANGUAGE } from "../../i18n/words";
import { api } from "../../net/api";
import type { Card, DealtCard } from "../../net/protocol";
import { store, stored } from "../../net/storage";

export interface Deck {
  level: NonNullable<Card["level"]>;
  /** The page's own, unless another was chosen. */
  lang: string | null;
  pack: string | null;
}

const CARDS_KEPT = 100;

export const deck = signal(stored<Deck>("dealer:deck", { level: "family", lang: null, pack: null }));
const dealt = signal(stored<DealtCard[]>("dealer:cards", [], "sessionStorage"));
const at = signal(stored("dealer:at", dealt.value.length - 1, "sessionStorage"));

export const openCard = computed((): DealtCard | undefined => dealt.value[at.value]);
export const canGoBack = computed(() => at.value > 0);
export const cluesShown = signal(0);
export const uncovered = signal(false);
/** The open card has come up before, so its deck has been gone through. */
export const isRepeat = computed(() =>
  dealt.value.slice(0, at.value).some((each) => identityOf(each) === identityOf(dealt.value[at.value])),
);

let latestTicket = 0;

const identityOf = ({ card }: DealtCard) =>
  card.id ?? [card.question, ...[...card.choices].sort()].join("\n");

function open(index: number, cards = dealt.value): void {
  batch(() => {
    dealt.value = cards;
    at.value = index;
    cluesShown.value = 0;
    uncovered.value = false;
  });
  store("dealer:cards", cards, "sessionStorage");
  store("dealer:at", index, "sessionStorage");
}

/** Deals a new card. A deck is taken up only once it has given one, and a late answer is dropped. */
export async function deal(from = deck.value): Promise<void> {
  const ticket = ++latestTicket;
  const card = await api<DealtCard>("riddles", { ...from, lang: from.lang ?? LANGUAGE });
  if (ticket !== latestTicket) return;
  deck.value = from;
  store("dealer:deck", from);
  const cards = [...dealt.value, card].slice(-CARDS_KEPT);
  open(cards.length - 1, cards);
}

export const goBack = (): void => open(at.value - 1);

export const goOn = (): unknown => (at.value < dealt.value.length - 1 ? open(at.value + 1) : deal());
