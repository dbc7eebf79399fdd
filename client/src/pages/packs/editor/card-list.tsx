// A pack's cards, to page through and search. A tap on one opens it.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Icon } from "../../../art/art";
import { number as inFigures } from "../../../i18n/formats";
import { t } from "../../../i18n/words";
import type { Card } from "../../../net/protocol";
import { Button } from "../../../ui/controls/button";
import { Toggle } from "../../../ui/controls/fields";
import { toast } from "../../../ui/toast";
import type { Draft, Listed } from "../drafts/draft";
import { fieldsOf } from "./card-fields";
import { openCard } from "./card-form";
import { usePages } from "./pages";

const CARDS_A_PAGE = 20;
const FEWEST_TO_SEARCH = 6;

const searchable = new WeakMap<Card, string>();
const withoutAccents = (text: string) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/** The cards that hold every word, or that have it as their number. */
function matching(cards: Listed[], search: string): Listed[] {
  const words = withoutAccents(search).split(/\s+/).filter(Boolean);
  if (words.length === 0) return cards;
  const found = cards.filter(({ card, number }) => {
    const { question, answer, also, clues, choices } = card;
    const text = searchable.get(card) ?? withoutAccents([question, answer, also, clues, choices].join("\n"));
    searchable.set(card, text);
    return number !== Number(search) && words.every((word) => text.includes(word));
  });
  return [...cards.filter(({ number }) => number === Number(search)), ...found];
}

export function CardList({ draft }: { draft: Draft }) {
  const cards = draft.listed.value;
  const [search, setSearch] = useState("");
  const [onlyDoubts, setOnlyDoubts] = useState(false);
  const doubtful = useMemo(() => cards.filter(({ doubt }) => doubt), [cards]);
  const among = onlyDoubts && doubtful.length > 0 ? doubtful : cards;
  const found = useMemo(() => matching(among, search), [among, search]);
  const list = useRef<HTMLOListElement>(null);
  const { shown, pager, setPage } = usePages(found, CARDS_A_PAGE, t("packs.card-list"), () => {
    list.current?.querySelector("button")?.focus({ preventScroll: true });
    list.current?.scrollIntoView();
  });
  useEffect(() => setPage(0), [search, onlyDoubts]);

  const rows = draft.rows.value.length;
  const rowsBefore = useRef(rows);
  useEffect(() => {
    if (rows > rowsBefore.current) setPage(Math.floor(found.length / CARDS_A_PAGE)); // To the new card.
    rowsBefore.current = rows;
  }, [rows]);

  return (
    <>
      {doubtful.length > 0 && (
        <div class="pack-doubts">
          <Toggle
            label={t("packs.only-doubts", { cards: doubtful.length })}
            value={onlyDoubts}
            onChange={setOnlyDoubts}
          />
        </div>
      )}
      {(cards.length >= FEWEST_TO_SEARCH || search) && (
        <input
          type="search"
          dir="auto"
          aria-label={t("packs.search")}
          placeholder={t("packs.search")}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <p class={search ? "note" : "unseen"} aria-live="polite">
        {search && t("packs.found", { cards: found.length, skipped: 0 })}
      </p>
      <ol ref={list} class="bare-list pack-cards" aria-label={t("packs.card-list")}>
        {shown.map((entry, index) => (
          <Row key={index} draft={draft} {...entry} />
        ))}
      </ol>
      {pager}
    </>
  );
}

function Row({ draft, row, number, card, doubt }: Listed & { draft: Draft }) {
  const { answer, choices } = fieldsOf(card);
  const drop = () => {
    const edit = { row, card: null };
    draft.edit(edit);
    toast(t("packs.dropped", { number }), () => draft.takeBack(edit));
  };
  return (
    <li>
      <button type="button" class="pack-card" onClick={() => openCard(draft, row, card)}>
        <small>{inFigures(number)}</small>{" "}
        <span class="asks" dir="auto">
          {card.question}
        </span>{" "}
        <span class="answers" dir="auto">
          {(choices.length > 0 ? choices : [{ text: answer, right: true }]).map(
            ({ text, right }, index) =>
              text &&
              (right ? (
                <b key={index}>
                  {choices.length > 0 && <Icon name="check" />}
                  {text}{" "}
                </b>
              ) : (
                <span key={index}>{text} </span>
              )),
          )}
          {choices.length === 0 && card.also.map((text) => <span key={text}>{text} </span>)}
        </span>
        {doubt && (
          <span class="doubt">
            <Icon name="flag" />
            {doubt}
          </span>
        )}
      </button>
      <Button look="quiet" icon="trash" label={t("packs.drop", { number })} onPress={drop} />
    </li>
  );
}
