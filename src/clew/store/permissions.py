"""Keeping database files from the machine's other users. On Windows, they have their folder's permissions."""

import logging
import stat
import sys
from pathlib import Path

logger = logging.getLogger("clew")

_OTHER_USERS = stat.S_IRWXG | stat.S_IRWXO


def create_private(file: Path) -> None:
    """Creates an empty file that only its owner can read. Raises `FileExistsError` if there is one."""
    file.touch(0o600, exist_ok=False)


def make_private(path: Path) -> None:
    """Takes from other users all access to a file or folder, if it exists. Logs a warning if it cannot."""
    if sys.platform == "win32":
        return
    try:
        mode = stat.S_IMODE(path.stat().st_mode)
        if mode & _OTHER_USERS:
            path.chmod(mode & ~_OTHER_USERS)
    except FileNotFoundError:
        pass
    except OSError as error:
        logger.warning("Other users of this machine may be able to read %s: %s.", path, error.strerror)
