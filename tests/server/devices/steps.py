"""What a player does with their devices, and with the things that devices share."""

from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from tests.mazes import EASY


def get(client, path):
    return client.http("GET", f"api/{path}").json()


def post(client, path, **body):
    answer = client.http("POST", f"api/{path}", json=body)
    assert answer.is_success, answer.text
    return answer.json()


def joins(second, first):
    post(second, "me/join", code=post(first, "me/code")["code"])


def signs_out_the_other(client):
    [other] = [device for device in get(client, "me")["devices"] if not device["this"]]
    post(client, "me/sign-out", id=other["id"])


def last_words(client):
    """The codes of the refusals that a socket gets before it closes."""
    codes = []
    with suppress(ConnectionClosed):
        while True:
            if (message := client.next())["type"] == "refused":
                codes.append(message["code"])
    return codes


def seats_of(client, code):
    return [seat["name"] for seat in get(client, f"tables/{code}")["seats"] if seat["yours"]]


def keeps(client, riddle):
    pack = f"question,answer\n{riddle},a cat\n".encode()
    return client.http("POST", "api/packs?name=quiz.csv", content=pack).json()


def plan(client):
    return client.http("POST", "api/minotaur/read", content=EASY.encode()).json()["plan"]


def publishes(client):
    return "challenges/" + post(client, "challenges", plan=plan(client), name="Jo")["id"]


def plays(host, *guests):
    """The code of a game of Enigma that waits for its host, with a bot if there are no guests."""
    code = host.hosts("enigma")
    for number, guest in enumerate(guests):
        guest.joins(code, f"Guest {number}")
    if not guests:
        host.ask("bot", level="easy")
    host.starts()
    return code
