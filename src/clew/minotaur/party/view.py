"""What a screen may know of a party of Minotaur. In a heat only the designer sees the maze and paths."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from clew import game
from clew.grid import Square
from clew.minotaur.explorer_map import Map
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.handing_in import Source
from clew.minotaur.mazes.plan import Plan
from clew.minotaur.party.drawing import Design, Sheets
from clew.minotaur.party.progress import Progress, Runner, Turn
from clew.minotaur.party.rules import Position
from clew.party import with_seat

#: "ready" announces each heat, and "replay" uncovers its maze.
Phase: TypeAlias = Literal["draw", "ready", "heat", "replay"]


class Replay(Struct, frozen=True):
    """A heat that is over. The tuples are by seat, and the designer has no turns."""

    turns: tuple[tuple[Turn, ...], ...]
    points: tuple[int, ...]
    route: tuple[Square, ...]  #: A shortest one.


class View(game.View, frozen=True):
    """A party of Minotaur as one screen sees it. The tuples are by seat."""

    mode: Literal["party"]
    width: int
    height: int
    rules: HouseRules
    dealt: bool  #: Whether Clew drew the mazes.
    stage: Phase
    drawing: tuple[bool, ...]  #: Who is still drawing.
    heat: int  #: From 1. It is 0 while the mazes are drawn.
    designers: tuple[int | None, ...]  #: By heat. None for one of Clew's mazes.
    runners: tuple[Runner | None, ...]  #: None for the designer.
    maps: tuple[Map | None, ...]  #: This seat's own, or for the designer everyone's.
    maze: Plan | None  #: This heat's: for its designer, and in the replay for everyone.
    replay: Replay | None
    points: tuple[int, ...]
    places: tuple[int, ...]
    own_maze: Plan | None = None  #: The one that this seat handed in.
    own_source: Source | None = None
    take_back: game.Action | None = None  #: Takes back this seat's maze. Nobody waits for it.
    taken_back: Plan | None = None  #: The maze that this seat took back, to go on drawing.
    last_fight: int = 0  #: The face of this seat's latest fight, until its next turn begins.


def public_view(match: game.Match, phase: Phase, sheets: Sheets, progress: Progress, dealt: bool) -> View:
    """What everyone may see of a match, from the parts that its referee keeps."""
    position: Position | None = match.position
    outcome = match.outcome
    uncovered = position if phase == "replay" or outcome else None
    return View(
        seat=None,
        actions=(),
        story=match.story,
        outcome=outcome,
        mode="party",
        width=sheets.width,
        height=sheets.height,
        rules=sheets.rules,
        dealt=dealt,
        stage=phase,
        drawing=(False,) * len(position.runs)
        if position
        else tuple(not sheets.is_in(seat) for seat in range(sheets.players)),
        heat=position.number + 1 if position else 0,
        designers=tuple(heat.designer for heat in position.heats) if position else (),
        runners=progress.runners,
        maps=(None,) * len(progress.maps),
        maze=uncovered.heat.maze.plan if uncovered else None,
        replay=_replay(uncovered, progress) if uncovered else None,
        points=progress.points,
        places=outcome.places if outcome and outcome.places else progress.places,
    )


def with_secrets(view: View, seat: int, design: Design | None, progress: Progress) -> View:
    """A view with what one seat alone may see: its map, its maze, and in that maze's heat every runner."""
    maps = progress.maps
    if seat in range(len(maps)):
        trail = progress.trails[seat]
        last_fight = trail[-1].fights[-1] if trail and trail[-1].fights else 0
        view = replace(view, maps=with_seat(view.maps, seat, maps[seat]), last_fight=last_fight)
    if design is None:
        return view
    if design.source is None:
        return replace(view, taken_back=design.plan)
    view = replace(view, own_maze=design.plan, own_source=design.source)
    watches = view.stage in ("ready", "heat") and view.designers[view.heat - 1] == seat
    return replace(view, maps=maps, maze=design.plan) if watches else view


def _replay(position: Position, progress: Progress) -> Replay:
    """A heat that was cut short, by resigning or by the host, scores nothing."""
    points = (0,) * len(position.runs) if position.running else tuple(position.points_by_heat[-1])
    return Replay(progress.trails, points, position.heat.maze.shortest_route or ())
