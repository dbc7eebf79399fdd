"""A stand-in for cloudflared, which logs as it does and connects to nothing. Files in its folder steer it."""

import json
import os
import sys
from pathlib import Path

from tests.serving import eventually

ADDRESS = "https://red-thread-maze.trycloudflare.com"
_PROGRAM = f"""#!{sys.executable}
import json, os, pathlib, sys, time

def log(line):
    print("2026-01-01T00:00:00Z", line, file=sys.stderr, flush=True)

folder, config = pathlib.Path(__file__).parent, sys.argv[sys.argv.index("--config") + 1]
run = dict(pid=os.getpid(), arguments=sys.argv[1:], config=open(config).read())
with open(folder / "runs", "a") as runs:
    print(json.dumps(run), file=runs)
log("INF These tunnels are subject to terms (https://www.cloudflare.com/website-terms/)")
if (folder / "offline").exists():
    sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
log("INF |  {ADDRESS}  |")
while (folder / "held").exists():
    time.sleep(0.02)
log("INF Registered tunnel connection connIndex=0 protocol=quic")
for _ in range(3000):  # More than a pipe holds.
    log("DBG " + 60 * ".")
(folder / "drained").touch()
time.sleep(120)
"""


class Cloudflared:
    def __init__(self, folder: Path, monkeypatch):
        self.folder = folder
        (folder / "runs").touch()
        (folder / "cloudflared").write_text(_PROGRAM)
        (folder / "cloudflared").chmod(0o755)
        monkeypatch.setenv("PATH", str(folder))  # So a real one is never found.

    def runs(self):
        return [json.loads(line) for line in (self.folder / "runs").read_text().splitlines()]

    def dies(self):
        os.kill(self.runs()[-1]["pid"], 9)

    def ends(self):
        def gone():
            try:
                os.kill(self.runs()[-1]["pid"], 0)
            except ProcessLookupError:
                return True

        eventually(gone)
