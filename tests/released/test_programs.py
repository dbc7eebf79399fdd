"""Programs that were written for a release still run. `programs/` has the examples of each one's manual."""

import doctest
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests import needs
from tests.examples import code_blocks, run_examples
from tests.released.surface import public_surface
from tests.server.clients import Client

HERE = Path(__file__).parent

pytestmark = pytest.mark.parametrize("release", sorted(path.name for path in HERE.glob("[0-9]*")))


def examples(release, topic):
    sections = (HERE / "programs" / f"{release}.md").read_text(encoding="utf-8").split("\n## ")
    return next(section for section in sections if section.startswith(f"{topic}\n"))


def test_its_public_names_and_flags_are_all_still_there(release):
    assert set((HERE / release / "surface.txt").read_text().splitlines()) <= set(public_surface())


@pytest.mark.parametrize("topic", ["python", "environments"])
def test_its_python_examples_run(release, topic, tmp_path, monkeypatch):
    if topic == "environments":
        needs.pettingzoo()
    monkeypatch.chdir(tmp_path)
    # An error's kind is public. Its wording is not, and neither is the module that a traceback names.
    run_examples(examples(release, topic), doctest.IGNORE_EXCEPTION_DETAIL)


@pytest.mark.parametrize(
    ("game", "options"), [("enigma", {"rows": 7}), ("minotaur", {"width": 5, "height": 5})]
)
def test_its_example_client_plays_a_seat_to_the_end(release, game, options, server):
    [(_, program)] = code_blocks(examples(release, "protocol"))
    host = Client(server.url)
    code = host.http("POST", "api/tables", json={"game": game}).json()["code"]
    host.connect(code)
    host.ask("bot", level="easy")
    command, direct = [sys.executable, "-c", program, server.url, code], os.environ | {"no_proxy": "*"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=direct) as run:
        try:
            seats = host.until(lambda view: view["players"] == 2)["seats"]
            host.starts(options=options)
            outcome = host.until(lambda view: view["play"]["outcome"])["play"]["outcome"]
            said, _ = run.communicate(timeout=30)
        finally:
            run.kill()
    place = [seat["name"] for seat in seats].index("Example")
    assert (run.returncode, said) == (0, "Won\n" if place in outcome["winners"] else "Did not win\n")
