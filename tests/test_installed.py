"""Clew runs outside the checkout, installed from a wheel or from a git URL."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.server.clients import Client
from tests.serving import Served

ROOT = Path(__file__).parent.parent


def run(*command, cwd=None):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stderr
    return result.stdout


def wheel(source, folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", "-w", folder, source)
    return next(folder.glob("*.whl"))


def git_url(source, _):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for command in ["init"], ["add", "."], [*identity, "commit", "-m", "Snapshot"]:
        run("git", *command, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("packaged", [wheel, git_url])
def test_an_installed_clew_serves_a_game(packaged, tmp_path):
    source, home = tmp_path / "source", tmp_path / "env"
    shutil.copytree(ROOT / "src", source / "src")
    for name in "pyproject.toml", "README.md", "LICENSE", ".gitignore":
        shutil.copy(ROOT / name, source)
    venv.create(home)
    python = home / "bin" / "python"
    # The libraries are borrowed from this environment. The checkout is not, since its .pth file is not read.
    libraries = run(python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))").strip()
    Path(libraries, "libraries.pth").write_text(sysconfig.get_path("purelib"))
    options = ["--no-deps", "--no-build-isolation", "--ignore-installed"]
    run(python, "-m", "pip", "install", *options, packaged(source, tmp_path), cwd=tmp_path)
    shutil.rmtree(source)

    assert run(python, "-c", "import clew; print(clew.__file__)", cwd=tmp_path).startswith(libraries)
    clew = home / "bin" / "clew"
    assert re.fullmatch(r"Clew \d+\.\d+\.\d+\n", run(clew, "--version"))
    simulated = run(
        clew, "simulate", "enigma", "--bots", "greedy,random", "--games", "2", "--json", cwd=tmp_path
    )
    assert json.loads(simulated)["games"] == 2
    with Served(tmp_path / "clew.db", command=[clew], cwd=tmp_path) as server:
        jo = Client(server.url)
        files = re.findall(r'"(static/[^"]+)"', jo.http("GET", "").text)
        assert {jo.http("GET", file).status_code for file in files} == {200}
        jo.hosts("enigma")
        jo.ask("bot", level="easy")
        jo.starts()
        assert jo.act("ask")["type"] == "done"
        assert jo.act("guess", value="a glacier")["type"] == "done"
