"""Enigma in a review: what each event was, the costliest choices, and how much was luck."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from rich.text import Text

from clew.enigma.boards.movement import OUT
from clew.enigma.classic.view import View
from clew.game import Event
from clew.i18n import say
from clew.terminal.enigma.log import board_name
from clew.terminal.layout import heading, table_row
from clew.terminal.review import Chart, Review
from clew.terminal.theme import FAINT

if TYPE_CHECKING:
    from clew.enigma.analysis import review


class EnigmaReview(Review[View]):
    """Words the solver's commentary on a game."""

    die_sides = 6
    commentary: "review.Review | None"

    def event_sentences(self, step: int, event: Event) -> list[str]:
        name = self.names[event.seat]
        if event.verb == "move" and event.value == OUT:
            return [say("review.enigma.out", name=name)]
        if event.verb != "swap":
            return [say(f"review.enigma.{event.verb}", name=name, square=event.value)]
        before = self.view(step - 1)
        board = board_name(before, int(event.value or 0))
        holders = [self.names[seat] for seat, piece in enumerate(before.pieces) if piece.board == event.value]
        if holders:
            return [say("review.enigma.swap", name=name, board=board, holders=holders)]
        return [say("review.enigma.swap-spare", name=name, board=board)]

    def remarks(self, step: int, seat: int) -> list[str]:
        if not (found := self.commentary):
            return []
        mistakes = (mistake for mistake in found.costliest if mistake.event + 1 == step)
        return [
            *(say("review.enigma.better", **self._choice(mistake.better)) for mistake in mistakes),
            say(f"review.enigma.figure-{found.measure}", value=found.values[step][seat]),
        ]

    def chart(self) -> Chart | None:
        if not (found := self.commentary):
            return None
        most = max(1, *map(max, found.values))
        marks = [mistake.event + 1 for mistake in found.costliest]
        return Chart(say(f"review.enigma.chart-{found.measure}"), found.values, most, marks)

    def findings(self) -> list[Text]:
        if not (found := self.commentary):
            return []
        lines = [heading(say("review.enigma.costliest"))]
        for mistake in found.costliest:
            where = say("review.position", step=mistake.event + 1, steps=self.last_step)
            cost = say(f"review.enigma.cost-{found.measure}", cost=mistake.cost)
            chose = say("review.enigma.chose", name=self.names[mistake.seat], **self._choice(mistake.chosen))
            better = say("review.enigma.better", **self._choice(mistake.better))
            lines += [Text(f"{where} · {cost}", FAINT), Text(f"  {chose} {better}")]
        if not found.costliest:
            lines.append(Text(say("review.enigma.flawless")))
        lines.append(heading(say("review.enigma.account")))
        for seat, name in enumerate(self.names):
            lines += [Text(say(f"review.enigma.account-{found.measure}", name=name), "bold")]
            lines += [*_account(found, seat), Text()]
        key = "review.enigma.assuming-clues" if found.with_clue else "review.enigma.assuming"
        return [*lines, Text(say(key, solve=found.solve, withClue=found.with_clue), FAINT)]

    def _choice(self, text: str) -> dict[str, str]:
        """An event of a record, such as "0 swap 2", as the arguments of a message."""
        _, verb, value = Event.parse(text)
        if verb == "swap":
            return {"verb": verb, "what": board_name(self.view(0), int(value or 0))}
        return {"verb": OUT if value == OUT else verb, "what": str(value)}


def _account(found: "review.Review", seat: int) -> list[Text]:
    """A seat's first figure, what each cause added to it, and its last."""
    by_chance = found.measure == "chance"
    gains = {"luck": found.luck[seat], "choices": -found.mistakes[seat]}
    if by_chance:
        gains |= {"others-luck": found.others_luck[seat], "others-choices": found.others_choices[seat]}
    else:
        gains = {"turns": found.turns_ended[seat], **gains, "swaps": found.others_choices[seat]}
    scale = 1000 if by_chance else 10  # The last digit that is shown.
    rare = {"blocking": found.blocking[seat], "resignation": found.resignation[seat]}
    gains |= {cause: gain for cause, gain in rare.items() if round(gain * scale)}
    start, end = (round(scale * found.values[step][seat]) for step in (0, -1))
    # A gain raises a chance, but lowers the turns to go.
    exact = {cause: gain * (scale if by_chance else -scale) for cause, gain in gains.items()}
    rows = {"start": start, **_rounded_to_sum(exact, end - start), "end": end}
    return [
        table_row(
            say(f"review.enigma.part-{part}"),
            [say(f"terminal.enigma.review.{found.measure}", value=amount / scale, change=part in gains)],
        )
        for part, amount in rows.items()
    ]


def _rounded_to_sum(exact: Mapping[str, float], total: int) -> dict[str, int]:
    """Whole numbers, as near to these as can be with that sum. One that is whole already changes last.

    >>> _rounded_to_sum({"luck": 1.4, "choices": 0.0, "swaps": 2.3}, 4)
    {'luck': 2, 'choices': 0, 'swaps': 2}
    """
    rounded = {part: round(value) for part, value in exact.items()}
    inexact = [part for part in exact if abs(exact[part] - rounded[part]) > 1e-6] or list(exact)
    while short := total - sum(rounded.values()):
        sign = 1 if short > 0 else -1
        claims = {part: sign * (exact[part] - rounded[part]) for part in inexact}
        rounded[max(claims, key=claims.__getitem__)] += sign
    return rounded
