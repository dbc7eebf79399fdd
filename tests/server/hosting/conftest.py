import sys

import pytest

from tests.server.hosting.cloudflared import Cloudflared


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("The stand-in is a script.")
    return Cloudflared(tmp_path, monkeypatch)
