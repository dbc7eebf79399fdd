"""A program that runs another, and kills it as soon as its own standard input closes.

That input is a pipe from the server, so the other program ends with the server however the server ends.
"""

import os
import signal
import subprocess
import sys
import threading


def main(command: list[str]) -> None:
    """Runs the command, and exits with its status."""
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the server, which then closes the pipe.
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL)

    def kill_when_input_closes() -> None:
        os.read(sys.stdin.fileno(), 1)
        child.kill()

    threading.Thread(target=kill_when_input_closes, daemon=True).start()
    sys.exit(child.wait())


if __name__ == "__main__":
    main(sys.argv[1:])
