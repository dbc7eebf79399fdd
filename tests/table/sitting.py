"""A table without a store or sockets, whose every entry goes through its stored form."""

from itertools import count
from random import Random

import pytest

from clew.errors import ClewError
from clew.table import requests
from clew.table.entries import VERSION, Entry, decode_entry, encode_entry
from clew.table.handlers import bot_turns, play
from clew.table.handlers.dispatch import decide
from clew.table.handlers.lobby import opening
from clew.table.requester import Requester
from clew.table.state import Table
from clew.table.views.snapshot import table_view


class Sitting:
    """Each person is a player whose id is their name. The first hosts."""

    def __init__(self, game, *people, bots=0, seed=0, code="KTRW"):
        self.table = Table(code)
        self.log = []
        self.now = 0
        self.away = frozenset()
        self.dice = Random(seed)
        self.host = people[0]
        self._ids = count()
        self.commit(opening(self.host, game))
        for name in people:
            self.ask(name, requests.Sit, name=name)
        for _ in range(bots):
            self.ask(self.host, requests.Bot, level="easy")

    def commit(self, changes, by=None, request=None):
        if changes:
            self.log.append(encode_entry(Entry(VERSION, self.now, by, request, tuple(changes))))
            self.table = self.table.after(decode_entry(self.log[-1]))

    def requester(self, player):
        return Requester(player, self.away, self.dice, now=self.now)

    def ask(self, player, kind, **details):
        request = kind(**{"id": f"r{next(self._ids)}", **details})
        self.commit(decide(self.table, request, self.requester(player)), player, request.id)
        return self

    def start(self, **options):
        self.ask(self.host, requests.Configure, first=self.table.seats[0].id, options=options)
        return self.ask(self.host, requests.Start)

    def view(self, player):
        return table_view(self.table, player, self.away, self.now)

    def seat(self, name):
        return next(seat.id for seat in self.table.seats if seat.name == name)

    def names(self):
        return [seat.name for seat in self.table.seats]

    def action(self, player, verb=None):
        """A player's action with that verb, or what a bot would choose for them."""
        view = self.view(player).play
        if verb:
            return next(action for action in view.actions if action.verb == verb)
        return self.table.game.bot("easy", self.dice).choose(view)

    def act(self, player, verb=None, **details):
        action = self.action(player, verb)
        prompt = self.table.prompts[action.seat].number
        return self.ask(player, requests.Act, **{"prompt": prompt, "action": action, **details})

    def bot_plays(self, draft=None):
        turn, game = bot_turns.next_bot_turn(self.table), self.table.game
        view = self.table.match.view([turn.place])
        finished = bot_turns.played_by(self.table, turn) and game.finish_draft(view, draft, self.dice)
        choice = finished or [game.bot(turn.level or bot_turns.STAND_IN, self.dice).choose(view)]
        self.now = max(self.now, turn.due)
        self.commit(bot_turns.bot_acts(self.table, turn, bot_turns.BotChoice(*choice), self.requester(None)))

    def refusal(self, player, kind, **details):
        """The code with which a request is refused. Fails if it is not."""
        with pytest.raises(ClewError) as refused:
            self.ask(player, kind, **details)
        return refused.value.code

    def without(self, *players):
        """These players, and no others, are away."""
        self.away = frozenset(players)
        return self.note_absences()

    def note_absences(self):
        self.commit(play.skip_absent(self.table, self.requester(None)))
        return self
