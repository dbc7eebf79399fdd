"""Runs `clew` in a copy of a process that has imported it already, which spares each start a second."""

import multiprocessing
import os
import sys

CAN_FORK = sys.platform == "linux"


class Forked:
    """As much of a `subprocess.Popen` with text pipes as the tests need. It runs `prepare`, then `clew`."""

    def __init__(self, arguments, prepare):
        forks = multiprocessing.get_context("forkserver")
        forks.set_forkserver_preload(["tests.preloaded"])
        readers, writers = zip(*(forks.Pipe(duplex=False) for _ in range(2)), strict=True)
        self._process = forks.Process(target=_run, args=[arguments, prepare, dict(os.environ), writers])
        self._process.start()
        self.pid, self.kill = self._process.pid, self._process.kill
        self.stdout, self.stderr = (os.fdopen(os.dup(reader.fileno())) for reader in readers)
        for end in *readers, *writers:
            end.close()

    def send_signal(self, number):
        os.kill(self.pid, number)

    def wait(self):
        self._process.join()


def _run(arguments, prepare, environment, writers):
    from clew.cli import main

    for number, writer in enumerate(writers, 1):
        os.dup2(writer.fileno(), number)
        writer.close()
    sys.stdout, sys.stderr = (os.fdopen(number, "w", closefd=False) for number in (1, 2))
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["clew", *arguments]
    exec(prepare, {})
    main()
