"""Test helpers: positions and matches of a party of Minotaur, built from ASCII drawings."""

from inspect import cleandoc
from random import Random

from msgspec.structs import replace

from clew.game import LEVELS
from clew.minotaur.game import MinotaurParty
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.party.referee import Deal, Match
from tests.minotaur.drawn import LEGAL, maze, walk
from tests.playing import LoggedMatch

GAME = MinotaurParty()


def start(drawing, players, designers=(0,), **house_rules):
    """A party with a heat in this maze for each designer. None is Clew."""
    mazes = [cleandoc(drawing)] * len(designers)
    return GAME.start(
        {"players": players, "mazes": mazes, "designers": designers, "house_rules": house_rules}
    )


def in_turns(seat, turns):
    """The events of a run of so many turns on ones, in a maze with its treasure east and a free square north.

    Only odd numbers can be had, since each turn that is wasted has to be walked back.
    """
    return ", ".join(walk(seat, side) for side in "NS" * (turns // 2) + "E")


class Party(LoggedMatch):
    """A party at a table."""

    def close(self, newcomers=0, drafts=None):
        """Closes the step. Given the drafts saved by seat, it finishes each late sheet as a table does."""
        late = [seat for seat in range(self.match.players) if drafts is not None and self.verbs(seat)]
        finished = [GAME.finish_draft(self.view(seat), drafts.get(seat), Random(seat)) for seat in late]
        context = replace(self.context, newcomers=newcomers, finished_drafts=finished)
        return self.note(*self.match.close_step(context))

    def hand_in(self, *seats, drawing=LEGAL):
        for seat in seats:
            self.act(seat, "design", maze(drawing).plan)
        return self

    def events_of(self, *scripts):
        """Notes events with the dice that they name."""
        return self.note(*(text.strip() for script in scripts for text in script.split(",")))


def drawing(players, heats=None, seed=0, **house_rules):
    """A party whose sheets of 5 × 5 squares are still blank."""
    return Party(Match.start(Deal(players, 5, 5, HouseRules(**house_rules), heats)), seed=seed)


def running(players, first_maze=LEGAL, **house_rules):
    """A party in its first heat, which is in seat 0's maze. The others drew `LEGAL`."""
    party = drawing(players, **house_rules).hand_in(0, drawing=first_maze).hand_in(*range(1, players))
    lots, ready = party.match.close_step(party.context)
    return party.note(replace(lots, designers=tuple(range(players))), ready).close()


def dealt(players, seed=0, **chosen):
    """A party as a table starts it, with the usual options and these."""
    options = GAME.options({**GAME.usual_options, "mode": "party", **chosen})
    return Party(GAME.match(GAME.deal(options, [{}] * players, 0, Random(seed))), seed=seed)


def bots_move(party, rng):
    """Plays a party to its end with bots of every level, who act in a random order. It yields each actor."""
    bots = [GAME.bot(LEVELS[seat % 3], rng) for seat in range(party.match.players)]
    while not party.match.outcome:
        if waiting := [seat for seat in range(len(bots)) if party.verbs(seat)]:
            seat = rng.choice(waiting)
            party.note(*party.match.decide(bots[seat].choose(party.view(seat)), party.context))
            yield seat
        else:
            party.close()
