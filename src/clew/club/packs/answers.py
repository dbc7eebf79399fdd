"""Adding a guess that was allowed at a table to the host's own card."""

from collections.abc import Sequence

from clew.club.documents import EVERYONE, update
from clew.club.errors import MissingError
from clew.club.packs.kept import KeptPack, key_at, packs_of
from clew.errors import IllegalError
from clew.riddles.added_answers import (
    AddedAnswers,
    added_answers_key,
    read_added_answers,
    with_added_answers,
    with_answers,
)
from clew.riddles.card import Card
from clew.riddles.packs.limits import MOST_ALSO
from clew.riddles.paged_pack import card_on_page, page_key_of
from clew.store import Store
from clew.table.entries import Player
from clew.table.state import Table


async def own_card(store: Store, player: Player, table: Table, asked: Card) -> tuple[KeptPack, Card] | None:
    """The card that asks the same in the pack that a table plays, if the player keeps that pack."""
    for pack in await packs_of(store, player):
        if key_at(table) in pack.keys:
            page = await store.document(EVERYONE, page_key_of(pack.document_key, asked))
            if page and (card := card_on_page(page, asked)):
                return pack, card
    return None


async def add_answers(
    store: Store, player: Player, table: Table, asked: Card, answers: Sequence[str]
) -> None:
    """Adds answers to a card: in the kept pack, and in the table's if that is from before an edit."""
    found = await own_card(store, player, table, asked)
    if found is None:
        raise MissingError("saved.no-such-card")
    pack, card = found

    def extended(added: AddedAnswers) -> AddedAnswers:
        also = with_answers(with_added_answers(card, added), answers).also
        if len(also) > MOST_ALSO:
            raise IllegalError("saved.too-many-answers", most=MOST_ALSO)
        return {**added, card.key: also}

    for key in filter(None, dict.fromkeys([pack.key, key_at(table)])):
        await update(store, player, added_answers_key(key), read_added_answers, extended)
