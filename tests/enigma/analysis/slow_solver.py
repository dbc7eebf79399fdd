"""Two-player Enigma solved the plain way, with dictionaries and nothing but the rules."""

from functools import cache
from itertools import permutations, product
from statistics import fmean

from msgspec.structs import replace


def slow_odds(start, squares, solve, with_clue):
    """Seat 0's chance at every stage of every turn on these squares, from which no track leads away."""
    turns = [
        replace(start, squares=both, holds=holds, turn=turn)
        for both, holds, turn in product(product(squares, repeat=2), permutations(range(3), 2), (0, 1))
    ]

    @cache
    def onward(position):
        return {
            (event.verb, event.value): replace(position.apply(event), turns_ended=0)
            for event in position.legal()
        }

    def after(position):
        if position.outcome:
            return float(position.outcome.winners == (0,))
        return known[position] if position.stage == "choose" else chance(position)

    def chance(position):
        values = {event: after(then) for event, then in onward(position).items()}
        if position.stage == "riddle":
            right, miss = (with_clue, "wrong") if position.clued else (solve, "clue")
            found[position] = right * values["right", None] + (1 - right) * values[miss, None]
        else:
            faces = [value for (verb, _), value in values.items() if verb == "roll"]
            choices = [value for (verb, _), value in values.items() if verb != "roll"]
            found[position] = (min if position.turn else max)(choices + ([fmean(faces)] if faces else []))
        return found[position]

    known, found, change = dict.fromkeys(turns, 0.5), {}, 1
    while change > 1e-5:
        change = 0
        for position in turns:
            old, known[position] = known[position], chance(position)
            change = max(change, abs(known[position] - old))
    return found
