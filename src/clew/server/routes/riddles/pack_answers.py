"""The route by which a host adds a guess that they allowed to their own card."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.club.packs.answers import add_answers, own_card
from clew.enigma.guesses import LONGEST_TEXT
from clew.riddles.card import Card
from clew.server.web import as_json, club_of, json_body, require_player, table_of
from clew.text import one_line


class NewAnswers(Struct, frozen=True):
    """More answers for the card that has a question and these choices, in any order."""

    question: str
    choices: tuple[str, ...] = ()
    answers: Annotated[list[Annotated[str, Meta(max_length=LONGEST_TEXT)]], Meta(max_length=100)] = []

    @property
    def asked(self) -> Card:
        """As much of the card as identifies it."""
        return Card(self.question, "", choices=self.choices)


async def card(request: Request) -> Response:
    """Whether a question is that of a card in the player's own pack, which the table plays."""
    store, player, table = club_of(request).store, require_player(request), (await table_of(request)).table
    asked = (await json_body(request, NewAnswers)).asked
    return as_json({"own": await own_card(store, player, table, asked) is not None})


async def answers(request: Request) -> Response:
    store, player, table = club_of(request).store, require_player(request), (await table_of(request)).table
    new = await json_body(request, NewAnswers)
    await add_answers(store, player, table, new.asked, list(filter(None, map(one_line, new.answers))))
    return as_json({})


routes = [
    Route("/api/tables/{code}/own-card", card, methods=["POST"]),
    Route("/api/tables/{code}/own-card/answers", answers, methods=["POST"]),
]
