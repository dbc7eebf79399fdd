"""Makes this version's folder, by using a real server and the command as people would.

Usage: python -m tests.released.new_release 1.1
"""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from clew.game import Action
from clew.terminal.save import Save
from clew.terminal.setup import NewGame, start_game
from tests.enigma.puzzles.solutions import solution
from tests.examples import code_blocks
from tests.released.browser import write_browser_storage
from tests.released.players import NAMES, play_until, player
from tests.released.surface import public_surface
from tests.server.devices.steps import get, joins, post
from tests.server.parties import SHORT
from tests.serving import Served

HERE = Path(__file__).parent
DOCS = HERE.parents[1] / "docs"
EXAMPLES = {
    "python": ["programmers/python.md", "programmers/bots.md", "programmers/judge.md"],
    "environments": ["programmers/environments.md"],
    "protocol": ["protocol.md"],
}
PACK = (
    "question,answer,wrong answer 1,wrong answer 2\n"
    "Which café visitor has a neck but no head?,a bottle,a giraffe,a waiter\n"
    "What holds a ship without being a harbour?,a bottle,,\n"
)
#: What differs from one run of a server to the next, or from one day to the next.
PASSING = {"time_left", "game_time_left", "away", "seen", "seconds_left", "today", "earliest", "streak"}


def table(people, game, **settings):
    """Starts a game among these people, with a clock that waits, and gives its route."""
    code = people[0].hosts(game)
    for each, name in zip(people[1:], NAMES[1:], strict=False):
        each.joins(code, name.title())
    people[0].starts(clock=600, **settings)
    return f"tables/{code}"


def finished_parties(people, folder):
    """A class's party of each game, with their records and a report."""
    for game, options in SHORT.items():
        route = table(people, game, options=options, classroom={})
        play_until(people)
        record = f"{route}/records/{people[0].view['began']}"
        (folder / f"{game}.json").write_text(json.dumps(get(people[0], record)), encoding="utf-8")
        yield from (("jo", record), ("kit", route))
        if game == "enigma":
            yield "jo", record.replace("records", "reports")


def unfinished_parties(people, pack):
    """Enigma in a riddle that one has answered, and Minotaur in its first heat."""
    route = table(people, "enigma", options=SHORT["enigma"] | {"riddles": {"pack": pack}})
    people[1].until(lambda view: view["play"] and view["play"]["stage"] == "riddle")
    people[1].act("guess", value="a bottle")
    people[1].ask("say", text="Too easy")
    yield from ((name, route) for name in NAMES)
    route = table(people, "minotaur", options=SHORT["minotaur"])
    play_until(people, lambda play: any(runner and runner["turns"] for runner in play["runners"]))
    yield from ((name, route) for name in NAMES)


def kept_things(jo, kit, pack, folder):
    """What players keep and play alone."""
    link = post(jo, "packs/share", key=pack["key"])["link"]
    boards = json.loads((folder / "boards.json").read_bytes())
    post(jo, "enigma/boards/kept", key="a", name="Mine", set=boards)
    plan = jo.http("POST", "api/minotaur/read", content=(folder / "maze.txt").read_bytes()).json()["plan"]
    post(jo, "minotaur/kept", plan=plan, name="Sprint", house_rules={"glint": True})
    challenge = "challenges/" + post(jo, "challenges", plan=plan, name="Jo", title="Sprint")["id"]
    kit.connect(post(kit, challenge, name="Kit")["code"])
    play_until([kit])
    post(kit, "puzzles/1/solve", swaps=solution(get(kit, "puzzles/1")["puzzle"]))
    day = "daily/" + get(kit, "daily")["today"]
    post(kit, f"{day}/puzzle/solution", swaps=solution(post(kit, f"{day}/puzzle")["puzzle"]))
    post(kit, f"{day}/riddle/guess", lang="en", guess="a wet sock")
    yield from (("jo", path) for path in ("packs", f"packs/{pack['key']}/cards", "enigma/boards/kept"))
    yield from (("jo", path) for path in ("minotaur/kept", challenge, f"{challenge}/runs", "results"))
    yield from (("kit", path) for path in (f"shared-packs/{link}", "puzzles/1", day))


def lasting(answer):
    if isinstance(answer, dict):
        return {key: lasting(value) for key, value in answer.items() if key not in PASSING}
    return list(map(lasting, answer)) if isinstance(answer, list) else answer


def write_database(folder, scratch):
    with Served(scratch / "clew.db") as server:
        jo, kit, _ = people = [player(server, name) for name in NAMES]
        pack = jo.http("POST", "api/packs?name=pack.csv", content=PACK.encode()).json()
        asked = [
            *finished_parties(people, folder),
            *kept_things(jo, kit, pack, folder),
            *unfinished_parties(people, pack),
            ("jos-tablet", "packs"),
        ]
        joins(player(server, "jos-tablet"), jo)
    with closing(sqlite3.connect(scratch / "clew.db")) as database:
        database.execute("VACUUM INTO ?", [str(folder / "clew.sqlite")])
    with Served(scratch / "clew.db") as server:
        cases = [
            {"player": name, "path": f"api/{path}", "answer": lasting(get(player(server, name), path))}
            for name, path in asked
        ]
    write_lines(folder / "routes.jsonl", cases)


def write_terminal_save(folder):
    sitting = start_game(NewGame("enigma", ["Jo", "Kit"], seed=1))
    sitting.save_to(Save(folder / "terminal.jsonl"))
    sitting.act(Action(sitting.view().play.turn, "ask"))


def write_lines(path, cases):
    path.write_text("".join(json.dumps(case) + "\n" for case in cases), encoding="utf-8")


def write_examples(release):
    """Copies the manual's programs, which `test_programs.py` runs."""
    sections = [f"# The examples of release {release}'s manual\n"]
    for topic, pages in EXAMPLES.items():
        text = "".join((DOCS / page).read_text(encoding="utf-8") for page in pages)
        sections.append(f"## {topic}\n")
        sections += [f"```{kind}\n{code}```\n" for kind, code in code_blocks(text) if kind.startswith("py")]
    (HERE / "programs" / f"{release}.md").write_text("\n".join(sections), encoding="utf-8")


def clew(folder, command):
    return subprocess.check_output([sys.executable, "-m", "clew", *command.split()], cwd=folder)


def main(release):
    folder = HERE / release
    folder.mkdir()
    write_examples(release)
    (folder / "surface.txt").write_text("\n".join(public_surface()) + "\n")
    (folder / "pack.csv").write_text(PACK, encoding="utf-8")
    (folder / "boards.json").write_bytes(clew(folder, "boards show --rows 7 --json"))
    (folder / "puzzle.json").write_bytes(clew(folder, "puzzle new --seed 1 --json"))
    (folder / "maze.txt").write_bytes(clew(folder, "maze new --size 6 --seed 1"))
    write_terminal_save(folder)
    with TemporaryDirectory() as scratch:
        write_database(folder, Path(scratch))
        with Served(Path(scratch, "browser.db")) as server:
            write_browser_storage(server.url, folder / "browser.json")
    commands = (
        *("replay enigma.json", "replay minotaur.json", "boards show boards.json", "boards show puzzle.json"),
        *("maze check maze.txt", "riddles check pack.csv"),
    )
    cases = [
        {"command": each.split(), "answer": json.loads(clew(folder, f"{each} --json"))} for each in commands
    ]
    write_lines(folder / "commands.jsonl", cases)


if __name__ == "__main__":
    main(sys.argv[1])
