"""A party without a store or sockets, at which time passes only when a test says so."""

from msgspec.structs import replace

from clew.game import Action
from clew.table.handlers import steps
from clew.table.requests import Act, Configure, Direct
from tests.table.sitting import Sitting


class PartySitting(Sitting):
    """Everyone who is not away is here. After each request the table does what is due, as a club would."""

    def start(self, clock=20, pace="normal", **options):
        self.ask(self.host, Configure, clock=clock, pace=pace)
        return super().start(**{"mode": "party", **options})

    @property
    def stage(self):
        return self.view(None).play.stage

    @property
    def step(self):
        return self.view(None).step

    def requester(self, player):
        return replace(super().requester(player), here=frozenset({self.host, *self.table.people}) - self.away)

    def ask(self, player, kind, **details):
        return super().ask(player, kind, **details).wait(0)

    def without(self, *players):
        return super().without(*players).wait(0)

    def direct(self, verb, **details):
        return self.ask(self.host, Direct, verb=verb, **details)

    def guess(self, player, text=None):
        """A guess, which without a text is right."""
        place = self.view(player).play.seat
        text = text or self.table.match.answers.card_for(place).answer
        return self.ask(
            player, Act, prompt=self.table.prompts[place].number, action=Action(place, "guess", text)
        )

    def wait(self, ms):
        """Lets time pass, and closes each step that falls due. Bots do not play."""
        end = self.now + ms
        self.commit(steps.pause_if_deserted(self.table, self.requester(None)))
        while (due := steps.step_due(self.table, self.away)) is not None and due <= end:
            self.now = max(self.now, due)
            self.commit(steps.close_step(self.table, self.step.number, self._drafts(), self.requester(None)))
        self.now = end
        return self

    def wait_for(self, stage):
        """Lets clocks run out until the game is at a stage."""
        while self.stage != stage:
            self.wait(self.step.time_left)
        return self

    def wait_for_the_end(self):
        while self.table.playing:
            self.wait(self.step.time_left)
        return self

    def _drafts(self):
        table = self.table
        places = steps.awaited_places(table) if table.step_clock.step.drafts else []
        return steps.finish_drafts(table.game, [(table.match.view([place]), None) for place in places])
