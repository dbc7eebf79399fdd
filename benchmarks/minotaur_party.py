"""Whether a party of Minotaur is fun: its length, its waiting, its lead changes, and what wins it.

Bots play through the referee, and each action is charged the seconds that a person is assumed to take.

*Acting* is the share of the game that a player spends drawing or running. The lead changes when nobody who
led after one heat leads after the next.

Usage: python benchmarks/minotaur_party.py [REPORT ...] [--games N] [--players N ...]
"""

import argparse
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random
from statistics import fmean

from msgspec.structs import replace

from clew.game import Action, Bot, RefereeContext
from clew.grid import neighbours, square_at
from clew.minotaur.bots.explorers import BOTS
from clew.minotaur.game import MinotaurParty
from clew.minotaur.mazes.generator import new_maze
from clew.minotaur.mazes.maze import Maze, ways_between
from clew.minotaur.mazes.plan import Plan
from clew.minotaur.mazes.repair import repair
from clew.minotaur.party.referee import Match
from clew.minotaur.party.setup import USUAL_SIZE as SIZE
from clew.minotaur.party.view import View
from clew.table.state.step_clock import USUAL_CLOCK

GAME = MinotaurParty()
#: A person's seconds for each action. The screen walks a corridor by itself, so only a fork needs thought.
SECONDS = {"design": 110, "roll": 1.5, "fight": 2.5, "corridor": 0.4, "fork": 2}
#: Each person takes those seconds times a number of their own from this range.
SLOWNESS = 0.7, 1.4


def ordinary(view: View, rng: Random) -> Maze:
    """A legal maze with its minotaurs and its treasure anywhere."""
    return new_maze(rng, SIZE, SIZE, None, view.rules)


def hard(view: View, rng: Random) -> Maze:
    """A maze with a deep treasure, and minotaurs that every route passes."""
    return new_maze(rng, SIZE, SIZE, "hard", view.rules)


def next_door(view: View, rng: Random) -> Maze:
    """No walls, and the treasure beside the start."""
    return Maze.from_plan(Plan(SIZE, SIZE, (), "D4", rng.choice(list(neighbours(SIZE, SIZE)["D4"].values()))))


def no_walls(view: View, rng: Random) -> Maze:
    """No walls, and the treasure in the far corner."""
    return Maze.from_plan(Plan(SIZE, SIZE, (), "A1", "G7"))


def snake(view: View, rng: Random) -> Maze:
    """One corridor through every square past two minotaurs, opened just enough to be legal."""
    line = [square_at(row, column) for row in range(SIZE) for column in range(SIZE)[:: (-1) ** row]]
    steps = set(map(frozenset, pairwise(line)))
    sides = [(square, beside.get(side)) for square, beside in neighbours(SIZE, SIZE).items() for side in "NE"]
    walls = [(one, other) for one, other in sides if other and frozenset((one, other)) not in steps]
    drawn = Maze(SIZE, SIZE, ways_between(SIZE, SIZE, walls), line[0], line[-1], frozenset(line[3:17:13]))
    return repair(drawn, view.rules, rng)


@dataclass
class Style:
    """How a seat plays. With no `draws` it hands in nothing, and with no `runs` it never rolls."""

    runs: str | None = "explorer"
    draws: Callable[[View, Random], Maze] | None = ordinary


STRATEGIES = {
    "as the others": Style(),
    "a hard maze": Style(draws=hard),
    "a snake": Style(draws=snake),
    "no walls": Style(draws=no_walls),
    "the treasure next door": Style(draws=next_door),
    "a blank sheet": Style(draws=None),
    "stalling": Style(runs=None),
}


@dataclass
class Party:
    """One game, and where its time went."""

    styles: list[Style]
    rng: Random
    dealt: bool = False
    heats: int | None = None
    seconds: float = 0
    acting: float = 0  #: The seconds spent drawing and running, as a mean over the players.
    watching: float = 0  #: Likewise for watching a replay, or the runners in one's own maze.
    finished: list[bool] = field(default_factory=list)  #: Of each run.
    leaders: list[set[int]] = field(default_factory=list)  #: After each heat.

    def play(self) -> "Party":
        rng, players = self.rng, len(self.styles)
        options = GAME.options(
            {**GAME.usual_options, "mode": "party", "dealt": self.dealt, "heats": self.heats}
        )
        self.match: Match = GAME.match(GAME.deal(options, [{}] * players, 0, rng))
        self.context = RefereeContext(rng)
        slowness = [rng.uniform(*SLOWNESS) for _ in range(players)]
        while step := self.match.step:
            clock, phase = step.clocks * USUAL_CLOCK, self.match.phase
            spent = [slow * self._act(seat, clock / slow) for seat, slow in enumerate(slowness)]
            waits = any(self.match.actions(seat) for seat in range(players))
            length = step.seconds or (clock if waits else max(spent))
            self.seconds += length
            self.acting += fmean(spent)
            if phase == "heat":
                self.watching += length * len(self.match.onlookers()) / players
            elif phase == "replay":
                view = self.match.view([])
                self.watching += length
                self.finished += [runner.state == "finished" for runner in view.runners if runner]
                self.leaders.append({seat for seat, place in enumerate(view.places) if place == 1})
            drafts = [
                GAME.finish_draft(self.match.view([seat]), None, rng)
                for seat in range(players)
                if step.drafts and self.match.actions(seat)
            ]
            self._note(self.match.close_step(replace(self.context, finished_drafts=drafts)))
        return self

    def _act(self, seat: int, clock: float) -> float:
        """Plays a seat's part in a step, and gives the seconds that it took."""
        style, spent = self.styles[seat], 0.0
        bot: Bot = BOTS[style.runs or "random"](self.rng)
        while actions := self.match.actions(seat):
            verb, view = actions[0].verb, self.match.view([seat])
            if not (style.draws if verb == "design" else style.runs):
                break
            spent += SECONDS[verb if verb != "step" else "fork" if len(actions) > 2 else "corridor"]
            if verb == "design" and style.draws:
                action = Action(seat, verb, style.draws(view, self.rng).plan)
            elif spent > clock:
                break
            else:
                action = bot.choose(view)
            self._note(self.match.decide(action, self.context))
        return min(spent, clock)

    def _note(self, facts: list) -> None:
        for fact in facts:
            self.match = self.match.note(fact)

    def share_of_win(self, seat: int) -> float:
        """1 for a win alone, and less for a shared first place."""
        return (seat in self.leaders[-1]) / len(self.leaders[-1])

    def share_beaten(self, seat: int) -> float:
        """The share of the others that a seat finished above. A tie counts as half."""
        places = self.match.view([]).places
        beaten = sum((place > places[seat]) + (place == places[seat]) / 2 for place in places) - 0.5
        return beaten / (len(places) - 1)


def mixed(players: int, rng: Random) -> list[Style]:
    """A room in which a quarter run as `novice`, half as `explorer` and a quarter as `master`."""
    return [Style(rng.choice(["novice", "explorer", "explorer", "master"])) for _ in range(players)]


def pace(players: int, games: int) -> None:
    for dealt in (False, True):
        parties = [Party(mixed(players, rng), rng, dealt).play() for rng in map(Random, range(games))]
        seconds = fmean(party.seconds for party in parties)
        acting = fmean(party.acting for party in parties) / seconds
        watching = fmean(party.watching for party in parties) / seconds
        changes = [[old.isdisjoint(new) for old, new in pairwise(party.leaders)] for party in parties]
        finished = fmean(fmean(party.finished) for party in parties)
        shared = fmean(len(party.leaders[-1]) > 1 for party in parties)
        print(
            f"  {'dealt' if dealt else 'drawn'}: {seconds / 60:.1f} minutes, acting {acting:.0%},"
            f" watching {watching:.0%}, {finished:.0%} of runs finish, first place shared in {shared:.0%},"
            f" {fmean(map(sum, changes)):.1f} lead changes, {fmean(c[-1] for c in changes):.0%} at the end"
        )


def against_explorers(styles: Mapping[str, Style], players: int, games: int) -> None:
    for name, style in styles.items():
        parties = [Party([style, *[Style()] * (players - 1)], Random(seed)).play() for seed in range(games)]
        print(
            f"  {name}: wins {fmean(party.share_of_win(0) for party in parties):.0%}"
            f" (a fair share is {1 / players:.0%}), beats {fmean(p.share_beaten(0) for p in parties):.0%}"
        )


def skill(players: int, games: int) -> None:
    against_explorers({name: Style(name) for name in ("novice", "master")}, players, games)


def strategies(players: int, games: int) -> None:
    against_explorers(STRATEGIES, players, games)


def mazes(players: int, games: int) -> None:
    """What each kind of maze earns its designer in one heat, beside its runners."""
    for draws in (ordinary, hard, snake, no_walls, next_door):
        own, others, finished = [], [], []
        for rng in map(Random, range(games)):
            blank = [Style(style.runs, None) for style in mixed(players - 1, rng)]  # So seat 0's is run.
            party = Party([Style(draws=draws), *blank], rng, heats=1).play()
            view = party.match.view([])
            own.append(view.points[0])
            others.append((sum(view.points) - own[-1]) / (players - 1))
            finished += party.finished
        print(
            f"  {draws.__name__}: designer {fmean(own):.0f}, runners {fmean(others):.0f},"
            f" {fmean(finished):.0%} of runs finish"
        )


def lots(players: int, games: int) -> None:
    """What it is worth to each kind of runner to have their maze drawn by lot."""
    beaten: dict[tuple[str | None, bool], list[float]] = {}
    for rng in map(Random, range(games)):
        party = Party(mixed(players, rng), rng).play()
        designers = party.match.view([]).designers
        for seat, style in enumerate(party.styles):
            beaten.setdefault((style.runs, seat in designers), []).append(party.share_beaten(seat))
    for (runs, drawn), shares in sorted(beaten.items()):
        print(f"  {runs}, maze {'run' if drawn else 'not run'}: beats {fmean(shares):.0%}")


REPORTS = {report.__name__: report for report in (pace, skill, strategies, mazes, lots)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", nargs="*", default=list(REPORTS), help=", ".join(REPORTS))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4, 6, 12, 40])
    chosen = parser.parse_args()
    for name in chosen.reports:
        for players in chosen.players:
            print(f"{name}, {players} players")
            REPORTS[name](players, chosen.games)
