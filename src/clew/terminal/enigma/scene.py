"""Enigma on the screen: one board at a time, who holds which, and the turn."""

from rich.text import Text

from clew.enigma.classic.rules import OUT
from clew.enigma.classic.view import Piece, View
from clew.game import Action, Outcome, StoryLine
from clew.terminal.enigma import words
from clew.terminal.enigma.picture import WIDTH, board_picture, prospect, rows_between
from clew.terminal.enigma.riddle import riddle_card
from clew.terminal.look import FAINT, INK, fitted, legible
from clew.terminal.scene import Card, Choice, Scene
from clew.text import one_line

_BOARD_NAME = 7


class EnigmaScene(Scene[View]):
    """The game as the next person to play sees it, or once it is won, as the winner does."""

    keys = "Arrows choose", "Enter go", "Tab boards"

    @property
    def seat(self) -> int:
        """Whose piece the picture is about."""
        outcome = self.view.outcome
        return outcome.winners[0] if outcome and outcome.winners else self.view.seat or 0

    @property
    def piece(self) -> Piece:
        """That piece."""
        return self.view.pieces[self.seat]

    @property
    def shown(self) -> int:
        """The board in the picture."""
        return self.piece.board if self.gaze.at is None else self.gaze.at

    @property
    def extent(self) -> tuple[int, int]:
        return WIDTH, self.view.rows + 3

    def picture(self, width: int, height: int) -> list[Text]:
        view, style = self.view, f"bold {self._colour(self.shown)}"
        signs = {view.pieces[seat].square: (f"({self.marks[seat]})", style) for seat in self._on(self.shown)}
        if self.shown == self.piece.board:
            for index, move in enumerate(self._moves()):
                chosen = index == (self.gaze.cursor or 0)
                signs[move.value] = f"<{index + 1}>", f"bold {INK}" + " reverse" * chosen
        signs[self.piece.square] = f"[{self.marks[self.seat]}]", f"{style} reverse"
        return board_picture(view.boards[self.shown], view.rows, self.piece, signs)

    def caption(self) -> Text:
        holders = self._on(self.shown)
        if self.seat in holders:
            about = f"{self.whose(self.seat)} board"
        else:
            about = f"{self.whose(holders[0])} board" if holders else "The spare"
            about += "" if self.piece.square == OUT else f" · if {self.whom(self.seat)} took it"
        return Text.assemble((self._board(self.shown), f"bold {self._colour(self.shown)}"), f" · {about}")

    def roster(self) -> list[Text]:
        """A line for each board that is held, and so for one player or a pair."""
        held = list(dict.fromkeys(piece.board for piece in self.view.pieces))
        paired = len(held) < len(self.seats)
        return [
            Text.assemble(
                (fitted(self._board(board), _BOARD_NAME), self._colour(board)),
                *(self._standing(seat, paired) for seat in self._on(board)),
            )
            for board in held
        ]

    def turn(self) -> Card:
        view = self.view
        if view.riddle:
            return riddle_card(self, view.riddle)
        title, colour = f"{self.whose(view.turn)} turn", self._colour(self.piece.board)
        if not view.actions:
            return Card(title, [Text(words.WATCHING[view.stage].format(roll=view.roll))], colour=FAINT)
        match view.stage:
            case "swap":
                lines = [Text(f"Solved! From {self.piece.square}, each board goes:")]
                swaps = sorted(view.actions, key=lambda action: action.verb != "keep")
                choices = [self._swap(action, str(number)) for number, action in enumerate(swaps, 1)]
            case "move":
                moves = self._moves()
                lines = [Text(f"A roll of {view.roll}." + ("" if moves else " There is nowhere to go."))]
                choices = [
                    Choice("Go out!" if move.value == OUT else f"Go to {move.value}", move, (str(number),))
                    for number, move in enumerate(moves, 1)
                ] or [Choice("Stay", view.actions[0])]
            case _:
                lines = self._outlook() if view.stage == "choose" else [Text("Now roll.")]
                labels = {"roll": "Roll", "ask": "Ask for a riddle, to swap"}
                choices = [Choice(labels[action.verb], action, (action.verb[0],)) for action in view.actions]
        return Card(title, lines, choices, colour=colour)

    def ending(self, outcome: Outcome) -> list[str]:
        if outcome.reason != "out":
            return ["The game was ended early."]
        return [f"{self.names[self.seat]} got out first, on {self._board(self.piece.board)}."]

    def told(self, line: StoryLine) -> str:
        who, details = self.names[line.seat], line.details
        match line.kind:
            case "move":
                went = "went out" if details["to"] == OUT else f"moved to {details['to']}"
                return f"{who} rolled {details['roll']} and {went}."
            case "stay":
                return f"{who} rolled {details['roll']} and could not move."
            case "keep":
                return f"{who} kept {self._board(details['board'])}."
            case "swap":
                board, losers = self._board(details["took"]), " and ".join(map(self.whom, details["from"]))
                return f"{who} took {board} from {losers}." if losers else f"{who} took the spare, {board}."
            case "right" | "wrong":
                return words.verdict(who, line.kind == "right", details)
            case "clue":
                return f"{who} asked for a clue."
        return ""

    def rules(self) -> list[str]:
        return words.RULES

    def look(self, step: int) -> None:
        self.gaze.at = (self.shown + step) % len(self.view.boards)

    def _board(self, board: int) -> str:
        return one_line(self.view.boards[board].name) or f"Board {board + 1}"

    def _colour(self, board: int) -> str:
        return legible(self.view.boards[board].colour)

    def _on(self, board: int) -> list[int]:
        return [seat for seat, piece in enumerate(self.view.pieces) if piece.board == board]

    def _moves(self) -> list[Action]:
        """The moves on offer, the nearest to the door first."""
        moves = (action for action in self.view.actions if action.verb == "move")
        goal = self.piece.goal
        return sorted(moves, key=lambda move: -1 if move.value == OUT else rows_between(move.value, goal))

    def _standing(self, seat: int, paired: bool) -> Text:
        piece, up = self.view.pieces[seat], seat == self.view.turn and not self.view.outcome
        text = Text(f"{'▸' if up else ' '}{self.marks[seat]} ", "bold" if up else "")
        text.append(f"{fitted(self.names[seat], 8 if paired else 12)} {piece.square:<3}")
        if not paired and piece.square != OUT:
            rows = rows_between(piece.square, piece.goal)
            text.append(f" {rows:>2} to go" if rows else " last row", FAINT)
        return text

    def _outlook(self) -> list[Text]:
        """Where the piece's square leads on its own board, and then on the others."""
        boards = sorted(range(len(self.view.boards)), key=lambda board: board != self.piece.board)
        return [Text(f"From {self.piece.square}, each board goes:", FAINT)] + [
            Text.assemble(
                (f"  {fitted(self._board(board), 12)} ", self._colour(board)),
                prospect(self.view.boards[board], self.piece),
                (" (yours)" * (board == self.piece.board), FAINT),
            )
            for board in boards
        ]

    def _swap(self, action: Action, key: str) -> Choice:
        verb, board = ("Keep", self.piece.board) if action.verb == "keep" else ("Take", action.value)
        label = f"{verb} {fitted(self._board(board), 11)} {prospect(self.view.boards[board], self.piece)}"
        return Choice(label, action, (key,), shows=board)
