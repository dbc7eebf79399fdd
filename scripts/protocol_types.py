"""Prints the protocol's types as TypeScript, from the structs that the server sends and takes."""

import json
from typing import get_args

from msgspec import inspect

from clew.club.challenges.publishing import Published
from clew.club.challenges.runs import ChallengeRuns
from clew.club.challenges.scoreboard import Scoreboard
from clew.club.daily.days import DailyOverview
from clew.club.history.page import History
from clew.club.ladder import Rung
from clew.club.packs.kept import KeptPack
from clew.club.reports.misses import Misses
from clew.club.reports.report import Report
from clew.enigma.analysis.hints import Hint
from clew.enigma.analysis.party_review import Frame as EnigmaFrame
from clew.enigma.analysis.review import Review as EnigmaCommentary
from clew.enigma.boards.board import BoardSet
from clew.enigma.classic.riddle import SideGuess
from clew.enigma.classic.view import View as EnigmaView
from clew.enigma.editor.figures import Figures, Start
from clew.enigma.editor.findings import Fault, Findings
from clew.enigma.endings import Ways as EnigmaWays
from clew.enigma.options import Options as EnigmaOptions
from clew.enigma.options import Preview as EnigmaPreview
from clew.enigma.party import view as enigma_party
from clew.enigma.puzzles.puzzle import Puzzle, PuzzleHint, PuzzleResult
from clew.game import Highlights
from clew.minotaur.analysis.commentary import Commentary as MinotaurCommentary
from clew.minotaur.analysis.party_highlights import PastHeat
from clew.minotaur.analysis.party_review import Frame as MinotaurFrame
from clew.minotaur.bots.quick_rating import QuickRating
from clew.minotaur.classic.highlights import Walk
from clew.minotaur.classic.view import View as MinotaurView
from clew.minotaur.explorer_map import Map
from clew.minotaur.mazes.design_rules import Problem
from clew.minotaur.options import Options as MinotaurOptions
from clew.minotaur.party import view as minotaur_party
from clew.minotaur.party.progress import Turn
from clew.server.routes.daily import DailyPuzzle, DailyRiddle
from clew.server.routes.enigma.kept_boards import KeptSet
from clew.server.routes.minotaur.mazes import KeptMaze
from clew.server.routes.player.notices import NoticesView
from clew.server.routes.reports import ReportedGame
from clew.server.routes.riddles.dealer import DealtCard, Decks
from clew.server.routes.riddles.pack_copies import WholePack
from clew.server.routes.riddles.packs import PackPreview
from clew.server.routes.tables import OwnTable
from clew.server.sockets.messages import Hello, Ping, React, Reply
from clew.table import requests
from clew.table.chat import ChatView
from clew.table.creatures import CREATURES
from clew.table.views.patches import Patch
from clew.table.views.results import ResultView
from clew.table.views.review import Review as ReviewedRecord
from clew.table.views.screen import TableView

#: What the client reads. Each type that these refer to is written too.
RECEIVED = [
    BoardSet,
    ChallengeRuns,
    ChatView,
    DailyOverview,
    DailyPuzzle,
    DailyRiddle,
    DealtCard,
    Decks,
    EnigmaCommentary,
    EnigmaFrame,
    EnigmaOptions,
    EnigmaPreview,
    EnigmaView,
    EnigmaWays,
    enigma_party.HostView,
    enigma_party.View,
    Figures,
    Findings,
    Hello,
    Highlights,
    Hint,
    History,
    KeptMaze,
    KeptPack,
    KeptSet,
    MinotaurCommentary,
    MinotaurFrame,
    MinotaurOptions,
    MinotaurView,
    minotaur_party.View,
    NoticesView,
    OwnTable,
    PackPreview,
    PastHeat,
    Patch,
    Problem,
    Published,
    Puzzle,
    PuzzleHint,
    PuzzleResult,
    QuickRating,
    Misses,
    Reply,
    Report,
    ReportedGame,
    ResultView,
    ReviewedRecord,
    Rung,
    Scoreboard,
    SideGuess,
    TableView,
    Walk,
    WholePack,
]
#: What the client sends, in which a field with a default may be left out.
SENT = [*get_args(requests.Request), requests.Draft, requests.Say, Ping, React]
#: For types whose own name would clash.
NAMES: dict[type, str] = {
    EnigmaCommentary: "EnigmaCommentary",
    EnigmaFrame: "EnigmaFrame",
    EnigmaOptions: "EnigmaOptions",
    EnigmaPreview: "EnigmaPreview",
    EnigmaView: "EnigmaView",
    EnigmaWays: "EnigmaWays",
    enigma_party.GuessView: "PartyGuess",
    enigma_party.HostView: "EnigmaHostView",
    enigma_party.Piece: "PartyPiece",
    enigma_party.RiddleView: "PartyRiddle",
    enigma_party.Swap: "PartySwap",
    enigma_party.View: "EnigmaPartyView",
    Fault: "BoardFault",
    Figures: "BoardFigures",
    Findings: "BoardFindings",
    Start: "BoardStart",
    Map: "ExplorerMap",
    Turn: "ReplayTurn",
    minotaur_party.View: "MinotaurPartyView",
    MinotaurCommentary: "MinotaurCommentary",
    MinotaurFrame: "MinotaurFrame",
    MinotaurOptions: "MinotaurOptions",
    MinotaurView: "MinotaurView",
    ReviewedRecord: "ReviewedRecord",
}
PLAIN = {
    inspect.AnyType: "unknown",
    inspect.BoolType: "boolean",
    inspect.DateType: "string",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}

found: dict[str, inspect.StructType] = {}


def spelt(shape: inspect.Type) -> str:
    """A type in TypeScript. A struct is given by name, and noted in `found`."""
    match shape:
        case inspect.StructType():
            name = NAMES.get(shape.cls, shape.cls.__name__)
            if found.setdefault(name, shape).cls is not shape.cls:
                raise SystemExit(f"Two types are called {name}. Give one another name in NAMES.")
            return name
        case inspect.LiteralType():
            return (
                "Creature"
                if set(shape.values) == set(CREATURES)
                else " | ".join(map(json.dumps, shape.values))
            )
        case inspect.UnionType():
            return " | ".join(map(spelt, shape.types))
        case inspect.CollectionType():
            return f"({item})[]" if "|" in (item := spelt(shape.item_type)) else f"{item}[]"
        case inspect.TupleType():
            return f"[{', '.join(map(spelt, shape.item_types))}]"
        case inspect.DictType():
            return f"Record<string, {spelt(shape.value_type)}>"
        case inspect.Metadata():
            return spelt(shape.type)
    return PLAIN[type(shape)]


def interface(name: str, struct: inspect.StructType) -> str:
    """A struct as an interface."""
    may_omit = struct.cls in SENT or struct.cls.__struct_config__.omit_defaults
    lines = [f"{struct.tag_field}: {json.dumps(struct.tag)}"] if struct.tag else []
    lines += [f"{f.encode_name}{'?' * (may_omit and not f.required)}: {spelt(f.type)}" for f in struct.fields]
    return f"export interface {name} {{\n" + "".join(f"  {line};\n" for line in lines) + "}"


def main() -> None:
    names = [spelt(shape) for shape in inspect.multi_type_info([*SENT, *RECEIVED])]
    written: dict[str, str] = {}
    while waiting := found.keys() - written.keys():
        written |= {name: interface(name, found[name]) for name in waiting}
    print("// Generated by scripts/protocol_types.py. Run scripts/build-client to bring it up to date.\n")
    print(f"export type Creature = {' | '.join(map(json.dumps, CREATURES))};\n")
    print(f"export type Request = {' | '.join(names[: SENT.index(Ping)])};\n")
    print("\n\n".join(written[name] for name in sorted(written)))


if __name__ == "__main__":
    main()
