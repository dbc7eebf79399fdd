"""The packs that come with Clew: one file of JSON Lines for each language."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files

from clew.errors import MalformedError
from clew.i18n import ENGLISH, excerpt
from clew.riddles.card import Card, read_cards

_FOLDER = files(__package__) / "builtin_cards"


def builtin_pack(lang: str = ENGLISH) -> tuple[Card, ...]:
    """Every built-in card of a language, such as "es" or "pt-BR". Raises `MalformedError` if it has none."""
    code = re.split("[-_.]", lang.strip().lower())[0]
    if code not in pack_languages():
        raise MalformedError("riddle.no-pack", lang=excerpt(lang), languages=pack_languages())
    return _read(code)


@cache
def pack_languages() -> tuple[str, ...]:
    """The code of each language that has a pack."""
    return tuple(sorted(file.name[:-6] for file in _FOLDER.iterdir() if file.name.endswith(".jsonl")))


def pack_language(wanted: str | None) -> str:
    """The language in which someone gets the built-in cards: their own if it has a pack, or else English."""
    return wanted if wanted is not None and wanted in pack_languages() else ENGLISH


@cache
def originals() -> Mapping[str | None, Card]:
    """By id, the version that stands for a card in every language: the English one, if there is one.

    Decks hold these, so a card is seen under one key, which is the one that release 1.0 stored.
    """
    return {card.id: card for lang in (*pack_languages(), ENGLISH) for card in _read(lang)}


def cards_in_all(languages: Iterable[str]) -> list[Card]:
    """The originals of the cards that all these languages have."""
    packs = [_by_id(lang) for lang in languages]
    return [card for card in originals().values() if all(card.id in pack for pack in packs)]


def versions_of(card: Card, languages: Iterable[str]) -> dict[str, Card]:
    """One of the `originals` in each of these languages that has it. Any other card has no versions."""
    if originals().get(card.id) is not card:
        return {}
    return {lang: _by_id(lang)[card.id] for lang in languages if card.id in _by_id(lang)}


@cache
def _read(lang: str) -> tuple[Card, ...]:
    return tuple(read_cards((_FOLDER / f"{lang}.jsonl").read_bytes()))


@cache
def _by_id(lang: str) -> Mapping[str | None, Card]:
    return {card.id: card for card in _read(lang)}
