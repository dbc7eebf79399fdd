"""One whole game of each kind, with every screen's view at each step, is pinned in a text file here.

A step lists the keys of each view that it changed, so the lines above it give the rest. To accept a change,
run ``python -m tests.playthroughs.test_playthroughs`` and read the diff.
"""

import json
from pathlib import Path
from random import Random

import msgspec
import pytest

from clew.game import Action
from clew.table.requests import Act, Sit
from tests.enigma.riddle_tables import CANDLE, pack
from tests.minotaur.drawn import LEGAL, maze
from tests.table.party_sitting import PartySitting
from tests.table.sitting import Sitting

HERE = Path(__file__).parent


def enigma():
    """Three people. Between them they roll, take clues, guess well and badly, guess aside and swap."""
    sitting, rng = Sitting("enigma", "Jo", "Kit", "Max", seed=3), Random(1)
    yield sitting, "lobby"
    yield sitting.start(rows=7), "start"
    while sitting.table.playing:
        match = sitting.table.match
        offered = [action for seat in range(3) for action in match.actions(seat)]
        if match.riddle:
            offered += [action for seat in range(3) for action in match.optional_actions(seat)]
            [action] = rng.choices(offered, [4 if action.verb == "guess" else 1 for action in offered])
        else:
            action = sitting.table.game.bot("easy", rng).choose(match.view([offered[0].seat]))
        typed = rng.choice([CANDLE.answer, CANDLE.answer, "a glacier"])
        value = {"guess": typed, "guess-aside": typed, "give-clue": "Birthdays."}.get(
            action.verb, action.value
        )
        yield played(sitting, Action(action.seat, action.verb, value))


def minotaur():
    """A race between two people who have drawn their own mazes."""
    sitting, rng = Sitting("minotaur", "Jo", "Kit", seed=2), Random(1)
    yield sitting, "lobby"
    yield sitting.start(width=5, height=5), "start"
    for seat, drawing in enumerate([LEGAL, "\n".join(reversed(LEGAL.splitlines()))]):
        yield played(sitting, Action(seat, "design", msgspec.to_builtins(maze(drawing).plan)))
    while sitting.table.playing:
        match = sitting.table.match
        yield played(sitting, sitting.table.game.bot("medium", rng).choose(match.view([match.position.turn])))


def enigma_party():
    """Three people and a latecomer. They guess, take clues, rob, run out of time, and are overruled."""
    sitting, rng = PartySitting("enigma", "Jo", "Kit", "Max", seed=3), Random(1)
    yield sitting, "lobby"
    yield sitting.start(rows=7, rounds=3), "start"
    yield sitting.wait_for("riddle"), "the step closes"
    yield played(sitting, Action(1, "clue"))
    for seat, typed in enumerate([CANDLE.answer, "a glacier", "a sock"]):
        yield played(sitting.wait(1000), Action(seat, "guess", typed))
    glacier = next(guess for guess in sitting.view(None).play.reveal.guesses if guess.seats == (1,))
    yield sitting.direct("allow", value=glacier.id), "Jo allows the glacier"
    yield sitting.ask("Gran", Sit, name="Gran"), "Gran sits down"
    yield sitting.wait_for("swap"), "the step closes"
    yield played(sitting, Action(0, "swap", 2))
    yield sitting.wait_for("move"), "Kit's clock runs out"

    def choose(view):
        if view.stage == "riddle":
            return Action(view.seat, "guess", rng.choice([CANDLE.answer, "a glacier"]))
        return rng.choice(view.actions)

    yield from rest_of_party(sitting, choose)


def minotaur_party():
    """Three people draw, and two of their mazes are run. Kit walks at random."""
    sitting, rng = PartySitting("minotaur", "Jo", "Kit", "Max", seed=2), Random(1)
    yield sitting, "lobby"
    yield sitting.start(width=5, height=5, heats=2, house_rules={"turn_limit": 6}), "start"
    for seat, drawing in enumerate([LEGAL, LEGAL, LEGAL.replace("M", " ")]):
        yield played(sitting, Action(seat, "design", msgspec.to_builtins(maze(drawing).plan)))
    bots = [sitting.table.game.bot_maker(name)(rng) for name in ("explorer", "random", "explorer")]
    yield from rest_of_party(sitting, lambda view: bots[view.seat].choose(view))


def rest_of_party(sitting, choose):
    """Those who can act do so in turn, and a step in which nobody can runs its time."""
    while sitting.table.playing:
        acted = False
        for seat in range(len(sitting.table.prompts)):
            if (view := sitting.table.match.view([seat])).actions:
                acted = True
                yield played(sitting.wait(500), choose(view))
        if not acted:
            yield sitting.wait(sitting.step.time_left), "the step closes"


def played(sitting, action):
    name, prompt = sitting.names()[action.seat], sitting.table.prompts[action.seat].number
    value = "" if action.value is None else json.dumps(action.value)
    return sitting.ask(name, Act, prompt=prompt, action=action), f"{name}: {action.verb} {value}".rstrip()


def flattened(view):
    """A view by the path of each part. Story lines go by their number, so that each is shown once."""
    parts = json.loads(msgspec.json.encode(view))
    parts |= {f"play.{key}": value for key, value in (parts.pop("play") or {}).items()}
    parts |= {f"play.story.{line['number']}": line for line in parts.pop("play.story", ())}
    for key in "seats", "play.maps", "play.pieces":
        for index, item in enumerate(parts.pop(key, ())):
            if item is None:  # A map that this screen may not see.
                parts[f"{key}.{index}"] = None
            else:
                parts |= {f"{key}.{index}.{name}": value for name, value in item.items()}
    return parts


def playthrough(game):
    lines, shown = [], {}
    with pack(CANDLE):
        for number, (sitting, step) in enumerate(game()):
            lines.append(f"\n# {number}. {step}")
            for screen in *sitting.names(), None:
                before, now = shown.get(screen, {}), flattened(sitting.view(screen))
                changed = {
                    key: value for key, value in now.items() if key not in before or before[key] != value
                }
                lines.append(f"{screen or 'TV'}: {json.dumps(changed, ensure_ascii=False)}")
                shown[screen] = now
    return "\n".join(lines).lstrip() + "\n"


GAMES = enigma, minotaur, enigma_party, minotaur_party


@pytest.mark.parametrize("game", GAMES)
def test_every_screen_sees_what_is_pinned(game):
    pinned = (HERE / f"{game.__name__}.txt").read_text(encoding="utf-8")
    assert playthrough(game).splitlines() == pinned.splitlines()


if __name__ == "__main__":
    for game in GAMES:
        (HERE / f"{game.__name__}.txt").write_text(playthrough(game), encoding="utf-8")
