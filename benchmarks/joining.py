"""Seconds from opening an invitation to having a seat, on a slow mobile link with a slow CPU.

Usage, from the repository's root: python -m benchmarks.joining [--rounds N] [--json]

A browser with a phone's screen and an empty cache opens a table's link, which starts the clock. A script
fills in a name after the first frame that shows the field. The clock stops after the first that shows the
seat. The game's options, under the seats, may come a moment later.

The link is Lighthouse's slow mobile profile: 150 ms there and back, 1.6 Mbit/s down and 750 kbit/s up. A
proxy makes it for pages and sockets alike, and charges a round trip for each new connection. It has no DNS,
TLS, slow start or lost packets. Chromium's CPU is slowed four times, so other work on the machine counts
many times over.

The peer is a bare page on the same link: one field, and a socket that echoes the name. Each figure is the
median of the rounds.
"""

import argparse
import json
import statistics
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.sync_api import Browser, sync_playwright
from websockets import Request, Response
from websockets.sync.server import ServerConnection, serve

from benchmarks.slow_link import SlowLink
from tests.browser.people import PHONE
from tests.needs import find_chromium
from tests.server.clients import Client
from tests.serving import AFRESH, Served

SLOWDOWN = 4
IN_WORDS = "{of:34} a seat in {seat:.2f} s ({ratio:.1f} x), the field in {field:.2f} s, {kilobytes:.0f} kB"
slow_link_to = partial(SlowLink, round_trip=0.15, down=1_600_000, up=750_000)


class Case(NamedTuple):
    game: str
    mode: str
    seated: int
    lang: str


#: Ukrainian has the largest catalogue, and needs a second font.
CASES = [
    Case(game, mode, seated, lang)
    for lang in ("en", "uk")
    for game in ("enigma", "minotaur")
    for mode, seated in (("classic", 1), ("party", 39))
]

_JOIN = """
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
const shown = (find) => new Promise((done) => {
    const watcher = new MutationObserver(() => find() && (watcher.disconnect(), painted().then(done)));
    watcher.observe(document, {childList: true, subtree: true});
});
const field = () => document.querySelector("input[autocomplete=nickname]");
const seat = () => [...document.querySelectorAll(".seat")].find((each) => each.textContent.includes("Medea"));
window.joined = shown(field).then(async () => {
    const asked = performance.now(), seated = shown(seat);
    field().value = "Medea";
    field().dispatchEvent(new Event("input", {bubbles: true}));
    await null;
    field().form.requestSubmit();
    await seated;
    return {field: asked / 1000, seat: performance.now() / 1000};
});
"""
_BARE_PAGE = """<!doctype html><script>
const socket = new WebSocket(`ws://${location.host}/socket`);
const ready = new Promise((done) => socket.onopen = done);
socket.onmessage = ({data}) => document.body.innerHTML = `<p class="seat">${data}</p>`;
onsubmit = (event) => (event.preventDefault(), ready.then(() => socket.send(event.target[0].value)));
</script><form><input autocomplete="nickname"></form>"""


def join(browser: Browser, port: int, path: str = "", lang: str = "en") -> dict[str, float]:
    """The seconds until the name's field and the seat show, and the kilobytes fetched by then."""
    with slow_link_to(port) as link, browser.new_context(**PHONE, locale=lang) as context:
        context.add_init_script(_JOIN)
        page = context.new_page()
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.goto(link.url + path, wait_until="commit")
        return {**page.evaluate("joined"), "kilobytes": link.down.carried / 1000}


@contextmanager
def bare_server() -> Iterator[int]:
    """The port of the peer."""

    def page(connection: ServerConnection, request: Request) -> Response | None:
        if request.path == "/socket":
            return None
        response = connection.respond(200, _BARE_PAGE)
        del response.headers["Content-Type"]
        response.headers["Content-Type"] = "text/html"
        return response

    with serve(lambda socket: socket.send(socket.recv()), "127.0.0.1", 0, process_request=page) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.socket.getsockname()[1]


@contextmanager
def invitation(url: str, case: Case) -> Iterator[str]:
    """The link to a new table, whose players stay connected."""
    host, *guests = (Client(url) for _ in range(case.seated))
    code = host.hosts(case.game)
    if case.mode == "party":
        assert host.ask("configure", options={"mode": "party"})["type"] == "done"
    for number, guest in enumerate(guests):
        guest.joins(code, f"Player {number}")
    yield f"{code}?key={host.view['key']}"
    for client in host, *guests:
        client.socket.close()


def medians(rounds: list[dict[str, float]]) -> dict[str, float]:
    return {name: round(statistics.median(each[name] for each in rounds), 2) for name in rounds[0]}


def measurements(browser: Browser, server: Served, rounds: int) -> Iterator[dict[str, Any]]:
    with bare_server() as port:
        bare = medians([join(browser, port) for _ in range(rounds)])
    yield {"of": "a bare page", **bare, "ratio": 1}
    for case in CASES:
        joins = []
        for _ in range(rounds):
            with invitation(server.url, case) as path:
                joins.append(join(browser, server.port, path, case.lang))
        figures = medians(joins)
        name = f"{case.game}, {case.mode}, seat {case.seated + 1}, {case.lang}"
        yield {"of": name, **figures, "ratio": round(figures["seat"] / bare["seat"], 2)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each measurement")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds is at least 1.")
    with (
        TemporaryDirectory() as home,
        Served(Path(home, "clew.db"), command=AFRESH) as server,
        sync_playwright() as driver,
    ):
        browser = driver.chromium.launch(executable_path=find_chromium())
        for figures in measurements(browser, server, options.rounds):
            print(json.dumps(figures) if options.json else IN_WORDS.format(**figures), flush=True)


if __name__ == "__main__":
    main()
