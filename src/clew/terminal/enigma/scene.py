"""Turns a view of Enigma into the screen's board, roster and panel."""

from rich.text import Text

from clew.enigma.boards.movement import OUT
from clew.enigma.classic.view import Piece, View
from clew.game import Action, Outcome, StoryLine
from clew.i18n import say
from clew.terminal.enigma.draw_board import WIDTH, describe_reach, draw_board, rows_between
from clew.terminal.enigma.hint import hint_lines
from clew.terminal.enigma.log import board_name, log_sentence
from clew.terminal.enigma.riddle_panel import riddle_panel
from clew.terminal.layout import fit_width
from clew.terminal.scene import Choice, Panel, Scene
from clew.terminal.theme import FAINT, FOREGROUND, readable_colour

_BOARD_NAME_WIDTH = 7
#: The keys of the labels of the choices that begin a turn, by verb.
_TURN_LABELS = {"roll": "terminal.menu.roll", "ask": "terminal.enigma.menu.ask"}


class EnigmaScene(Scene[View]):
    """Shows Enigma from the seat of the next person to play, or of the winner once it is won."""

    @property
    def seat(self) -> int:
        """The seat whose piece and track the picture shows."""
        outcome = self.view.outcome
        return outcome.winners[0] if outcome and outcome.winners else self.view.seat or 0

    @property
    def piece(self) -> Piece:
        """The piece of `seat`."""
        return self.view.pieces[self.seat]

    @property
    def shown_board(self) -> int:
        """The index of the board in the picture."""
        return self.piece.board if self.ui.picture is None else self.ui.picture

    @property
    def picture_size(self) -> tuple[int, int]:
        return WIDTH, self.view.rows + 3

    def picture(self, width: int, height: int) -> list[Text]:
        view, board = self.view, self.shown_board
        style = f"bold {self._colour(board)}"
        markers = {
            view.pieces[seat].square: (f"({self.letters[seat]})", style) for seat in self._holders(board)
        }
        if board == self.piece.board:
            for index, move in enumerate(self._moves()):
                chosen = index == (self.ui.cursor or 0)
                markers[move.value] = f"<{index + 1}>", f"bold {FOREGROUND}" + " reverse" * chosen
        markers[self.piece.square] = f"[{self.letters[self.seat]}]", f"{style} reverse"
        return draw_board(view.boards[board], view.rows, self.piece, markers)

    def cycle_picture(self, step: int) -> None:
        self.ui.picture = (self.shown_board + step) % len(self.view.boards)

    def caption(self) -> Text:
        board = self.shown_board
        holders = self._holders(board)
        parts: list[Text | str] = [Text(board_name(self.view, board), f"bold {self._colour(board)}")]
        if holders:
            holder = self.seat if self.seat in holders else holders[0]
            parts.append(say("terminal.enigma.caption.held", **self.player_params(holder)))
        else:
            parts.append(say("terminal.enigma.caption.spare"))
        if self.seat not in holders and self.piece.square != OUT:
            parts.append(say("terminal.enigma.caption.if-taken", **self.player_params(self.seat)))
        return Text(" · ").join(map(Text.assemble, parts))

    def roster(self) -> list[Text]:
        """A line for each board that is held, with the player or the pair who hold it."""
        held = list(dict.fromkeys(piece.board for piece in self.view.pieces))
        paired = len(held) < len(self.seats)
        return [
            Text.assemble(
                (fit_width(board_name(self.view, board), _BOARD_NAME_WIDTH), self._colour(board)),
                *(self._roster_entry(seat, paired) for seat in self._holders(board)),
            )
            for board in held
        ]

    def turn_panel(self) -> Panel:
        view = self.view
        if view.riddle:
            return riddle_panel(self, view.riddle)
        title = say("terminal.turn-title", **self.player_params(view.turn))
        if not view.actions:
            activity = say("terminal.enigma.bot-activity", stage=view.stage, roll=view.roll)
            return Panel(title, [Text(activity)], colour=FAINT)
        match view.stage:
            case "swap":
                lines = [Text(say("terminal.enigma.turn.solved", square=self.piece.square))]
                swaps = sorted(view.actions, key=lambda action: action.verb != "keep")
                choices = [self._swap_choice(action, str(number)) for number, action in enumerate(swaps, 1)]
            case "move":
                moves = self._moves()
                lines = [Text(say("terminal.enigma.turn.rolled", roll=view.roll, blocked=not moves))]
                choices = [_move_choice(move, str(number)) for number, move in enumerate(moves, 1)]
                choices = choices or [Choice(say("terminal.enigma.menu.stay"), view.actions[0])]
            case _:
                choosing = view.stage == "choose"
                lines = self._reach_on_each_board() if choosing else [Text(say("terminal.enigma.turn.roll"))]
                choices = [Choice(say(_TURN_LABELS[a.verb]), a, (a.verb[0],)) for a in view.actions]
        return Panel(title, lines, choices, colour=self._colour(self.piece.board))

    def result_lines(self, outcome: Outcome) -> list[str]:
        if outcome.reason == "resigned":
            return [say("result.resigned", **self.player_params(1 - self.seat))]
        if outcome.reason != "out":
            return [say("terminal.enigma.result.ended-early")]
        board = board_name(self.view, self.piece.board)
        return [say("terminal.enigma.result.out-first", **self.player_params(self.seat), board=board)]

    def log_sentence(self, line: StoryLine) -> str:
        return log_sentence(self, line)

    def rules(self) -> list[str]:
        return [
            say("terminal.enigma.rules.goal"),
            say("terminal.enigma.rules.moving"),
            say("terminal.enigma.rules.riddles"),
            say("terminal.enigma.rules.pairs"),
            say("terminal.enigma.rules.keys"),
        ]

    def key_hints(self) -> list[tuple[str, str]]:
        return [
            (say("terminal.key.arrows"), say("terminal.enigma.hint.choose")),
            (say("terminal.key.enter"), say("terminal.enigma.hint.go")),
            (say("terminal.key.tab"), say("terminal.enigma.hint.boards")),
        ]

    @property
    def has_hint(self) -> bool:
        return bool(self.view.actions) and not self.view.riddle

    def hint(self) -> list[Text]:
        return hint_lines(self.view)

    def _colour(self, board: int) -> str:
        return readable_colour(self.view.boards[board].colour)

    def _holders(self, board: int) -> list[int]:
        """The seats that hold a board."""
        return [seat for seat, piece in enumerate(self.view.pieces) if piece.board == board]

    def _moves(self) -> list[Action]:
        """The moves on offer, the nearest to the door first."""
        moves = (action for action in self.view.actions if action.verb == "move")
        goal = self.piece.goal
        return sorted(moves, key=lambda move: -1 if move.value == OUT else rows_between(move.value, goal))

    def _roster_entry(self, seat: int, paired: bool) -> Text:
        """A player's letter, name and square, and the rows left if pairs do not take that room."""
        piece, to_play = self.view.pieces[seat], seat == self.view.turn and not self.view.outcome
        square = say("terminal.enigma.roster.out") if piece.square == OUT else piece.square
        text = Text(f"{'▸' if to_play else ' '}{self.letters[seat]} ", "bold" if to_play else "")
        text.append(f"{fit_width(self.names[seat], 8 if paired else 12)} {square:<3}")
        if not paired and piece.square != OUT:
            left = say("terminal.enigma.roster.rows-left", rows=rows_between(piece.square, piece.goal))
            text.append(f" {left:>8}", FAINT)
        return text

    def _reach_on_each_board(self) -> list[Text]:
        """Lines that say how far the piece could get on its own board, and then on the others."""
        lines = [Text(say("terminal.enigma.turn.reach", square=self.piece.square), FAINT)]
        for board in sorted(range(len(self.view.boards)), key=lambda board: board != self.piece.board):
            name = f"  {fit_width(board_name(self.view, board), 12)} "
            line = Text.assemble(
                (name, self._colour(board)), describe_reach(self.view.boards[board], self.piece)
            )
            if board == self.piece.board:
                line.append(f" {say('terminal.enigma.reach.yours')}", FAINT)
            lines.append(line)
        return lines

    def _swap_choice(self, action: Action, key: str) -> Choice:
        board = self.piece.board if action.verb == "keep" else action.value
        label = say(
            "terminal.enigma.menu.keep" if action.verb == "keep" else "terminal.enigma.menu.take",
            board=fit_width(board_name(self.view, board), 11),
            reach=describe_reach(self.view.boards[board], self.piece),
        )
        return Choice(label, action, (key,), preview=board)


def _move_choice(move: Action, key: str) -> Choice:
    if move.value == OUT:
        return Choice(say("terminal.enigma.menu.go-out"), move, (key,))
    return Choice(say("terminal.enigma.menu.go-to", square=move.value), move, (key,))
