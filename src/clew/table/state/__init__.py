"""The state of a table, which is built by replaying the entries of its log."""

from clew.table.state.prompts import Prompt
from clew.table.state.table import MOST_SEATS, Table, read_fact, replayed

__all__ = ["MOST_SEATS", "Prompt", "Table", "read_fact", "replayed"]
