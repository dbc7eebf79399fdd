"""Prometheus metrics, on a port of their own. None of them names a player or a table."""

from collections.abc import Iterator
from contextlib import contextmanager

from prometheus_client import CollectorRegistry, ProcessCollector, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric, SummaryMetricFamily
from prometheus_client.registry import Collector

from clew.club.club import Club
from clew.errors import ClewError
from clew.server.limits import RATES, Limits


class _Figures(Collector):
    """Reads the server's counts when they are asked for, so a move pays nothing for them."""

    def __init__(self, club: Club, limits: Limits) -> None:
        self._club, self._limits = club, limits

    def collect(self) -> Iterator[Metric]:
        club, totals = self._club, self._club.store.totals
        yield GaugeMetricFamily("clew_tables", "Tables in memory.", len(club.live_tables))
        yield GaugeMetricFamily("clew_sockets", "Open sockets.", self._limits.open_sockets)
        yield GaugeMetricFamily("clew_database_up", "1 if the database can be written.", not club.store_error)
        yield GaugeMetricFamily("clew_database_bytes", "The database's size.", club.store.quota.used)
        yield CounterMetricFamily("clew_entries", "Log entries committed.", totals.entries)
        yield SummaryMetricFamily("clew_commit_seconds", "Time in commits.", totals.commits, totals.seconds)
        refusals = CounterMetricFamily("clew_refusals", "Requests past a rate.", labels=["rate"])
        for kind in RATES.keys() - {"messages"}:  # Those are slowed, not refused.
            refusals.add_metric([kind.replace(" ", "_")], self._limits.refusals[kind])
        yield refusals


@contextmanager
def serving_metrics(club: Club, limits: Limits, host: str, port: int) -> Iterator[None]:
    """Serves them from a thread, for as long as this is open."""
    registry = CollectorRegistry()
    registry.register(_Figures(club, limits))
    ProcessCollector(registry=registry)
    try:
        server, _ = start_http_server(port, host, registry)
    except OSError as error:
        raise ClewError("network.cannot-listen", host=host, port=port, cause=error.strerror) from None
    with server:
        try:
            yield
        finally:
            server.shutdown()
