"""The few kinds of document that are added together when two players join. Every other kind just moves."""

from collections import ChainMap
from collections.abc import Mapping

import msgspec
from msgspec.structs import replace

from clew.club.daily.results import DAYS_PREFIX, combined_day
from clew.club.packs.kept import KeptPack
from clew.club.packs.links import forwarded_key
from clew.riddles.added_answers import added_answers_key, read_added_answers
from clew.riddles.seen import SEEN_CARDS_KEY, SeenCards


def combine(ours: Mapping[str, bytes], theirs: Mapping[str, bytes]) -> dict[str, bytes]:
    """The documents that must hold something of both players', by key."""
    combined: dict[str, bytes] = {}
    for key in ours.keys() & theirs.keys():
        if key == SEEN_CARDS_KEY:
            SeenCards(ChainMap(combined, dict(ours))).include(SeenCards(dict(theirs)))
        elif key.startswith(added_answers_key("")):
            combined[key] = _added_answers(ours[key], theirs[key])
        elif key.startswith("packs/"):
            combined |= _pack(key, ours[key], theirs[key])
        elif key.startswith(DAYS_PREFIX):
            combined[key] = combined_day(ours[key], theirs[key])
    return combined


def _added_answers(ours: bytes, theirs: bytes) -> bytes:
    one, other = read_added_answers(ours), read_added_answers(theirs)
    return msgspec.json.encode(
        {card: list(dict.fromkeys([*one.get(card, ()), *other.get(card, ())])) for card in {**one, **other}}
    )


def _pack(key: str, ours: bytes, theirs: bytes) -> dict[str, bytes]:
    """The same cards, kept by both, are listed once. If both had shared them, one link leads to the other."""
    one, other = (msgspec.json.decode(body, type=KeptPack) for body in (ours, theirs))
    earlier = tuple(dict.fromkeys(one.earlier + other.earlier))
    links = {forwarded_key(other.link): one.link.encode()} if one.link and other.link else {}
    return {key: msgspec.json.encode(replace(one, link=one.link or other.link, earlier=earlier)), **links}
