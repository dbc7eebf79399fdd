"""What can look wrong with a card, whichever format it came from."""

import re

from clew.i18n import Message, message
from clew.riddles.card import Card
from clew.riddles.packs.markup import has_picture

_NEEDS_CHOICES = re.compile(r"\b(?:which|who) (?:one )?of (?:these|the following)\b[^:?]*\?$", re.IGNORECASE)
_NAMES_LETTERS = re.compile(
    r"(?:both |only |options? )?[A-E](?:(?:, ?|,? (?:and|or|&) )[A-E])+(?: only)?\.?", re.I
)


def doubt_about(card: Card, raw_question: str) -> Message | None:
    """Why the host should look at a card, if they should. `raw_question` still has its markup."""
    if has_picture(raw_question):
        return message("pack.doubt.picture")
    if not card.choices and _NEEDS_CHOICES.search(card.question):
        return message("pack.doubt.needs-choices")
    if 0 < sum(bool(_NAMES_LETTERS.fullmatch(choice)) for choice in card.choices) < len(card.choices):
        return message("pack.doubt.names-letters")
    return None
