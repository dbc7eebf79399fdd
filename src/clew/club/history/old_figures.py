"""Adding figures to results that were stored without any, from the logs that are still there."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from clew.club.results import as_row, results_at, results_in_log
from clew.club.workers import OwnedWorkers
from clew.store import Store
from clew.table.views.results import Result

_TABLES_AT_ONCE = 10


async def add_figures(
    store: Store, workers: OwnedWorkers, tables: Collection[tuple[str, int]]
) -> tuple[int, int]:
    """Reads a few of these tables, by code and opening time. Gives how many, and how many are left."""
    lengths = await store.lengths([code for code, _ in tables])
    readable = sorted(table for table in tables if table[0] in lengths)
    now, later = readable[:_TABLES_AT_ONCE], readable[_TABLES_AT_ONCE:]
    for code, opened in now:
        stored, log = await results_at(store, code, opened), await store.read(code)
        await store.rewrite_results(list(map(as_row, await workers.run(_with_figures, stored, code, log))))
    return len(now), len(later)


def _with_figures(stored: Sequence[Result], code: str, log: Sequence[bytes]) -> list[Result]:
    """A result that the log does not give has empty figures, so that the log is not read for it again."""
    replayed = {result.key: result for result in results_in_log(code, log, last_written=0)}
    completed = []
    for result in stored:
        seats = zip(result.seats, replayed.get(result.key, result).seats, strict=True)
        filled = tuple(replace(seat, figures=again.figures or {}) for seat, again in seats)
        completed.append(replace(result, seats=filled))
    return completed
