"""Words the lines of Enigma's story as sentences for the log."""

from collections.abc import Mapping
from typing import Any

from clew.enigma.boards.movement import OUT
from clew.enigma.classic.view import View
from clew.game import StoryLine
from clew.i18n import say
from clew.terminal.scene import Scene
from clew.text import one_line


def board_name(view: View, board: int) -> str:
    """A board's own name, or "Board 2" if it has none."""
    name = one_line(view.boards[board].name)
    return say("enigma.board.name", name=name) if name else say("enigma.board.numbered", number=board + 1)


def log_sentence(scene: Scene[View], line: StoryLine) -> str:
    """A line of the story as text, or "" if the log leaves it out."""
    player, details = scene.player_params(line.seat), line.details
    match line.kind:
        case "move" if details["to"] == OUT:
            return say("terminal.enigma.log.went-out", **player, roll=details["roll"])
        case "move":
            return say("terminal.enigma.log.moved", **player, roll=details["roll"], square=details["to"])
        case "stay":
            return say("terminal.enigma.log.stayed", **player, roll=details["roll"])
        case "keep":
            return say("terminal.enigma.log.kept", **player, board=board_name(scene.view, details["board"]))
        case "swap":
            return _swap_sentence(scene, line)
        case "right" | "wrong":
            verdict = _verdict_sentence(player, line.kind == "right", details)
            if details.get("answer") and details["match"] != "exact":
                return say("terminal.enigma.log.with-answer", verdict=verdict, answer=details["answer"])
            return verdict
        case "resign":
            return say("result.resigned", **player)
        case "clue":
            return say("terminal.enigma.log.asked-for-clue", **player)
    return ""


def _swap_sentence(scene: Scene[View], line: StoryLine) -> str:
    """Says who took which board, and from whom."""
    player, holders = scene.player_params(line.seat), line.details["from"]
    board = board_name(scene.view, line.details["took"])
    others = [scene.names[seat] for seat in holders if not scene.is_you(seat)]
    if not holders:
        return say("terminal.enigma.log.took-spare", **player, board=board)
    if len(others) == len(holders):
        return say("terminal.enigma.log.took", **player, board=board, holders=others)
    if others:
        return say(
            "terminal.enigma.log.took-from-your-pair", name=player["name"], board=board, partner=others[0]
        )
    return say("terminal.enigma.log.took-from-you", name=player["name"], board=board)


def _verdict_sentence(player: Mapping[str, Any], right: bool, details: Mapping[str, Any]) -> str:
    """Says whether a riddle was solved, and how."""
    by, guess = details["by"], details.get("guess")
    if by == "claim":
        return say("terminal.enigma.log.claimed", **player, guess=guess)
    if by == "gave-up":
        return say("terminal.enigma.log.gave-up", **player)
    if not guess:
        return say("terminal.enigma.log.solved" if right else "terminal.enigma.log.missed", **player)
    if not right:
        return say("terminal.enigma.log.missed-with", **player, guess=guess)
    if by == "reader":
        return say("terminal.enigma.log.reader-allowed", **player, guess=guess)
    return say("terminal.enigma.log.solved-with", **player, guess=guess, match=details["match"])
