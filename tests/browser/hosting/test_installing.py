"""The manifest, the service worker and the offline page."""

import shutil

from playwright.sync_api import expect

from clew.server.assets import STATIC
from tests.browser.checks import assert_accessible
from tests.browser.hosting.test_proxy import SITE, nginx
from tests.browser.people import SMALL_PHONE, Person
from tests.serving import Served, afresh_after

#: A worker needs a secure page, which loopback is without a certificate.
PLAIN_SITE = SITE.replace("443 ssl", "443")


def installed(person):
    person.page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    person.page.wait_for_function("() => navigator.serviceWorker.controller")


def test_under_a_sub_path_it_installs_and_comes_back_from_offline_by_itself(person, database, tmp_path):
    with Served(database) as server, nginx(tmp_path, PLAIN_SITE, server.port) as address:
        url = address.replace("https://games.example", "http://127.0.0.1")
        jo = person("Jo", url=url, device=SMALL_PHONE, service_workers="allow")
        jo.hosts("Enigma")
        installed(jo)
        app = jo.context.new_cdp_session(jo.page).send("Page.getAppManifest")
        assert app["errors"] == []
        assert [app["manifest"][key] for key in ("id", "startUrl", "scope")] == [url] * 3
        icons = jo.page.request.get(app["url"]).json()["icons"]
        assert all(jo.page.request.get(url + icon["src"]).ok for icon in icons)
        assert "maskable" in [icon.get("purpose") for icon in icons]

        server.kill()  # The proxy answers 502.
        jo.page.reload()
        expect(jo.page.get_by_role("heading")).to_have_text("Clew cannot be reached")
        assert_accessible(jo)
        server.start()
        jo.sees("Invite friends")


def test_after_an_upgrade_every_file_is_new(person, database, tmp_path):
    static = shutil.copytree(STATIC, tmp_path / "static")
    prepare = f"import clew.server.assets as a; a.STATIC = a.Path({str(static)!r})"
    with Served(database, command=afresh_after(prepare)) as server:
        jo = person("Jo", url=server.url, service_workers="allow")
        jo.opens("enigma")
        installed(jo)
        old = jo.page.locator("#catalogue").get_attribute("href").split("/")[1]
        server.kill()
        offline = jo.new_tab()
        offline.goto(server.url)
        expect(offline.get_by_role("heading")).to_have_text("Clew cannot be reached")
        offline.close()
        for name, more in ("chunk.js", "window.upgraded = true;"), ("app.css", "h1 { order: 7 }"):
            (static / name).write_bytes((static / name).read_bytes() + more.encode())
        server.start()
        jo.page.wait_for_function("() => window.upgraded")
        expect(jo.page.locator("h1")).to_have_css("order", "7")
        fetched = jo.page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
        editions = {each.split("/")[4] for each in fetched if "/static/" in each}
        assert len(editions) == 1
        assert old not in editions
        assert jo.page.evaluate("caches.keys()") == []


def test_on_plain_http_there_is_no_worker_and_play_goes_on(launch, server):
    with launch("--host-resolver-rules=MAP clew.example 127.0.0.1", "--no-proxy-server") as at_home:
        jo = Person(at_home, server.url.replace("127.0.0.1", "clew.example"), "Jo", service_workers="allow")
        jo.hosts("Enigma")
        assert (jo.page.evaluate("'serviceWorker' in navigator"), jo.faults) == (False, [])
