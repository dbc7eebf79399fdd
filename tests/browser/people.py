"""People at browsers, who do only what a player can: read the screen, tap and type."""

import json
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.patches import following
from tests.server.clients import Client
from tests.serving import eventually

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TV = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 780}}

_STALL = """(passing) => {
    const send = WebSocket.prototype.send, held = [];
    WebSocket.prototype.send = function (data) {
        if (data.includes('"ping"') || passing-- > 0) send.call(this, data);
        else held.push([this, data]);
    };
    window.endStall = () => {
        WebSocket.prototype.send = send;
        for (const [socket, data] of held) if (socket.readyState === WebSocket.OPEN) socket.send(data);
    };
}"""


def guest(url, code, name):
    """A player with no browser."""
    client = Client(url)
    client.joins(code, name)
    return client


class Person:
    def __init__(self, browser, url, name, device=DESKTOP, **options):
        self.url, self.name = url, name
        usual = {"reduced_motion": "reduce", "service_workers": "block"}
        self.context = browser.new_context(**usual | device | options)
        self.faults = []
        self.frames = []  # Every message that this browser was sent.
        self._view = None
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", self._note_error)
        page.on(
            "request",
            lambda asked: (
                asked.url.removeprefix("blob:").startswith(self.url) or self.faults.append(asked.url)
            ),
        )
        page.on("websocket", lambda socket: self._listen(socket))
        return page

    def _listen(self, socket):
        view = None

        def hear(data):
            nonlocal view
            self.frames.append(data)
            if (message := json.loads(data))["type"] in ("view", "patch"):
                self._view = view = following(view, message)

        socket.on("framereceived", hear)

    def _note_error(self, message):
        refused = "Failed to load resource" in message.text or "WebSocket connection" in message.text
        if message.type == "error" and not refused:
            self.faults.append(message.text)

    @property
    def table(self):
        """The latest view that this browser was sent."""
        return self._view

    @property
    def play(self):
        return self.table["play"]

    def button(self, name, **state):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str), **state)

    def press(self, name):
        """By keyboard, because two clicks as quick as a test's are taken for a double tap."""
        self.button(name, disabled=False).first.press("Enter")

    def type(self, label, text):
        field = self.page.get_by_label(label, exact=True)
        field.fill(text)
        field.press("Enter")

    def sees(self, text):
        expect(self.page.locator("#page")).to_contain_text(text)

    def text(self):
        return self.page.locator("#page").text_content()

    def choose(self, label, option):
        field = self.page.get_by_label(label, exact=True)
        if not field.count():
            self.page.get_by_text("More options").press("Enter")
        self.until_answered(lambda: field.select_option(label=option))

    def until_answered(self, act):
        """Does something, and waits until the screen shows what came of it."""
        before = self.table["length"]
        act()
        self.catch_up(before + 1)

    def catch_up(self, length):
        """Waits until the screen shows the table at least that far on, with no request unanswered."""
        shown = self.page.locator(".table-page:not([data-unsettled])")
        eventually(lambda: int(shown.get_attribute("data-length") or 0) >= length)

    def hosts(self, game):
        self.page.goto(self.url)
        self.press(f"{game}: Play with friends")
        self.type("Your name", self.name)
        self.sees("Invite friends")
        return self.table["code"]

    def joins(self, code):
        self.page.goto(self.url)
        self.type("Table code", code)
        self.type("Your name", self.name)
        self.sees("Invite friends")

    def watches_on_tv(self, code):
        self.page.goto(f"{self.url}{code}?tv")
        self.press("Stay silent")

    def ask(self, *requests):
        """Sends requests as this browser's player but not from its screen, to set a scene quickly."""
        client = self.program()
        for request in requests:
            reply = client.ask(request["type"], **{k: v for k, v in request.items() if k != "type"})
            assert reply["type"] == "done", reply
        client.socket.close()
        self.catch_up(client.view["length"])

    def opens(self, game, *requests):
        """Goes straight to a new table, at which this person sits and has made these requests."""
        first = [{"type": "sit", "name": self.name}, *requests]
        order = {"game": game, "requests": [{**each, "id": str(n)} for n, each in enumerate(first)]}
        answer = self.client().http("POST", "api/tables", json=order).json()
        self.visits(answer["code"])
        return answer["code"]

    def visits(self, code):
        self.page.goto(self.url + code)
        self.catch_up(1)

    def sits_at(self, code):
        self.visits(code)
        self.until_answered(lambda: self.type("Your name", self.name))

    def program(self):
        """A connection of this person's own, to act for them without their screen."""
        client = self.client()
        client.connect(self.table["code"])
        return client

    @contextmanager
    def stalled(self, after=0):
        """A slow link: what the page sends, after so many requests, leaves only when the block ends."""
        self.page.evaluate(_STALL, after)
        yield
        self.page.evaluate("endStall()")

    def stops_long_timers(self):
        """From the next page on, what would go after some seconds stays, however busy the machine is."""
        self.context.add_init_script(
            "const later = setTimeout; setTimeout = (act, ms) => (ms >= 5000 ? 0 : later(act, ms));"
        )

    def taps_twice(self, control, gap_ms):
        """The taps bear their own times, so a busy machine cannot part them."""
        control.scroll_into_view_if_needed()
        box, screen = control.bounding_box(), self.context.new_cdp_session(self.page)
        tap = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
        now = time.time()
        for count, at in enumerate([now - gap_ms / 1000, now], 1):
            for kind in "mousePressed", "mouseReleased":
                screen.send(
                    "Input.dispatchMouseEvent", tap | {"type": kind, "clickCount": count, "timestamp": at}
                )

    def client(self):
        """A program with this browser's cookie."""
        client = Client(self.url)
        if known := [each["value"] for each in self.context.cookies() if each["name"] == "clew"]:
            client.cookie = {"cookie": f"clew={known[0]}"}
        else:
            self.context.add_cookies(
                [{"name": "clew", "value": client.cookie["cookie"][5:], "url": self.url}]
            )
        return client

    def adds_bot(self):
        self.until_answered(lambda: self.press("Add a bot"))

    def adds_here(self, name):
        self.press("Add someone on this device")
        self.until_answered(lambda: self.type("Their name", name))

    def starts(self, first=None):
        self.choose("Who goes first", first or self.name)
        self.choose("Bots play", "At once")
        self.until_answered(lambda: self.press("Start the game"))

    def from_menu(self, verb):
        self.page.locator("nav .code").press("Enter")
        self.press(verb)
        self.page.get_by_role("dialog", name=verb).get_by_role("button", name=verb).press("Enter")
