"""Turning an entry into what the store commits: its body, the table's summary and members, and any result."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from clew.club.results import as_row
from clew.store import Append, DocumentWrite
from clew.table.entries import Entry, encode_entry
from clew.table.handlers.steps import next_due
from clew.table.state import Table
from clew.table.views.results import result_of
from clew.table.views.summary import Summary, members_of, summary_of

#: A summary that has not changed is written again after this long, to show that its table is in use.
_MS_OF_A_SUMMARY = 60_000

_encode = msgspec.json.Encoder().encode


class LogEnd(NamedTuple):
    """What this process knows the store to hold at the end of a log."""

    body: bytes | None = None  #: Of the last entry.
    summary: tuple[Summary, int | None, int] | None = None  #: With its due time and minute. None if unknown.


def as_append(
    entry: Entry,
    before: Table,
    after: Table,
    end: LogEnd,
    documents: Sequence[DocumentWrite] = (),
) -> tuple[Append, LogEnd]:
    """The entry as the store takes it, and the end of the log once it is committed."""
    people_changed = after.seats is not before.seats or after.host != before.host
    result = None if after.playing else result_of(before, after, int(time.time()))
    summary, due = summary_of(after), next_due(after)
    new_end = LogEnd(body := encode_entry(entry), (summary, due, entry.at // _MS_OF_A_SUMMARY))
    append = Append(
        log=after.code,
        number=before.length,
        body=body,
        previous=end.body,
        due=due,
        summary=None if new_end.summary == end.summary else _encode(summary),
        closed=after.is_practice or (summary.stage == "over" and not summary.applications),
        members=members_of(after) if people_changed and members_of(after) != members_of(before) else None,
        documents=documents,
        result=as_row(result) if result else None,
    )
    return append, new_end
