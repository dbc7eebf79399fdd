"""Output that cannot be written."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

FULL_DISK = Path("/dev/full")
COMMANDS = ["maze new", "replay nowhere.json --json"]


def clew(command, stdout):
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    call = [sys.executable, "-m", "clew", *command.split()]
    return subprocess.run(call, stdout=stdout, stderr=subprocess.PIPE, text=True, env=buffered)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe as another error.")
@pytest.mark.parametrize("command", COMMANDS)
def test_a_closed_pipe_ends_a_command_in_silence(command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        assert clew(command, pipe).stderr == ""


@pytest.mark.skipif(not FULL_DISK.exists(), reason="There is no device that is always full.")
@pytest.mark.parametrize("command", COMMANDS)
def test_a_full_disk_gets_one_line_and_status_2(command):
    with FULL_DISK.open("w") as full:
        result = clew(command, full)
    assert (result.returncode, result.stderr) == (2, "No space left on device.\n")
