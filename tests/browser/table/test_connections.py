"""Links that drop, hang and mend, and what a page has to fetch."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.server.clients import Client
from tests.serving import Served, eventually

BEGIN = {"type": "bot", "level": "easy"}, {"type": "configure", "first": 1}, {"type": "start"}

#: The page's first socket takes what is sent, and passes none of it on.
DEAD_LINK = """() => {
    const send = WebSocket.prototype.send;
    let dead;
    WebSocket.prototype.send = function (data) {
        if ((dead ??= this) !== this) send.call(this, data);
    };
}"""
TEN_TIMES_AS_FAST = "const later = setTimeout; setTimeout = (act, ms) => later(act, ms / 10);"


@pytest.fixture
def code(server):
    """A table of Enigma, whose host has no browser."""
    host = Client(server.url)
    yield host.hosts("enigma")
    host.socket.close()


def test_a_tap_while_the_server_is_down_is_sent_when_it_is_back(person, database):
    with Served(database) as server:
        jo = person("Jo", url=server.url)
        jo.opens("enigma", *BEGIN)
        server.kill()
        jo.sees("Connection lost")
        jo.press("Roll")
        jo.until_answered(server.start)
        assert (jo.play["stage"], "Connection lost" in jo.text()) == ("move", False)


def test_a_tap_on_a_dead_link_shows_at_once_and_outlasts_a_reload(person):
    jo = person("Jo")
    jo.opens("enigma", *BEGIN)
    jo.page.evaluate(DEAD_LINK)
    jo.press("Roll")
    expect(jo.page.get_by_role("img", name="Rolling")).to_be_visible()
    jo.until_answered(jo.page.reload)
    assert jo.play["stage"] == "move"


@pytest.mark.parametrize(
    "socket",
    [
        "class extends WebSocket { constructor(url) { super(url.replace('?', '/no?')); } }",
        "class { static OPEN = 1; readyState = 0; close() {} }",
    ],
    ids=["refused", "hangs"],
)
def test_a_socket_that_never_opens_is_called_blocked(person, code, socket):
    kit = person("Kit")
    kit.context.add_init_script(f"WebSocket = {socket}; {TEN_TIMES_AS_FAST}")
    kit.page.goto(kit.url + code)
    expect(kit.page.get_by_role("alert")).to_contain_text("must pass on the Upgrade header")


@pytest.mark.parametrize("file", ["boot.js", "chunk.js", "enigma.js", "app.css", "en.json"])
def test_one_dropped_request_does_not_stop_the_page(person, code, file):
    kit = person("Kit")
    kit.page.route(f"**/{file}", lambda route: route.abort(), times=1)
    kit.page.goto(kit.url + code, wait_until="commit")
    kit.sees("Join the table")
    expect(kit.page.locator(".panel").first).to_have_css("border-radius", "16px")


def test_a_guest_sits_down_while_the_games_script_is_on_its_way(person, code):
    kit, held = person("Kit"), []
    kit.page.route("**/enigma.js", lambda route: held.append(route))
    kit.sits_at(code)
    expect(kit.page.locator(".seat", has_text="Kit")).to_be_visible()
    kit.press("Rules")
    assert kit.page.locator(".board-choice, dialog li").count() == 0
    held[0].continue_()
    expect(kit.page.locator("dialog li").first).to_be_visible()
    expect(kit.page.locator(".board-choice").first).to_be_attached()


@pytest.mark.parametrize("exists", [True, False])
def test_the_socket_that_opens_before_the_script_arrives_is_the_only_one(person, exists):
    kit, held, sockets = person("Kit"), [], []
    code = kit.client().http("POST", "api/tables", json={"game": "enigma"}).json()["code"]
    kit.page.route("**/chunk.js", lambda route: held.append(route))
    kit.page.on("websocket", lambda socket: sockets.append(socket))
    kit.page.goto(kit.url + (code if exists else "AAAA"), wait_until="commit")
    eventually(lambda: kit.page.evaluate("window.earlySocket?.heard.length") and held)
    held[0].continue_()
    kit.sees("Your name" if exists else "No table has that code")
    assert len(sockets) == 1


def test_an_old_browser_is_told_so_in_plain_html(person):
    jo = person("Jo")
    jo.context.add_init_script("delete Promise.any")
    jo.page.goto(jo.url)
    expect(jo.page.get_by_text("too old for Clew")).to_be_visible()


def fetched_by(person):
    """A function that gives the bytes of each request that the page has made since, a socket included."""
    requests, sockets = [], []
    person.page.on("requestfinished", lambda request: requests.append(request))
    person.page.on("websocket", lambda socket: sockets.append(socket))

    def sizes():
        person.page.evaluate("document.fonts.ready.then(() => null)")
        person.page.wait_for_load_state("networkidle")
        files = [
            each["responseBodySize"] + each["responseHeadersSize"] for each in (r.sizes() for r in requests)
        ]
        return files + [sum(map(len, person.frames)) for _ in sockets]

    return sizes


def test_the_home_page_is_within_160_kb(person):
    jo = person("Jo", device=PHONE, service_workers="allow")
    sizes = fetched_by(jo)
    jo.page.goto(jo.url)
    jo.sees("Play one to start a streak")
    fetched = sizes()
    print(sum(fetched))
    assert 50_000 < sum(fetched) <= 160_000


@pytest.mark.parametrize("game", ["enigma", "minotaur"])
def test_from_an_invitation_to_a_drawn_game_takes_12_requests_and_250_kb(person, server, game):
    jo, kit = Client(server.url), person("Kit", device=PHONE, service_workers="allow")
    sizes = fetched_by(kit)
    kit.sits_at(jo.hosts(game))
    with jo.socket:
        jo.ask("start")
    expect(kit.page.locator(".stage-board svg").first).to_be_visible()
    fetched = sizes()
    print(len(fetched), sum(fetched))
    assert len(fetched) + 1 <= 12  # A browser with a window also fetches the icon.
    assert 100_000 < sum(fetched) <= 250_000


def test_files_are_cached_for_good_under_an_edition_and_the_page_never(person):
    jo = person("Jo")
    assert jo.page.goto(jo.url).headers["cache-control"] == "no-store"
    address = jo.page.locator("link[rel=stylesheet]").evaluate("(link) => link.href")
    assert "immutable" in jo.page.request.get(address).headers["cache-control"]
    assert jo.page.request.get(f"{jo.url}static/older/chunk.js").status == 404
