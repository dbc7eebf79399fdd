"""Plays one game between bots, in which a bot that fails loses."""

from collections.abc import Collection, Sequence
from random import Random

from clew.errors import IllegalError
from clew.game import STOPPED, Action, Bot, Outcome
from clew.lab.bots import describe_exception, find_bot_maker
from clew.lab.referee import Referee
from clew.party import placed, places_by


class RefereeOfBots(Referee):
    """A referee who asks each seat's bot for its actions."""

    def play_out(self, names: Sequence[str], rngs: Sequence[Random]) -> dict[int, str]:
        """Plays the game to its end, and gives the cause of each seat's failure.

        A seat whose bot raises an error or breaks a rule resigns. Where it cannot, or there would be no
        record yet, `random` plays it on.
        """
        game = self._config.game
        bots: dict[int, Bot] = {}
        failures: dict[int, str] = {}

        def fail(seat: int, error: BaseException) -> None:
            failures[seat] = describe_exception(error)
            bots[seat] = game.bot_maker("random")(rngs[seat])

        for number, name in enumerate(names):
            try:
                bots[number] = find_bot_maker(game, name)(rngs[number])
            except (Exception, SystemExit) as error:
                fail(number, error)
        while (seat := self.turn) is not None:
            if seat not in failures:
                try:
                    self._act_as(seat, bots[seat].choose(self.view()))
                except (Exception, SystemExit) as error:
                    fail(seat, error)
            elif self._match.position and self._match.may_resign(seat):
                self._advance(self._match.resign(seat))
            else:
                self.act(bots[seat].choose(self.view()))
        return failures

    def outcome_with_forfeits(self, failed: Collection[int]) -> Outcome:
        """A finished game's outcome, with the seats that failed placed last."""
        outcome = self.outcome
        assert outcome is not None
        if not failed or (outcome == STOPPED and len(failed) < len(self._seats) - 1):
            return outcome
        ranks = [(True, 0) if seat in failed else (False, self._match.rank(seat)) for seat in self._seats]
        ranked = placed(places_by(ranks), "forfeit")
        return ranked if outcome.places else Outcome(ranked.winners, ranked.reason)

    def _act_as(self, seat: int, action: Action) -> None:
        if isinstance(action, Action) and action.seat != seat:
            raise IllegalError(f"It chose an action for seat {action.seat!r}.")
        self.act(action)
