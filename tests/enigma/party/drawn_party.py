"""Test helpers: parties of Enigma, built from the drawings of `tests.enigma.drawn`."""

from msgspec.structs import replace

from clew.enigma.party.referee import Match, TableSettings
from clew.enigma.party.rules import Position
from clew.enigma.party.setup import Setup
from clew.riddles import Card
from tests.enigma.drawn import board, marked
from tests.enigma.riddle_tables import CANDLE, pack
from tests.playing import LoggedMatch, play

#: Unless a test says otherwise, whoever is robbed is left with this board.
WORST = 5
#: The card of a seat that has the children's level.
COW = Card("Who says moo?", "a cow", clues=("It gives milk.",), level="children")


def party(*drawings, players=2, rows=7, **options):
    """The start of a round. Each drawn piece holds the board that it is drawn on, and stands there."""
    boards = [board(drawing, rows) for drawing in drawings]
    boards += [board(rows=rows)] * (6 - len(boards))
    options.setdefault("worst", (str(WORST) * 13,) * rows)
    start = Position.start(Setup(players=players, rows=rows, boards=tuple(boards), **options))
    pieces = list(start.pieces)
    for index, drawing in enumerate(drawings):
        for seat in range(min(players, 10)):
            for square in marked(drawing, str(seat)):
                pieces[seat] = replace(pieces[seat], square=square, board=index)
    return replace(start, pieces=tuple(pieces))


def answered(position, *scripts):
    """The position after these events, and a miss from everyone else."""
    position = play(position, *scripts)
    missing = sorted(position.waiting) if position.stage == "riddle" else []
    return play(position, *(f"{seat} wrong" for seat in missing))


def round_over(position):
    """The position after all who have still to move have rolled a 1 and stayed."""
    return play(position, *(f"{seat} roll 1, {seat} stay" for seat in sorted(position.waiting)))


def boards_held(position):
    return [piece.board for piece in position.pieces]


class Party(LoggedMatch):
    """A match at its first riddle. The table's card is always the candle, and a seat's own the cow."""

    def __init__(self, position, bots=None, seed=0, **terms):
        super().__init__(Match(position=position, terms=TableSettings(**terms)), bots, seed=seed)
        self.close()

    def close(self, newcomers=0):
        with pack() as deck:
            deck.side_effect = lambda levels, _: type(deck.return_value)(
                [COW if len(levels) == 1 else CANDLE]
            )
            return self.note(*self.match.close_step(replace(self.context, newcomers=newcomers)))

    def guess(self, *texts):
        """Each seat in turn guesses, a second after the last. None says nothing."""
        for seat, text in enumerate(texts):
            if text is not None:
                self.at(1000 * (seat + 1)).act(seat, "guess", text)
        return self

    def at(self, ms):
        self.context = replace(self.context, elapsed=ms)
        return self

    def host(self, verb, value=None):
        return self.note(*self.match.decide_for_host(verb, value))
