"""Turns a view of Minotaur into the screen's map, roster and panel."""

from random import Random

from rich.text import Text

from clew.game import Outcome, StoryLine
from clew.grid import locate
from clew.i18n import say
from clew.minotaur.bots.explorers import Master
from clew.minotaur.classic.view import View
from clew.minotaur.mazes.maze import STANDARD_SIZE
from clew.terminal.layout import fit_width
from clew.terminal.minotaur.draw_map import draw_compass, map_glyphs, warmth_style
from clew.terminal.minotaur.draw_sheet import Sheet
from clew.terminal.minotaur.sentences import log_sentence, result_sentences, rules_paragraphs
from clew.terminal.scene import Choice, Panel, Scene
from clew.terminal.theme import FAINT, GOLD, RED

ARROW_KEYS = {"N": "up", "E": "right", "S": "down", "W": "left"}
#: The keys of the menu's labels, by verb.
_MENU_LABELS = {"roll": "terminal.menu.roll", "fight": "terminal.minotaur.menu.fight"}


class MinotaurScene(Scene[View]):
    """Shows Minotaur from the seat of the next person to play."""

    @property
    def seat(self) -> int:
        """The seat whose turn the panel shows: a person who can act, or else the bot that is to play."""
        awaited = (place for place, seat in enumerate(self.seats) if seat.awaited)
        return self.view.actions[0].seat if self.view.actions else next(awaited, self.view.seat or 0)

    @property
    def shown_seat(self) -> int:
        """The seat whose map is shown. A map stays until the next person rolls, so its last step is seen."""
        view = self.view
        if self.ui.picture is not None:
            return self.ui.picture
        if all(seat.yours for seat in self.seats) and view.story and view.maps[self.seat].stage != "step":
            return view.story[-1].seat
        own = view.seat or 0
        return own if view.maps[own].stage == "roll" else self.seat

    @property
    def sheet(self) -> Sheet:
        """The sheet that the mazes are drawn on."""
        return Sheet(self.view.width, self.view.height)

    @property
    def picture_size(self) -> tuple[int, int]:
        return self.sheet.size()

    def picture(self, width: int, height: int) -> list[Text]:
        view, known = self.view, self.view.maps[self.shown_seat]
        rows, columns = self.sheet.visible_area(known.thread[-1], self.ui.pan, width, height)
        row, column = locate(known.thread[-1])
        # Panning stops at the edge of the sheet.
        self.ui.pan = rows[len(rows) // 2] - row, columns[len(columns) // 2] - column
        glyphs = map_glyphs(self.sheet, view, self.shown_seat, self.letters[self.shown_seat])
        return self.sheet.draw(glyphs, rows, columns)

    def cycle_picture(self, step: int) -> None:
        self.ui.picture, self.ui.pan = (self.shown_seat + step) % len(self.seats), (0, 0)

    def caption(self) -> Text:
        view = self.view
        owner = say(
            "terminal.minotaur.caption.maze"
            if view.keys[self.shown_seat]
            else "terminal.minotaur.caption.map",
            **self.player_params(self.shown_seat),
        )
        size = say("terminal.minotaur.caption.size", width=view.width, height=view.height, mode=view.mode)
        caption = Text.assemble((owner, "bold"), " · ", size)
        if max(view.width, view.height) > STANDARD_SIZE:
            caption.append(f" · {say('terminal.minotaur.hint.pan')}", FAINT)
        return caption

    def roster(self) -> list[Text]:
        rules, lines = self.view.rules, []
        for seat, known in enumerate(self.view.maps):
            to_play = self.seats[seat].awaited
            name = f"{'▸' if to_play else ' '}{self.letters[seat]} {fit_width(self.names[seat], 13)}"
            if rules.turn_limit:
                turn = say("terminal.minotaur.roster.turn-of", turn=known.turns, limit=rules.turn_limit)
            else:
                turn = say("terminal.minotaur.roster.turn", turn=known.turns)
            knockbacks = say(
                "terminal.minotaur.roster.knock-backs", count=known.knockbacks, limit=rules.knockback_limit
            )
            lines += [
                Text.assemble(
                    (f"{name} {known.thread[-1]:<4}", "bold" if to_play else ""), (f" {turn}", FAINT)
                ),
                Text(f"   {knockbacks}", RED if known.knockbacks else FAINT),
            ]
        return lines

    def turn_panel(self) -> Panel:
        view, shown = self.view, self.view.maps[self.shown_seat]
        compass = draw_compass(shown.seen[shown.thread[-1]], self.letters[self.shown_seat])
        lines = [*self._status_lines(), *(Text(" " * 9) + line for line in compass)]
        if view.rules.glint:
            steps = shown.glint[shown.thread[-1]]
            lines.append(Text(say("terminal.minotaur.turn.glint", steps=steps), warmth_style(shown, steps)))
        choices = [
            Choice("", action, (ARROW_KEYS[action.value], action.value.lower()))
            if action.verb == "step"
            else Choice(say(_MENU_LABELS[action.verb]), action, (action.verb[0],))
            for action in view.actions
        ]
        if not any(choice.label for choice in choices):
            lines.append(Text(say("terminal.minotaur.turn.use-arrows") if choices else "", FAINT))
        if view.dealt and len(self.seats) > 1 and choices and not view.maps[self.seat].turns:
            lines.append(Text(say("terminal.minotaur.turn.how-to-draw"), FAINT))
        return Panel(
            say("terminal.turn-title", **self.player_params(self.seat)),
            lines,
            choices,
            colour=FAINT if not choices else RED if view.maps[self.seat].stage == "fight" else GOLD,
            blocked_notice=say("terminal.minotaur.wall"),
        )

    def result_lines(self, outcome: Outcome) -> list[str]:
        steps = len(self.view.routes[self.shown_seat]) - 1
        return [*result_sentences(self, outcome), say("terminal.minotaur.result.shortest-way", steps=steps)]

    def log_sentence(self, line: StoryLine) -> str:
        return log_sentence(self, line)

    def rules(self) -> list[str]:
        return rules_paragraphs(self.view)

    def key_hints(self) -> list[tuple[str, str]]:
        return [
            (say("terminal.key.enter"), say("terminal.minotaur.hint.roll")),
            (say("terminal.key.arrows"), say("terminal.minotaur.hint.step")),
            (say("terminal.key.tab"), say("terminal.minotaur.hint.maps")),
        ]

    @property
    def has_hint(self) -> bool:
        return any(action.verb == "step" for action in self.view.actions)

    def hint(self) -> list[Text]:
        step = Master(Random(0)).choose(self.view)
        return [Text(say("terminal.minotaur.best-step", direction=step.value))]

    def _status_lines(self) -> tuple[Text, Text]:
        """The two lines above the compass: the odds of a fight, the steps left, or a call to roll."""
        view, known = self.view, self.view.maps[self.seat]
        if known.stage == "fight":
            warning = say("terminal.minotaur.turn.minotaur"), f"bold {RED}"
            left = view.rules.knockback_limit - known.knockbacks
            return (
                Text.assemble(warning, " ", say("terminal.minotaur.turn.odds")),
                Text(say("terminal.minotaur.turn.knock-backs-left", count=left)),
            )
        if known.stage == "step":
            return (
                Text(say("terminal.minotaur.turn.steps-left", roll=known.roll, steps=known.steps_left)),
                Text(" ".join("○" * (known.roll - known.steps_left) + "●" * known.steps_left), GOLD),
            )
        key = "terminal.minotaur.turn.roll" if view.actions else "terminal.minotaur.turn.bot-rolls"
        return Text(say(key)), Text()
