"""What a notice says. It holds only what anyone who watches the table may know."""

import msgspec

from clew.club.notices.owed import Notice
from clew.i18n import say, speaking
from clew.table.state import Table

_MOST_NAMES = 3


def payload(notice: Notice, table: Table, lang: str) -> bytes:
    """The message for the service worker, whose ``page`` is what a tap opens."""
    others = [seat.name for seat in table.lineup if seat.player != notice.player]
    with speaking(lang):
        game = say(f"games.{table.settings.game}.name")
        if 0 < len(others) <= _MOST_NAMES and not table.settings.classroom:
            body = say("notice.game-with", game=game, names=others)
        else:
            body = say("notice.game-at", game=game, table=table.code)
        return msgspec.json.encode(
            {"title": _title(notice, table), "body": body, "lang": lang, "page": table.code}
        )


def _title(notice: Notice, table: Table) -> str:
    if notice.kind == "claim":
        return say("notice.claim")
    if notice.kind == "turn":
        return say("notice.party") if table.step_clock else say("notice.turn")
    outcome = table.match.outcome if table.match else None
    won = outcome and any(table.seats[place].player == notice.player for place in outcome.winners)
    return say("notice.won") if won else say("notice.over")
