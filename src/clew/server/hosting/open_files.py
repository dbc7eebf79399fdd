"""The limit on open files, of which every connection takes one."""

import asyncio
import errno
import logging
import os
import sys
from contextlib import suppress

logger = logging.getLogger("clew")

#: macOS reports no hard limit, yet refuses more than a number that differs by machine and is at least 10,240.
_LIMITS_TO_TRY = (1_048_576, 65_536, 24_576, 10_240, 4_096, 1_024)
_SECONDS_BETWEEN_CHECKS = 0.25
_SECONDS_BETWEEN_WARNINGS = 60


def raise_limit() -> None:
    """Raises this process's soft limit as far as the system allows. Windows has no such limit on sockets."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _LIMITS_TO_TRY:
        limit = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft == resource.RLIM_INFINITY or limit <= soft:
            return
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
            return


async def warn_when_exhausted() -> None:
    """Until cancelled, logs a line a minute while no file can be opened.

    It has to try one for itself, since uvloop drops a connection that it cannot accept and reports nothing.
    """
    while True:
        await asyncio.sleep(_SECONDS_BETWEEN_CHECKS)
        try:
            os.close(os.open(os.devnull, os.O_RDONLY))
        except OSError as error:
            if error.errno in (errno.EMFILE, errno.ENFILE):
                logger.warning(
                    "%s, so new connections fail. Raise the limit: ulimit -n, or LimitNOFILE in systemd.",
                    error.strerror,
                )
                await asyncio.sleep(_SECONDS_BETWEEN_WARNINGS)
