"""Who can read an SQLite database's files, and how they are flushed."""

import errno
import os
import stat
import sys
from contextlib import closing
from pathlib import Path

import platformdirs
import pytest

from clew.store import Store, StoreError
from clew.store.database import open_database
from clew.store.maintenance import back_up

unix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
PRIVATE = {"clew.db": 0o600, "clew.db-wal": 0o600, "clew.db-shm": 0o600}


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Clew's data folder, not yet made."""
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "data")
    return tmp_path / "data"


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def modes(folder):
    return {path.name: mode(path) for path in folder.iterdir()}


@unix
def test_a_new_database_its_folder_and_its_backup_are_private(folder, tmp_path):
    with closing(Store(None)):
        back_up(None, tmp_path / "copy.db")
        assert (mode(folder), modes(folder), mode(tmp_path / "copy.db")) == (0o700, PRIVATE, 0o600)


@unix
def test_files_that_others_could_read_become_private_when_opened(folder):
    with closing(Store(None)):
        for path in folder, *folder.iterdir():
            path.chmod(mode(path) | 0o044)
        Store(None).close()
        assert (mode(folder), modes(folder)) == (0o700, PRIVATE)


@unix
def test_a_link_is_followed_and_a_folder_of_the_users_own_is_left_alone(tmp_path):
    (own := tmp_path / "own").mkdir()
    (tmp_path / "link.db").symlink_to(own / "clew.db")
    with closing(Store(str(tmp_path / "link.db"))), closing(Store(str(own / "clew.db"))):
        assert (mode(own), modes(own)) == (0o755, PRIVATE)


@unix
def test_a_file_that_is_no_database_keeps_its_permissions(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("Buy milk. " * 100)
    with pytest.raises(StoreError):
        Store(str(notes))
    assert mode(notes) == 0o644


@unix
def test_a_database_that_cannot_be_made_private_opens_with_a_warning(database, monkeypatch, caplog):
    def refuse(*_):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    Path(database).touch()
    monkeypatch.setattr(Path, "chmod", refuse)
    Store(database).close()
    assert "Other users of this machine may be able to read" in caplog.text


def test_commits_are_flushed_through_the_drives_cache(database):
    engine = open_database(database)
    with engine.connect() as connection:
        settings = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("fullfsync", "synchronous")
        ]
    engine.dispose()
    assert settings == [1, 2]
