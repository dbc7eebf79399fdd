"""Requests that a test holds on to, so as to send them again as a browser does."""

import json
import secrets
import time

from tests.serving import eventually


def move(client, verb):
    action = next(action for action in client.view["play"]["actions"] if action["verb"] == verb)
    prompt = client.view["prompts"][action["seat"]]
    return {"type": "act", "id": secrets.token_hex(8), "prompt": prompt, "action": action}


def send(client, request):
    """The reply to a request."""
    client.socket.send(json.dumps(request))
    return client.reply()


def settled(client, request):
    """What becomes of a request that is sent again for as long as it is pending."""

    def outcome():
        kind = send(client, request)["type"]
        return time.sleep(0.2) if kind == "pending" else kind

    return eventually(outcome, 60)
