"""Plays one game between bots, in which a bot that fails loses."""

from collections.abc import Sequence
from random import Random

from clew.errors import IllegalError
from clew.game import STOPPED, Action, Bot, Game, Outcome
from clew.lab.bots import describe_exception, find_bot_maker
from clew.lab.referee import Referee
from clew.party import placed, places_by


def play_out(referee: Referee, game: Game, names: Sequence[str], rngs: Sequence[Random]) -> dict[int, str]:
    """Plays a game to its end, and gives the cause of each seat's failure.

    A seat whose bot raises an error or breaks a rule resigns. Where it cannot, or there would be no record
    yet, `random` plays it on.
    """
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
    while (seat := referee.turn) is not None:
        if seat in failures:
            if not referee.try_to_resign(seat):
                referee.act(bots[seat].choose(referee.view()))
            continue
        try:
            action = bots[seat].choose(referee.view())
            if isinstance(action, Action) and action.seat != seat:
                raise IllegalError(f"It chose an action for seat {action.seat!r}.")
            referee.act(action)
        except (Exception, SystemExit) as error:
            fail(seat, error)
    return failures


def with_forfeits(referee: Referee, players: int, failed: Sequence[int]) -> Outcome:
    """A finished game's outcome, with the seats that failed placed last."""
    outcome = referee.outcome
    assert outcome is not None
    if not failed or (outcome == STOPPED and len(failed) < players - 1):
        return outcome
    ranks = [(True, 0) if seat in failed else (False, referee.rank(seat)) for seat in range(players)]
    ranked = placed(places_by(ranks), "forfeit")
    return ranked if outcome.places else Outcome(ranked.winners, ranked.reason)
