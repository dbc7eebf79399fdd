"""Dealing riddles with no table, for a game on a real board."""

import asyncio
from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.club.live.table_documents import TableDocuments
from clew.club.packs.kept import KeptPack, pack_that_had, packs_of
from clew.enigma.cards import RiddleOptions
from clew.game import RefereeContext
from clew.i18n import ENGLISH, Message
from clew.riddles.builtin import pack_languages
from clew.riddles.card import Card, CardLevel
from clew.riddles.choices import right_choices
from clew.server.web import as_json, club_of, json_body, require_player, spend


class Wanted(Struct, frozen=True):
    """The key of one of your packs, or else the level and language of a built-in card."""

    level: CardLevel = "family"
    lang: Annotated[str, Meta(max_length=16)] = ENGLISH
    pack: Annotated[str, Meta(max_length=64)] | None = None


class Decks(Struct, frozen=True):
    """What a player can deal from."""

    languages: tuple[str, ...]
    packs: list[KeptPack]


class DealtCard(Struct, frozen=True):
    """A whole card, for whoever reads it out."""

    card: Card
    lang: str | None
    pack_name: str | None  #: None for a built-in card.
    struck: tuple[int, ...]  #: The wrong choices that its clue strikes out, if it has no clues of its own.
    spelling_clue: Message | None
    right_choices: tuple[int, ...]


async def decks(request: Request) -> Response:
    return as_json(Decks(pack_languages(), await packs_of(club_of(request).store, require_player(request))))


async def deal(request: Request) -> Response:
    """Draws as a table of the player's would, so no card comes again, here or there, until all have."""
    store, player, wanted = club_of(request).store, require_player(request), await json_body(request, Wanted)
    spend(request, "costly jobs")
    options = RiddleOptions((wanted.level,))
    if wanted.pack is not None:
        options = RiddleOptions(pack=await pack_that_had(store, player, wanted.pack))
    documents = TableDocuments(store, player)
    context = RefereeContext(documents=documents, languages={0: wanted.lang})
    drawn = await asyncio.to_thread(options.deal, None, context, asked=0, players=1)
    await documents.commit()
    card = drawn.card
    name = options.pack.name if options.pack else None
    return as_json(DealtCard(card, drawn.lang, name, drawn.struck, card.spelling_clue, right_choices(card)))


routes = [Route("/api/riddles", decks), Route("/api/riddles", deal, methods=["POST"])]
