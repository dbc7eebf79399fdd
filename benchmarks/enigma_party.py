"""Is a party of Enigma fun? Its length, how busy its players are, and what skill and dull habits are worth.

A step lasts until its slowest player acts or the clock runs out. *Acting* is the share of the game that a
player spends on their own riddle, board or move. It leaves out waiting, watching, and a move with no choice.

Run ``python benchmarks/enigma_party.py [PART] [SCALE]``. The parts are pace, skill, habits and bots. A scale
of 0.1 plays a tenth of the games. The players are models, and the seconds below are assumed, not observed.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from clew.enigma.boards.movement import OUT
from clew.enigma.bots.party import BOTS, Greedy
from clew.enigma.game import Enigma, EnigmaParty
from clew.enigma.party.facts import Guessed, TookClue
from clew.enigma.party.referee import Match
from clew.enigma.party.view import View
from clew.game import Action, RefereeContext
from clew.grid import locate
from clew.lab.simulation import simulate
from clew.lab.summary import Rate
from clew.table.state.step_clock import USUAL_CLOCK

#: The median seconds to read a riddle and answer or give up, to use the clue, to pick a board, and to move.
KNOWN, STUMPED, CLUE, PICK, MOVE = 12, 22, 8, 7, 4
#: Each time is log-normal with this spread, so nine in ten are between half and twice the median.
SPREAD = 0.4
#: The share of the riddles that stump a player which the clue then solves.
CLUE_SOLVES = 0.5
SIZES = (2, 4, 6, 12, 40)
HABITS = (
    "always takes the clue",
    "takes the clue whenever stumped",
    "never takes the clue",
    "always passes",
    "stalls",
    "hides low",
    "never stays",
    "picks the leader's board",
)
GAME = EnigmaParty()


@dataclass(frozen=True)
class Person:
    """Picks and moves as a bot does. With no habit, takes the clue only if stumped and in a dead end."""

    knows: float = 0.5
    bot: str = "racer"
    habit: str = ""

    def answer(self, view: View, seat: int, clock: float, rng: Random) -> tuple[float, list[object]]:
        """The seconds that they spend on a riddle, and its facts."""
        if self.habit == "always passes":
            return 1, [Guessed(seat)]
        knows = rng.random() < self.knows
        clued = {
            "always takes the clue": True,
            "takes the clue whenever stumped": not knows,
            "never takes the clue": False,
        }.get(self.habit, not knows and Greedy(rng).choose(view).verb == "clue")
        seconds = about(KNOWN if knows else STUMPED, rng) + clued * about(CLUE, rng)
        if self.habit == "stalls":
            seconds = max(seconds, clock - 1)
        right = knows or (clued and rng.random() < CLUE_SOLVES)
        guess = Guessed(seat, "right" if right else f"wrong {seat}", round(1000 * seconds), right)
        return seconds, [TookClue(seat)] * clued + [guess] * (seconds < clock)

    def choose(self, view: View, seat: int, rng: Random) -> Action:
        """Their board or their move."""
        allowed = view.actions
        rows = [locate(piece.square)[0] for piece in view.pieces]
        if view.stage == "swap" and self.habit == "picks the leader's board":
            leader = min(set(range(len(rows))) - {seat}, key=view.places.__getitem__)
            allowed = tuple(pick for pick in allowed if pick.value == view.pieces[leader].board)
        elif view.stage == "move" and self.habit == "never stays":
            allowed = allowed[:-1]
        elif view.stage == "move" and self.habit == "hides low" and rows[seat] < view.rows - 4:
            cover = max(row for other, row in enumerate(rows) if other != seat)
            allowed = tuple(
                move for move in allowed if move.value in (None, OUT) or locate(move.value)[0] <= cover
            )
        return BOTS[self.bot](rng).choose(replace(view, actions=allowed or view.actions))


def about(seconds: float, rng: Random) -> float:
    return seconds * rng.lognormvariate(0, SPREAD)


def play(people: Sequence[Person], rng: Random, clock: float = USUAL_CLOCK) -> tuple[Match, Counter[str]]:
    """A whole game, and its counts. The seconds in which players act are their mean."""
    match = GAME.match(GAME.deal(GAME.options({"mode": "party"}), [{}] * len(people), 0, rng))
    context, counts, leader = RefereeContext(rng), Counter[str](), None
    while step := match.step:
        facts, times, length = [], [], step.clocks * clock
        for seat in filter(match.actions, range(len(people))):
            view = match.view([seat])
            if match.phase == "riddle":
                seconds, answered = people[seat].answer(view, seat, length, rng)
                facts += answered
            else:
                seconds = about(PICK if match.phase == "swap" else MOVE, rng)
                facts += match.decide(people[seat].choose(view, seat, rng), context) * (seconds < length)
            times.append(min(seconds, length))
            counts["acting"] += times[-1] / len(people) * (len(view.actions) > 1)
        counts["seconds"] += max(times, default=step.seconds)
        counts["reading"] += step.seconds * (match.phase == "reveal")
        for fact in facts:
            match = match.note(fact)
        for fact in match.close_step(context):
            match = match.note(fact)
            counts["robberies"] += isinstance(fact, str) and " rob " in fact
        if match.outcome or (match.phase == "riddle" and match.position.round > 1):
            first = match.position.places.index(1)
            counts["lead changes"] += leader not in (None, first)
            leader = first
    return match, counts


def share_of_wins(kind: Person, seats: int, rival: Person, players: int, games: int) -> Rate:
    """How often one of some players of a kind wins among rivals. A shared win goes by lot."""
    rng, won = Random(players), 0
    for _ in range(games):
        people = rng.sample([kind] * seats + [rival] * (players - seats), players)
        places = play(people, rng)[0].position.places
        won += (
            rng.choice([person for person, place in zip(people, places, strict=True) if place == 1]) is kind
        )
    return Rate.of(won, games)


def spelt(rate: Rate) -> str:
    return f"{rate.rate:.0%} ({rate.low:.0%} to {rate.high:.0%})"


def pace(scale: float) -> None:
    for clock, players in [(USUAL_CLOCK, size) for size in SIZES] + [(30, 6), (30, 40)]:
        rng, games, total = Random(players), max(1, round(100 * scale)), Counter[str]()
        for _ in range(games):
            match, counts = play([Person(bot="greedy")] * players, rng, clock)
            out = sum(piece.square == OUT for piece in match.position.pieces)
            total.update({**counts, "rounds": match.position.round, "tie-breaks": out > 1})
        print(
            f"{players} players, clock {clock}, {games} games: {total['rounds'] / games:.1f} rounds, "
            f"{total['seconds'] / games / 60:.1f} minutes, acting {total['acting'] / total['seconds']:.0%}, "
            f"with the reveal {(total['acting'] + total['reading']) / total['seconds']:.0%}, "
            f"{total['lead changes'] / games:.1f} lead changes, "
            f"{total['robberies'] / total['rounds']:.1f} robberies a round, "
            f"several out at once {total['tie-breaks'] / games:.0%}"
        )


def skill(scale: float) -> None:
    """Half the table is better at riddles, or at reading the boards, than the other half."""
    usual = Person(bot="greedy")
    for players, most in zip(SIZES, (400, 300, 300, 200, 100), strict=True):
        games = max(1, round(most * scale))
        riddles, boards = (
            spelt(share_of_wins(kind, players // 2, usual, players, games))
            for kind in (Person(0.8, "greedy"), Person())
        )
        print(f"{players} players, {games} games: knowing 80% wins {riddles}, planning wins {boards}")


def habits(scale: float) -> None:
    """Half the table has a habit."""
    games = max(1, round(300 * scale))
    for habit in HABITS:
        rates = (share_of_wins(Person(habit=habit), n // 2, Person(), n, games) for n in (2, 6))
        print(f"{habit}, {games} games each of 2 and of 6: {', '.join(map(spelt, rates))}")


def bots(scale: float) -> None:
    """Half the table is one bot, and half the next weaker. All solve the same share of riddles."""
    for bot, rival, most in ("greedy", "random", 100), ("racer", "greedy", 200), ("master", "racer", 2000):
        for players in 2, 6:
            games, seats = max(1, round(most * scale)), (bot, rival) * (players // 2)
            results = simulate(Enigma(), seats, games, players, {"mode": "party"})
            won = sum(seats[result.winners[0]] == bot for result in results if result.winners)
            print(f"{bot} against {rival}, {players} players, {games} games: {spelt(Rate.of(won, games))}")


def main(part: str = "all", scale: str = "1") -> None:
    parts = {each.__name__: each for each in (pace, skill, habits, bots)}
    for run in parts.values() if part == "all" else [parts[part]]:
        run(float(scale))


if __name__ == "__main__":
    main(*sys.argv[1:])
