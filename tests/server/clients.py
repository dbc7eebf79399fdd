"""A program at a table, over real HTTP and a real socket."""

import json
import secrets

import httpx
from websockets.sync.client import connect

from tests.patches import following


class Client:
    def __init__(self, url):
        self.url = url
        self.cookie = {"cookie": f"clew={secrets.token_urlsafe(24)}"}
        self.received = []
        self.view = None

    def http(self, method, path, headers=(), **options):
        return httpx.request(
            method,
            self.url + path,
            headers={**self.cookie, **dict(headers)},
            trust_env=False,
            verify=False,  # Plain HTTP has no use for the certificates, which are slow to load.
            timeout=60,
            **options,
        )

    def hosts(self, game, name="Jo"):
        code = self.http("POST", "api/tables", json={"game": game}).json()["code"]
        self.joins(code, name)
        return code

    def connect(self, code, query="", **options):
        address = f"{self.url.replace('http', 'ws')}api/tables/{code}/socket{query}"
        options = {"additional_headers": self.cookie, "proxy": None, "max_queue": None, **options}
        self.socket = connect(address, **options).__enter__()
        assert self.next()["protocol"] == 1
        return self.next()

    def joins(self, code, name):
        self.connect(code)
        assert self.ask("sit", name=name)["type"] == "done"

    def next(self, timeout=30):
        self.received.append(self.socket.recv(timeout=timeout))
        message = json.loads(self.received[-1])
        self.view = following(self.view, message)
        return message

    def until(self, check):
        while not check(self.view):
            self.next()
        return self.view

    def reply(self):
        while (message := self.next())["type"] in ("view", "patch"):
            pass
        return message

    def new_id(self):
        return secrets.token_hex(8)

    def ask(self, kind, **details):
        self.socket.send(json.dumps({"type": kind, "id": self.new_id(), **details}))
        return self.reply()

    def starts(self, **settings):
        self.ask("configure", **{"first": self.view["seats"][0]["id"], "pace": "instant", **settings})
        assert self.ask("start")["type"] == "done"

    def act(self, verb=None, **details):
        action = next(action for action in self.view["play"]["actions"] if verb in (None, action["verb"]))
        return self.ask("act", prompt=self.view["prompts"][action["seat"]], action=action | details)
