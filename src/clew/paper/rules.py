"""The rules of each game on one page, with an example at the foot."""

from collections.abc import Mapping, Sequence

from clew.minotaur.mazes.maze import Plan
from clew.paper import figures
from clew.paper.boards import centre, draw_tracks
from clew.paper.pen import BODY, DARK, FAINT, Box, Pen, Text
from clew.paper.sheets import draw_plan

_Column = Mapping[str, Sequence[str]]

_EXAMPLE = 48.0
_GUTTER = 9.0

_ENIGMA: tuple[_Column, _Column] = (
    {
        "The aim": [
            "Be the first out of the far door. No board will take you all the way, so you solve riddles to "
            "get hold of other people’s.",
        ],
        "Setting up": [
            "Take a piece and a board each, and lay the boards where all can see them. Two players put out "
            "a third board too, the spare.",
            "Stand your piece on A7, at the bottom door. Shuffle the cards and stack them face down. Choose "
            "who starts, and play clockwise.",
        ],
        "Your turn": [
            "Either roll the die or ask for a riddle. Once you have rolled, it is too late to ask."
        ],
        "If you roll": [
            "Go that many squares along your track, in either direction, without turning round. If the "
            "track ends first, stop on its last square. You must move if you can.",
            "You cannot leave by the door where you began.",
        ],
        "Winning": [
            "Roll more than you need to reach the square at the far door, and walk out. An exact roll "
            "leaves you on that square, and from there any roll will do.",
        ],
    },
    {
        "If you ask for a riddle": [
            "The player across the table is your reader: count clockwise by half the number of players, "
            "rounded down. They read the top card aloud, as often as you like.",
            "You have one guess, and may ask for one clue first. The reader picks a clue from the card or "
            "makes one up, and judges your guess. The card then goes to the bottom of the stack.",
            "Right with no clue: swap, then roll and move.",
            "Right after a clue: swap, but do not roll.",
            "Wrong, or no guess: your turn is over.",
        ],
        "Swapping": [
            "Trade your board for any other in play, the spare included. Nobody can refuse. You may also "
            "keep the one you have.",
            "Pieces keep their places: if you stood on D4, stand on D4 of your new board.",
        ],
        "With seven or more": [
            "Neighbours pair up for the whole game and share a board. One goes from the bottom door to the "
            "top, and the other from top to bottom. Anyone left over plays alone.",
            "When a shared board is swapped, both partners change board. You may pass your partner but not "
            "stop on their square. If that leaves no move, miss the turn.",
        ],
    },
)
_MINOTAUR: tuple[_Column, _Column] = (
    {
        "The aim": [
            "Draw a secret maze for your opponent, then feel your way through theirs to its treasure. Each "
            "of you needs a key, a map, a compass and its tokens. Nobody has to speak.",
        ],
        "Drawing your maze": [
            "On your key, out of sight, join dots to make walls. Mark a start, and the treasure on another "
            "square. With a ready-made key, all this is done.",
            "Leave two or more routes to the treasure. A route never uses a square twice.",
            "At least a third of the steps on the shortest route must be ones that some other route avoids.",
            "At least three squares that can be reached must be open on three or four sides.",
            "Hide up to four minotaurs, but not on the start or the treasure. Keep them three or more "
            "steps apart, counting along rows and columns and ignoring walls.",
        ],
        "The compass": [
            "Show your opponent which square is the start. There, and after each of their steps, lay a token "
            "on every side of the compass where they have a wall. They copy the walls to their map, while "
            "you follow them on your key.",
        ],
    },
    {
        "Your turn": [
            "Roll, and take exactly that many steps, one at a time: point north, east, south or west, "
            "wherever there is no wall. You may double back. You learn of a minotaur or the treasure only "
            "by stepping on it.",
        ],
        "Fights": [
            "A minotaur stops you. Roll again at once. On a 1 you get by and take the rest of your steps, "
            "and that minotaur never troubles you again.",
            "On a 2, 3 or 4 you are knocked back that many squares, and your turn ends. Cross off one "
            "knock-back. The tenth puts you out.",
            "You go back along your thread, never past the start. Your thread is the way you came, with "
            "every loop and dead end left out.",
        ],
        "Winning": [
            "Step on the treasure and your run is over, even with steps to spare. Agree beforehand on a "
            "race or a tally.",
            "Race: take turns. The first to a treasure wins. If you are put out, you lose.",
            "Tally: tick a turn each time you roll to move. Fewer turns wins, and any finish beats being "
            "put out. Equal turns, or no finish at all, is a draw.",
        ],
    },
)


def enigma_rules(pen: Pen) -> None:
    """How to play Enigma."""
    with pen.page("How to play Enigma", "For two to twelve players, with a six-sided die."):
        _write(
            pen,
            _ENIGMA,
            "You are on K7, two squares short of M7 at the top door. A 1 takes you to L7 or K6, and a 2 to "
            "M7 or K5. With a 3 or more you can walk out and win.",
        )
        size = 11.0
        with pen.at((16 - 4 * size, 1 - 10 * size)):
            draw_tracks(pen, [["K5", "K6", "K7", "L7", "M7"], ["L6", "L5", "M5", "M6"]], size, {"M7": 1})
            figures.piece(pen, centre("K7", size), size * 0.85, 0)


def minotaur_rules(pen: Pen) -> None:
    """How to play Minotaur."""
    needs = "For two players, with pencils and a four-sided die. With six sides, roll again on a 5 or a 6."
    with pen.page("How to play Minotaur", needs):
        _write(
            pen,
            _MINOTAUR,
            "You tried the dead end at A4, came back, and met the minotaur on B3. Your thread is the dashed "
            "line. A 2 in the fight puts you on A2, and a 3 or a 4 on the start.",
        )
        size = 15.0
        with pen.at((10, 9)):
            thread = [centre(square, size) for square in ("A1", "A2", "B2", "B3")]
            pen.line(thread, 0.6, DARK, dash=(1.2, 1.6))
            draw_plan(pen, Plan(4, 2, (("A3", "B3"), ("A4", "B4")), "A1", "B4", ("B3",)), size)


def _write(pen: Pen, columns: tuple[_Column, _Column], example: str) -> None:
    width = (BODY.width - _GUTTER) / 2
    boxes = [Box(left, _EXAMPLE + 3, width, BODY.height - _EXAMPLE - 7) for left in (0, width + _GUTTER)]
    texts = [[text for section in column.items() for text in _section(*section)] for column in columns]
    scale = min(map(pen.scale_to_fit, boxes, texts))
    for box, column in zip(boxes, texts, strict=True):
        pen.write(box, column, scale)
    for level in BODY.top, _EXAMPLE:
        pen.line([(0.2, level), (BODY.right - 0.2, level)], 0.25, FAINT)
    pen.write(Box(width + _GUTTER, 0, width, _EXAMPLE - 8), _section("An example", [example]), scale)


def _section(heading: str, paragraphs: Sequence[str]) -> list[Text]:
    return [Text(heading, 14, bold=True, gap=1), *(Text(words, 11, gap=0.5) for words in paragraphs)]
