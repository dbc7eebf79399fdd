"""The referee of Minotaur: takes in the mazes, keeps them secret, rolls the die and tells the story."""

from collections.abc import Mapping, Sequence
from typing import Any, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from clew import game
from clew.errors import IllegalError
from clew.game import Action, Event, Outcome, RefereeContext, add_line, offer
from clew.minotaur.classic.refusals import why_refused
from clew.minotaur.classic.rules import Mode, Position
from clew.minotaur.classic.story import story_after
from clew.minotaur.classic.view import View
from clew.minotaur.die import FACES, shared_face
from clew.minotaur.explorer_map import Map, map_of, map_since, next_map
from clew.minotaur.formats.read_text import read_drawing
from clew.minotaur.formats.write_text import write_drawing
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.handing_in import Concealed, Designed, TookBack, check_draft, legal_maze_in
from clew.minotaur.mazes.maze import Maze
from clew.minotaur.mazes.plan import Plan
from clew.minotaur.run import Run

Fact: TypeAlias = str | Designed | Concealed | TookBack


class Deal(Struct, frozen=True):
    """What a match starts from: its options, and its mazes if the players do not draw them."""

    players: int
    first: int
    mode: Mode
    width: int
    height: int
    house_rules: HouseRules
    drawings: tuple[str, ...] = ()  #: By the seat that explores each.
    dice_secret: str | None = None  #: Fixes the dice, so that all who run this deal get the same.

    @classmethod
    def alone(cls, maze: Maze, glint: bool = False) -> Self:
        """A tally for one through a maze, under the standard rules and perhaps with the glint."""
        return cls(1, 0, "tally", maze.width, maze.height, HouseRules(glint=glint), (write_drawing(maze),))

    def shared_face(self, run: Run) -> int:
        """The face of a run's next roll or fight, in a deal with a `dice_secret`. They are counted apart."""
        assert self.dice_secret
        earlier = run.turns if run.stage == "roll" else run.knockbacks + len(run.passed)
        return shared_face(self.dice_secret, run.stage, earlier)


class Match(game.Match, frozen=True, kw_only=True, gc=False):
    """A game of Minotaur with its referee."""

    deal: Deal
    mazes: tuple[Maze | None, ...]  #: By the seat that explores each.
    position: Position | None = None
    maps: tuple[Map, ...] = ()  #: Of the position's runs. Every screen is shown the same.
    concealed: frozenset[int] = frozenset()  #: The explorers whose mazes no seat is shown.
    taken_back: Mapping[int, Plan] = {}  #: By designer, until they hand in a maze again.
    #: Each seat's view as play began, or as a maze was last concealed. `view` reuses what moves leave alone.
    seat_views: Mapping[int, View] = {}

    @classmethod
    def start(cls, deal: Deal) -> Self:
        """A match in which nothing has been drawn yet."""
        match = cls(deal=deal, mazes=(None,) * deal.players, concealed=frozenset(range(len(deal.drawings))))
        for explorer, drawing in enumerate(deal.drawings):
            match = match._with_maze(explorer, drawing)
        return match._with_seat_views()

    @property
    def mode(self) -> str:
        """A race or a tally."""
        return self.deal.mode

    def figures(self, seat: int) -> Mapping[str, int]:
        """For a run that reached the treasure: its turns, its knock-backs and the size of its maze."""
        if self.position is None or (run := self.position.runs[seat]).stage != "finished":
            return {}
        return {
            "turns": run.turns,
            "knockbacks": run.knockbacks,
            "width": run.maze.width,
            "height": run.maze.height,
        }

    def actions(self, seat: int) -> tuple[Action, ...]:
        """What a seat may do now."""
        position = self.position
        if self.cut_short:
            return ()
        if position is None:
            return offer(seat, "design") if seat in (0, 1) and self.mazes[1 - seat] is None else ()
        if position.turn is None:
            return tuple([action for action in position.choices.actions if action.seat == seat])
        return position.choices.actions if seat == position.turn else ()

    def optional_actions(self, seat: int) -> tuple[Action, ...]:
        """Taking back one's maze, while the other is still being drawn."""
        waiting = not self.position and not self.cut_short and seat in (0, 1) and self.mazes[1 - seat]
        return offer(seat, "take-back") if waiting and 1 - seat not in self.concealed else ()

    def view(self, seats: Sequence[int]) -> View:
        """The game on a screen that these seats share. Only a designer alone at it sees their own maze."""
        position = self.position
        earlier = self.seat_views.get(seats[0]) if len(seats) == 1 else None
        if not earlier or not position or position.outcome or self.cut_short:
            return self._new_view(seats)
        actions = self.actions(seats[0])
        return replace(earlier, actions=actions, story=self.story, turn=position.turn, maps=self.maps)

    def next_in_rotation(self, seats: Sequence[int]) -> int | None:
        """In a tally too, the seats take whole turns one after the other."""
        position = self.position
        if position and position.turn is not None and not (self.cut_short or position.outcome):
            return position.turn
        waiting = filter(self.actions, seats)
        return min(waiting, key=lambda seat: self._play_order(seat, rotating=True), default=None)

    def changes_since(self, before: Self, seats: Sequence[int]) -> dict[str, Any] | None:
        """The fields of a view that steps, rolls and fights have changed. None sends the whole view."""
        if not before.position or not self.position or before.concealed != self.concealed:
            return None
        seat, maps = self._next_seat(seats), {}
        for place, known in enumerate(before.maps):
            if self.maps[place] is not known:
                if not self.position.runs[place].under_way:
                    return None
                maps[place] = map_since(self.maps[place], known)
        actions = () if seat is None else self.actions(seat)
        return {"seat": seat, "actions": actions, "turn": self.position.turn, "maps": maps}

    def decide(self, action: Action, context: RefereeContext) -> list[Fact]:
        """The facts that an action leads to. Raises `IllegalError`, with the cause, if it is not on offer."""
        if self.position is None:
            return [self._decide_while_drawing(action)]
        seat, verb = action.seat, action.verb
        if action not in self.actions(seat):
            raise self._refusal(action)
        if verb == "step":
            return [f"{seat} step {action.value}"]
        if self.deal.dice_secret:
            return [f"{seat} {verb} {self.deal.shared_face(self.position.runs[seat])}"]
        return [f"{seat} {verb} {context.dice.choice(FACES)}"]

    def check_draft(self, action: Action) -> None:
        check_draft(action, self.deal.width, self.deal.height)

    def may_resign(self, seat: int) -> bool:
        """A seat may resign once, at any time until the game ends (B1)."""
        playing = not self.outcome and seat in range(self.deal.players)
        return playing and (not self.position or self.position.runs[seat].stage != "resigned")

    def resigns_by_leaving(self, seat: int) -> bool:
        """Someone whose run has ended keeps its result when they leave."""
        return self.may_resign(seat) and (not self.position or self.position.runs[seat].under_way)

    def resign(self, seat: int) -> list[Fact]:
        """The facts of a seat resigning. Raises `IllegalError`, with the cause, if it may not."""
        if self.outcome or self.may_resign(seat):
            return super().resign(seat)
        if seat in range(self.deal.players):
            raise IllegalError("minotaur.nothing-to-resign")
        raise IllegalError("minotaur.no-such-seat", seat=seat)

    def seat_changed_hands(self, seat: int) -> list[Fact]:
        """A maze that the seat has handed in is no longer shown to it."""
        drew = not self.deal.drawings and (self.mazes[1 - seat] or seat in self.taken_back)
        return [Concealed(seat)] if drew else []

    def note(self, fact: Fact) -> Self:
        """The match after a fact."""
        if not isinstance(fact, str):
            return self._after_maze_fact(fact)._with_seat_views()
        seat, verb, value = event = Event.parse(fact)
        if self.position is None:  # Resigning is the only event that can come while mazes are drawn.
            return replace(self, cut_short=Outcome((1 - seat,), "resigned"))
        position = self.position.apply(event)
        run, maps = position.runs[seat], self.maps
        known = next_map(maps[seat], run)
        maps = (maps[0], known) if seat else (known,) + maps[1:]  # noqa: RUF005  (It is quicker)
        story = story_after(self.story, seat, verb, value, run)
        return replace(self, position=position, story=story, maps=maps)

    def _after_maze_fact(self, fact: Designed | Concealed | TookBack) -> Self:
        designer, explorer = fact.seat, 1 - fact.seat
        taken_back = {other: plan for other, plan in self.taken_back.items() if other != designer}
        if isinstance(fact, Concealed):
            return replace(self, concealed=self.concealed | {explorer}, taken_back=taken_back)
        if isinstance(fact, Designed):
            story = add_line(self.story, designer, "designed")
            return replace(self._with_maze(explorer, fact.drawing), story=story, taken_back=taken_back)
        maze, story = self.mazes[explorer], add_line(self.story, designer, "took-back")
        assert maze is not None
        return replace(self, mazes=(None, None), story=story, taken_back=taken_back | {designer: maze.plan})

    def _decide_while_drawing(self, action: Action) -> Designed | TookBack:
        seat, deal = action.seat, self.deal
        if Action(seat, action.verb) in self.actions(seat):
            maze = legal_maze_in(action.value, deal.width, deal.height, deal.house_rules)
            return Designed(seat, write_drawing(maze))
        if action in self.optional_actions(seat):
            return TookBack(seat)
        raise self._refusal(action)

    def _new_view(self, seats: Sequence[int]) -> View:
        deal, position, outcome = self.deal, self.position, self.outcome
        seat = self._next_seat(seats)
        alone = seats[0] if len(seats) == 1 and not position else None
        runs = position.runs if position else ()
        return View(
            seat=seat,
            actions=() if seat is None else self.actions(seat),
            story=self.story,
            outcome=outcome,
            mode=deal.mode,
            width=deal.width,
            height=deal.height,
            rules=deal.house_rules,
            dealt=bool(deal.drawings),
            take_back=None if alone is None else next(iter(self.optional_actions(alone)), None),
            taken_back=None if alone is None else self.taken_back.get(alone),
            drawing=(False,) * deal.players if position else (self.mazes[1] is None, self.mazes[0] is None),
            turn=position.turn if position else None,
            maps=self.maps,
            keys=tuple(self._key(explorer, seats) for explorer in range(deal.players)),
            routes=tuple(run.maze.shortest_route or () for run in runs) if outcome else (),
        )

    def _key(self, explorer: int, seats: Sequence[int]) -> Plan | None:
        """The whole maze that a seat explores, if a screen that these seats share may know it."""
        maze = self.mazes[explorer]
        drew_it = seats and explorer not in seats and explorer not in self.concealed
        return maze.plan if maze and (self.outcome or drew_it) else None

    def _with_seat_views(self) -> Self:
        seats = range(self.deal.players) if self.position else ()
        return replace(self, seat_views={seat: self._new_view([seat]) for seat in seats})

    def _refusal(self, action: Action) -> IllegalError:
        if self.outcome:
            return IllegalError("game.over")
        offered, deal = self.actions(action.seat), self.deal
        return IllegalError.of(why_refused(action, self.position, offered, deal.players, bool(deal.drawings)))

    def _next_seat(self, seats: Sequence[int]) -> int | None:
        return seats[0] if len(seats) == 1 else min(seats, key=self._play_order, default=None)

    def _play_order(self, seat: int, rotating: bool = False) -> tuple[bool, bool, int, bool]:
        """A sort key for who acts next. In a tally each runs to the end, unless `rotating` by whole turns."""
        run = self.position.runs[seat] if self.position else None
        between_turns = run is None or run.stage == "roll"
        turns = run.turns if run and rotating else 0
        return not self.actions(seat), between_turns, turns, seat != self.deal.first

    def _with_maze(self, explorer: int, drawing: str) -> Self:
        deal = self.deal
        mazes = (*self.mazes[:explorer], read_drawing(drawing), *self.mazes[explorer + 1 :])
        drawn = [maze for maze in mazes if maze is not None]
        if len(drawn) < len(mazes):
            return replace(self, mazes=mazes)
        position = Position.start(drawn, deal.mode, deal.first, deal.house_rules)
        return replace(self, mazes=mazes, position=position, maps=tuple(map(map_of, position.runs)))
