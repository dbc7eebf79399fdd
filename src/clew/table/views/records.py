"""Extracts one finished game's record from a table's log."""

from collections.abc import Iterable

from msgspec.structs import replace

from clew.errors import IllegalError
from clew.game import STOPPED, Event, Fact, Highlights
from clew.games import Record, record_of
from clew.table.entries import Entry, Played, decode_entry
from clew.table.state import Table


def finished_game(log: Iterable[bytes], began: int) -> Record:
    """The record of the game that began with an entry. An unfinished game is refused: it has secrets."""
    table, facts = Table(""), []
    for entry in map(decode_entry, log):
        table = table.after(entry)
        if table.match is None or table.began != began:
            continue
        facts += facts_in(entry)
        if table.match.outcome and table.match.position:
            return record_at(table, facts)
    raise IllegalError("record.not-finished")


def facts_in(entry: Entry) -> list[Fact]:
    """The facts of the game that an entry holds."""
    return [fact for change in entry.changes if isinstance(change, Played) for fact in change.facts]


def record_at(table: Table, facts: Iterable[Fact]) -> Record:
    """The record so far of a table's game, from all of its facts. The game must have a position."""
    assert table.match is not None
    return replace(
        record_of(table.game, table.match.position, facts, [seat.name for seat in table.lineup]),
        creatures=[seat.creature for seat in table.lineup],
        stopped=table.match.outcome == STOPPED or None,
    )


def highlights_of(log: Iterable[bytes], began: int) -> Highlights:
    """The highlights of the finished game that began with an entry."""
    record = finished_game(log, began)
    return record.rules.highlights(list(record.positions()), list(map(Event.parse, record.events)))
