"""Many tables in play at once, and an audit of their logs against all that their players were told."""

import json
import secrets
import threading
from collections import Counter
from contextlib import suppress
from random import Random

import msgspec
from websockets.exceptions import WebSocketException

from clew.table.entries import Played
from clew.table.handlers.bot_turns import next_bot_turn
from clew.table.state import Table
from tests.server.clients import Client
from tests.serving import eventually


class Regular(Client):
    """Plays game after game, and like a browser reconnects and sends a request again until it is settled."""

    def __init__(self, urls, seed):
        super().__init__(urls[0])
        self.urls, self.rng = urls, Random(seed)
        self.acknowledged = []
        self.shown = set()  # Each length of the log that was seen, with the story as it was then.
        self.unsettled = None

    def next(self, timeout=30):
        message = json.loads(self.socket.recv(timeout))
        if message["type"] == "view":
            self.view = message
            self.shown.add((message["length"], _story(message["play"])))
        return message

    def play(self, stop):
        while not stop.is_set():
            with suppress(OSError, WebSocketException):
                while not stop.is_set():
                    self._step(stop)
            self.socket.close()
            while not stop.wait(0.1) and not self._reconnect():
                self.url = self.rng.choice(self.urls)

    def _reconnect(self):
        with suppress(OSError, WebSocketException):
            return self.connect(self.view["code"])["type"] == "view"

    def _step(self, stop):
        self.unsettled = self.unsettled or self._wish()
        if self.unsettled is None:
            with suppress(TimeoutError):
                self.next(0.2)
            return
        self.socket.send(json.dumps(self.unsettled))
        reply = self.reply()["type"]
        if reply == "done":
            self.acknowledged.append(self.unsettled["id"])
        if reply != "pending":
            self.unsettled = None
        stop.wait(0.2 if reply == "pending" else 0.02)

    def _wish(self):
        play, request = self.view["play"], {"id": secrets.token_hex(8)}
        if play["outcome"] and self.view["hosting"]:
            return request | {"type": "rematch"}
        if self.rng.random() < 0.1:  # No prompt stands guard over this, so only its id keeps it to once.
            seat = next(seat["id"] for seat in self.view["seats"] if seat["yours"])
            return request | {"type": "rename", "seat": seat, "name": request["id"]}
        if actions := [action for action in play["actions"] if action["verb"] not in ("guess", "give-clue")]:
            action = self.rng.choice(actions)
            return request | {"type": "act", "prompt": self.view["prompts"][action["seat"]], "action": action}
        return None


class Crowd:
    """Tables of two people and a bot, and tables that only bots and clocks keep going."""

    def __init__(self, servers, ledger, tables):
        urls = [server.url for server in servers]
        self.ledger = ledger
        self.regulars, self.deserted = {}, []
        for number in range(tables):
            host, guest = Regular(urls, 2 * number), Regular(urls[::-1], 2 * number + 1)
            code = host.hosts("enigma")
            guest.joins(code, "Kit")
            host.ask("bot", level="easy")
            host.starts(clock=600)
            guest.until(lambda view: view["play"])
            self.regulars[code] = host, guest
        for game in "enigma", "minotaur":
            host = Client(urls[0])
            self.deserted.append(host.hosts(game))
            host.ask("bot", level="easy")
            host.starts(clock=1, pace="fast")
            host.socket.close()
        self.people = [person for pair in self.regulars.values() for person in pair]
        self._stop = threading.Event()
        self._threads = [threading.Thread(target=person.play, args=[self._stop]) for person in self.people]

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_):
        self._stop.set()
        for thread in self._threads:
            thread.join()

    def goes_on(self):
        """Waits until every person, bot and clock has acted again, unless its game is over."""
        moves = [len(person.acknowledged) for person in self.people]
        before = {code: self._replay(code)[1] for code in (*self.regulars, *self.deserted)}
        for person, earlier in zip(self.people, moves, strict=True):
            eventually(lambda: len(person.acknowledged) > earlier, 60)  # noqa: B023
        for code, turns in before.items():
            eventually(lambda: self._has_gone_on(code, turns), 60)  # noqa: B023

    def audit(self):
        """Checks every log, and counts the acknowledged requests and the turns of bots and clocks."""
        counts = sum((self._replay(code)[1] for code in (*self.regulars, *self.deserted)), Counter())
        for code, people in self.regulars.items():
            done = Counter(entry.request for entry in self.ledger.entries(code) if entry.request)
            _, _, stories = self._replay(code)
            assert set(done.values()) == {1}
            for person in people:
                assert set(person.acknowledged) - set(done) == set()
                assert person.shown - stories == set()
                counts["acknowledged"] += len(person.acknowledged)
        return counts

    def _has_gone_on(self, code, before):
        table, turns, _ = self._replay(code)
        if code in self.regulars:
            return turns["bot"] > before["bot"]
        return not table.playing or (turns["bot"] > before["bot"] and turns["clock"] > before["clock"])

    def _replay(self, code):
        """A bot or a clock that acted twice would have acted the second time out of turn, or too soon."""
        table, turns, stories = Table(code), Counter(), set()
        for entry in self.ledger.entries(code):
            played = entry.changes[0]
            if entry.by is None and isinstance(played, Played) and played.place is not None:
                turn = next_bot_turn(table)
                assert (played.place, turn.due <= entry.at) == (turn.place, True)
                turns["bot" if turn.level else "clock"] += 1
            table = table.after(entry)
            story = table.match and {"story": json.loads(msgspec.json.encode(table.match.story[-1:]))}
            stories.add((table.length, _story(story)))
        return table, turns, stories


def _story(play):
    return json.dumps(play and play["story"][-1:])
