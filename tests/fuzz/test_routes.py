"""Whatever an HTTP request holds, it is served or clearly refused."""

import json
import re
from http.client import HTTPConnection
from itertools import product
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clew.server.app import create_app
from tests.fuzz.mischief import NUMBERS, TEXTS, assert_clear, changes, examples, spliced, splices, spoilt
from tests.fuzz.samples import BOARDS, DRAWINGS, OPTIONS, PLAN, RECORDS, RULES
from tests.server.clients import Client

DRAFT = {"plan": PLAN, "house_rules": RULES, "name": "Jo"}
FIRST_REQUESTS = [{"type": "sit", "id": "1", "name": "Jo"}, {"type": "bot", "id": "2", "level": "easy"}]
PACK = [{"question": "What has keys and no locks?", "answer": "A piano", "also": ["keyboard"]}]
BODIES = {
    "/api/tables": {"game": "enigma", "requests": [*FIRST_REQUESTS, {"type": "start", "id": "3"}]},
    "/api/lessons/{game}": {"name": "Jo"},
    "/api/challenges/{id}": {"name": "Jo"},
    "/api/challenges": DRAFT,
    "/api/challenges/{id}/remove": {"table": "KTRW"},
    "/api/daily/{day}/maze": {"name": "Jo"},
    **{
        f"/api/daily/{{day}}/riddle{verb}": {"lang": "en", "guess": "a cat"}
        for verb in ("", "/guess", "/give-up")
    },
    **{
        f"/api/daily/{{day}}/puzzle{verb}": {"swaps": [{"square": "A7", "board": 1}]}
        for verb in ("", "/hint", "/solution")
    },
    "/api/challenges/{id}/edit": {"title": "The long way", "closed": False},
    "/api/tables/{code}/pairs": {"game": "enigma"},
    "/api/tables/{code}/pairs/end": {},
    "/api/riddles": {"level": "tough", "lang": "fr", "pack": None},
    **{
        f"/api/puzzles/{{rung:int}}/{verb}": {"swaps": [{"square": "A7", "board": 1}]}
        for verb in ("hint", "solve")
    },
    "/api/notices/on": {"endpoint": "https://push.example/a", "keys": {"p256dh": 87 * "A", "auth": 22 * "A"}},
    **{f"/api/notices/{verb}": {} for verb in ("off", "language")},
    "/api/review": RECORDS[1],
    "/api/enigma/boards/new": {"rows": 3},  # A sound one would take seconds.
    **{f"/api/enigma/boards/{verb}": BOARDS for verb in ("read", "draft", "check", "measure")},
    "/api/enigma/boards/shipped": {"rows": 7},
    "/api/enigma/boards/fill": {"set": {"rows": 7, "boards": [{"tracks": ["A7 B7"]}]}, "boards": [0]},
    "/api/enigma/boards/kept": {"key": "ab", "name": "Box", "set": BOARDS},
    "/api/enigma/boards/forget": {"key": "ab"},
    "/api/packs": PACK,
    "/api/packs/preview": PACK,
    "/api/packs/save": {"name": "Quiz", "cards": PACK, "replaces": "ab"},
    "/api/packs/rename": {"key": "ab", "name": "Quiz"},
    **{f"/api/packs/{verb}": {"key": "ab"} for verb in ("forget", "restore", "share", "unshare")},
    "/api/tables/{code}/own-card": {"question": "Which?", "choices": ["a", "b"]},
    "/api/tables/{code}/own-card/answers": {"question": "Which?", "answers": ["a"]},
    **{f"/api/me/{verb}": {"code": "KTRW-CDFH"} for verb in ("preview", "join")},
    **{f"/api/me/{kind}": {} for kind in ("code", "recovery")},
    "/api/me/qr": {"link": "http://clew.example/me#KTRW"},
    "/api/me/sign-out": {"id": "ab"},
    "/api/minotaur/forget": {"key": "ab"},
    "/api/minotaur/generate": OPTIONS["minotaur"] | {"level": "easy"},
    "/api/minotaur/read": DRAWINGS[0],
    **{f"/api/minotaur/{verb}": DRAFT for verb in ("check", "fix", "rate", "kept", "try")},
}
QUERY_KEYS = [
    "link",
    "name",
    "question",
    "answer",
    "header",
    "rows",
    "size",
    "cards",
    "seed",
    "skip",
    "pack",
    "level",
]
HEADERS = [
    "host",
    "origin",
    "cookie",
    "x-forwarded-for",
    "x-forwarded-proto",
    "x-forwarded-host",
    "accept-encoding",
]

#: Two would open the server to others, and the others delete what the rest need.
LEFT_OUT = (
    ("POST", "/api/network"),
    ("POST", "/api/network/share"),
    ("POST", "/api/tables/{code}/delete"),
    ("POST", "/api/challenges/{id}/delete"),
    ("POST", "/api/me/delete"),
)
ROUTES = [
    (method, route.path)
    for route in create_app(None, None, None, None).routes
    for method in sorted(getattr(route, "methods", None) or ())
    if method != "HEAD" and (method, route.path) not in LEFT_OUT
]
WORDS = [*TEXTS, *map(str, NUMBERS), "9" * 5_000]
HEADER_VALUES = ["[", "[::1", "a:b", ":", "clew=", 'clew="\xff', "::%x", "http://[", ",", "\xe9"]
words = st.sampled_from(WORDS) | st.text(max_size=8)


@pytest.fixture(scope="module")
def ask(server):
    """Sends a request just as it is, with sound values in the places of its path unless one is given."""
    jo = Client(server.url)
    challenge = jo.http("POST", "api/challenges", json=DRAFT).json()["id"]
    sound = {"code": jo.hosts("enigma"), "id": challenge, "game": "minotaur", "began": "1", "rung": "1"}
    sound["day"] = jo.http("GET", "api/daily").json()["today"]

    def send(method, route, body=None, last_place=None, query=(), headers=()):
        if last_place is not None:
            route = re.sub(r"\{[^{]*\}(?=[^{]*$)", lambda _: _quoted(last_place), route)
        path = re.sub(r"\{(\w+).*?\}", lambda found: sound.get(found[1], "x"), route)
        path += "?" + "&".join(f"{key}={_quoted(value)}" for key, value in dict(query).items())
        connection = HTTPConnection("127.0.0.1", server.port, timeout=120)
        connection.request(method, path, body, jo.cookie | dict(headers))
        answer = connection.getresponse()
        text = answer.read()
        connection.close()
        assert answer.status < 500, (method, path[:100])
        if answer.status >= 400:
            is_json = answer.getheader("content-type") == "application/json"
            assert_clear(json.loads(text)["error"] if is_json else text.decode())

    return send


def _quoted(text):
    return quote(text, safe="", errors="surrogatepass")


def test_every_route_that_takes_a_body_has_a_sample():
    assert {route for method, route in ROUTES if method == "POST"} == set(BODIES)


@pytest.mark.parametrize("route", BODIES)
@examples(25)
@given(st.lists(changes, min_size=1, max_size=2), st.lists(splices, max_size=1))
def test_a_spoilt_body(ask, route, chosen, cuts):
    sound = BODIES[route]
    ask("POST", route, spliced(sound.encode(), cuts) if isinstance(sound, str) else spoilt(sound, chosen))


@pytest.mark.parametrize(("method", "route"), [way for way in ROUTES if "{" in way[1]])
def test_each_odd_word_in_a_path(ask, method, route):
    for word in WORDS:
        ask(method, route, json.dumps(BODIES.get(route)), word)


@pytest.mark.parametrize("route", ["/", "/api/network", "/api/tables/"])
def test_each_odd_header(ask, route):
    for header in product(HEADERS, HEADER_VALUES):
        ask("GET", route, headers=[header])


@examples(150)
@given(
    st.sampled_from(ROUTES),
    st.none() | words,
    st.dictionaries(st.sampled_from(QUERY_KEYS), words, max_size=2),
    st.dictionaries(st.sampled_from(HEADERS), st.sampled_from(HEADER_VALUES), max_size=2),
)
def test_a_spoilt_path_query_and_headers_together(ask, way, last_place, query, headers):
    method, route = way
    ask(method, route, json.dumps(BODIES[route]) if method == "POST" else None, last_place, query, headers)
