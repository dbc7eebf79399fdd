"""Most of a view is as it was a move ago: the story, the boards, a maze. That much is not encoded again."""

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from clew.table.view import TableView

_encode = msgspec.json.Encoder().encode


class Packer:
    """Remembers the bulky parts of one screen's last view, each with its JSON."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[object, Raw]] = {}

    def packed(self, view: TableView) -> TableView:
        """A view that encodes to the same JSON, more quickly. It is good for nothing else."""
        if view.play is None:
            return view
        parts = {}
        for name in view.play.bulky:
            part, last = getattr(view.play, name), self._last.get(name)
            if last is None or last[0] != part:
                last = self._last[name] = part, Raw(_encode(part))
            parts[name] = last[1]
        return replace(view, play=replace(view.play, **parts))
