"""The daily riddle: which card a day gets, its three guesses, and what a player may see of it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from random import Random, SystemRandom
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from clew.club.daily.results import DayResults, RiddleScore
from clew.club.documents import get_or_create
from clew.riddles.builtin import cards_in_all, pack_languages, versions_of
from clew.riddles.card import Card
from clew.store import Store

GUESSES = 3

_OWNER = "daily-riddles"


class DayRiddle(Struct, frozen=True):
    """A day's card, stored whole in every language, so that it stays as it was shown."""

    day: date
    id: str | None
    versions: dict[str, Card]
    format: Literal[1] = 1


class _Use(Struct, frozen=True):
    """The little of a `DayRiddle` that choosing the next card needs."""

    day: date
    id: str | None


class DailyRiddleView(Struct, frozen=True):
    """The riddle as one player may know it."""

    lang: str
    question: str
    clues: tuple[str, ...]  #: One for each miss.
    guesses: tuple[str, ...]
    guesses_left: int
    solved: bool
    answer: str | None  #: Only once it is over.


async def riddle_of(store: Store, day: date) -> DayRiddle:
    """A day's riddle, which whoever asks first has drawn at random."""

    async def draw() -> DayRiddle:
        uses = [msgspec.json.decode(each, type=_Use) for each in (await store.documents(_OWNER, "")).values()]
        languages = pack_languages()
        card = next_card(cards_in_all(languages), {use.day: use.id for use in uses}, day, SystemRandom())
        return DayRiddle(day, card.id, versions_of(card, languages))

    return await get_or_create(store, _OWNER, str(day), DayRiddle, draw)


def next_card(cards: Sequence[Card], used: Mapping[date, str | None], day: date, rng: Random) -> Card:
    """One of the least used cards. As a new round begins, those of the last half round are held back."""
    uses = Counter(used.values())
    recent = {card_id for other, card_id in used.items() if abs((other - day).days) <= len(cards) // 2}
    return min(cards, key=lambda card: (card.id in recent, uses[card.id], rng.random()))


def after_guess(results: DayResults, guess: str, right: bool) -> DayResults:
    """A player's day after a guess. One that was made before, as by a double tap, costs nothing."""
    if results.scores.riddle or guess.casefold() in map(str.casefold, results.guesses):
        return results
    results = replace(results, guesses=(*results.guesses, guess))
    made = len(results.guesses)
    return results.scored(riddle=RiddleScore(right, made)) if right or made >= GUESSES else results


def after_giving_up(results: DayResults) -> DayResults:
    """A player's day once they have asked for the answer."""
    return results.scored(riddle=RiddleScore(False, len(results.guesses)))


def riddle_view(riddle: DayRiddle, lang: str, results: DayResults) -> DailyRiddleView | None:
    """What a player may know of the riddle, or None if it does not exist in that language."""
    if not (card := riddle.versions.get(lang)):
        return None
    score, guesses = results.scores.riddle, results.guesses
    solved = bool(score and score.solved)
    return DailyRiddleView(
        lang=lang,
        question=card.question,
        clues=card.clues_to_give[: len(guesses) - solved],
        guesses=guesses,
        guesses_left=0 if score else GUESSES - len(guesses),
        solved=solved,
        answer=card.answer if score else None,
    )
