"""The lobby's buttons for the public link, with a stand-in for cloudflared."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.server.hosting.cloudflared import ADDRESS, Cloudflared
from tests.serving import Served

LINK = ADDRESS + "/"

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The stand-in is a script.")


def test_the_lobby_opens_the_link_invites_to_it_and_says_when_it_dies(
    person, tmp_path, monkeypatch, database
):
    cloudflared = Cloudflared(tmp_path, monkeypatch)
    with Served(database) as server:
        jo = person("Jo", url=server.url)
        page = f"{jo.hosts('Enigma')}?key={jo.table['key']}"
        link = jo.page.get_by_label("Invite link", exact=True)
        jo.press("Invite friends far away")
        jo.sees("testing and development only")
        assert_accessible(jo)
        jo.button("Open a public link").dblclick()
        expect(link).to_have_value(LINK + page, timeout=20_000)
        assert "trycloudflare" in jo.page.get_by_alt_text("QR code").get_attribute("src")
        assert len(cloudflared.runs()) == 1

        cloudflared.dies()
        expect(jo.page.get_by_role("alert").filter(has_text="has stopped working")).to_be_visible(
            timeout=20_000
        )
        expect(link).to_have_value(server.url + page)
        jo.press("Invite friends far away")
        jo.press("Open a public link")
        jo.press("Close the public link")
        jo.page.get_by_role("dialog").get_by_role("button", name="Close the public link").press("Enter")
        cloudflared.ends()
