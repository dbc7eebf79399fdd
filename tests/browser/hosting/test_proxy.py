"""The nginx configuration on the hosting page and the Caddyfile, with real proxies and a real browser."""

import re
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.people import Person
from tests.needs import find_caddy, find_nginx, missing
from tests.serving import eventually, free_port

ROOT = Path(__file__).parents[3]
PAGE = ROOT / "docs" / "hosts" / "serving.md"
SITE = re.search(r"```nginx\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1]
TEMPORARY = "".join(
    f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
)
CERTIFY = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=games.example -out site.crt -keyout site.key"


@contextmanager
def nginx(folder, site, upstream):
    """Serves a site on a free port of loopback, and gives its address."""
    port = free_port()
    site = site.replace("443", f"127.0.0.1:{port}").replace(":8000/", f":{upstream}/")
    site = site.replace("/etc/ssl/games.example", "site")
    alone = "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
    (folder / "nginx.conf").write_text(f"{alone} http {{ access_log off; {TEMPORARY} {site} }}")
    command = [find_nginx() or missing("nginx"), "-p", folder, "-c", folder / "nginx.conf"]
    subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
    with running(command, port):
        yield f"https://games.example:{port}/clew/"


@contextmanager
def caddy(folder, site, upstream):
    """As `nginx`. Caddy signs its own certificate, and keeps everything in the folder."""
    port = free_port()
    alone = (
        "admin off",
        "local_certs",
        "skip_install_trust",
        "auto_https disable_redirects",
        f"https_port {port}",
    )
    site = site.replace(":8000", f":{upstream}").replace("reverse_proxy", "bind 127.0.0.1\nreverse_proxy")
    (folder / "Caddyfile").write_text("\n".join(["{", *alone, "}", site]))
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with running([find_caddy() or missing("Caddy"), "run"], port, cwd=folder, env=homes):
        eventually(lambda: list(folder.rglob("games.example.json")))
        yield f"https://games.example:{port}/"


@contextmanager
def running(command, port, **options):
    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, **options) as process:
        try:
            eventually(listening)
            yield
        finally:
            process.kill()


@pytest.fixture(scope="module")
def chromium(launch):
    """A browser in which the site's name leads to loopback, and its own certificate is trusted."""
    options = "--host-resolver-rules=MAP games.example 127.0.0.1", "--no-proxy-server"
    with launch(*options, "--ignore-certificate-errors") as browser:
        yield browser


@pytest.fixture
def visitors(chromium, server, tmp_path):
    """Two people who reach Clew through a site."""
    with ExitStack() as stack:

        def arrive(site, proxy=nginx):
            url = stack.enter_context(proxy(tmp_path, site, server.port))
            people = [Person(chromium, url, name, ignore_https_errors=True) for name in ("Jo", "Kit")]
            return [stack.enter_context(person.context) and person for person in people]

        yield arrive


@pytest.mark.parametrize("host", ["$http_host", "$host"])
def test_the_page_cookie_socket_link_and_qr_code_follow_the_proxy(visitors, host):
    jo, kit = visitors(SITE.replace("$http_host", host))
    jo.page.goto(jo.url.rstrip("/"))
    assert jo.page.url == jo.url
    jo.faults.clear()  # That address is outside the site.
    jo.page.on("response", lambda answer: answer.status < 400 or jo.faults.append(answer.url))

    link = f"{jo.url}{jo.hosts('Enigma')}?key={jo.table['key']}"
    [cookie] = jo.context.cookies()
    assert (cookie["path"], cookie["secure"], cookie["httpOnly"]) == ("/clew", True, True)
    expect(jo.page.get_by_label("Invite link", exact=True)).to_have_value(link)
    picture = jo.page.get_by_alt_text("QR code")
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    assert parse_qs(urlsplit(picture.get_attribute("src")).query)["link"] == [link]
    assert "this computer" not in jo.text()

    kit.page.goto(link)
    kit.type("Your name", "Kit")
    jo.sees("Kit")
    assert jo.faults + kit.faults == []


@pytest.mark.parametrize("header", ["Upgrade", "Host"])
def test_the_page_blames_a_proxy_that_drops_a_header(visitors, header):
    jo, _ = visitors(re.sub(f"proxy_set_header {header} .*", "", SITE))
    jo.page.goto(jo.url)
    jo.press("Enigma: Play with friends")
    expect(jo.page.locator("body")).to_contain_text("A proxy in between", timeout=30_000)


def test_two_friends_meet_behind_the_caddyfile(visitors):
    jo, kit = visitors((ROOT / "deploy" / "Caddyfile").read_text(), caddy)
    kit.joins(jo.hosts("Enigma"))
    jo.sees("Kit")
    assert [cookie["secure"] for cookie in jo.context.cookies()] == [True]
    assert (
        jo.page.evaluate("fetch('api/network').then((answer) => answer.json())")["at_this_machine"] is False
    )
    assert jo.faults + kit.faults == []
