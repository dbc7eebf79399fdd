"""A walk through every kind of screen that needs no knowledge of its language. Each stop is yielded by name.

Games are played over the socket, and the phone and the TV only look on.
"""

import time
from contextlib import suppress
from random import Random

import msgspec

from clew.enigma.bots.party import BOTS
from clew.enigma.classic.view import View as EnigmaView
from clew.enigma.party.view import View as EnigmaPartyView
from clew.games import GAMES
from clew.minotaur.classic.view import View as MinotaurView
from clew.minotaur.party.view import View as MinotaurPartyView
from clew.riddles.builtin import builtin_pack, pack_languages
from tests.browser.minotaur.exploring import CORRIDOR
from tests.minotaur.drawn import maze
from tests.server.clients import Client

#: The names have no Latin letters, so that any on a screen are English.
HOST, GUESTS, WRONG_GUESS = "Тесей", ("Медея", "Ясон", "Еос"), "хліб"
TABLES = {
    "enigma": ("enigma", EnigmaView, {"rows": 7, "hints": True}, 1),
    "enigma-party": ("enigma", EnigmaPartyView, {"mode": "party", "rows": 7, "rounds": 2}, 3),
    "minotaur": ("minotaur", MinotaurView, {"width": 5, "height": 5}, 1),
    "minotaur-party": (
        "minotaur",
        MinotaurPartyView,
        {"mode": "party", "width": 5, "height": 5, "heats": 1},
        2,
    ),
}
ANSWERS = {card.question: card.answer for lang in pack_languages() for card in builtin_pack(lang)}
QUIZ = "question,answer\nСтолиця Перу?,Ліма\nБез відповіді?,\n"
PAGES = {"home": "", "no-table": "BBBB"} | {
    name: name
    for name in (
        "editor",
        "challenge",
        "review",
        "daily",
        "puzzles",
        "riddles",
        "make",
        "you",
        "boards",
        "me",
    )
}


def pages(phone):
    """The pages outside a table, and the dialogs that they open."""
    for name, path in PAGES.items():
        phone.page.goto(phone.url + path)
        phone.page.locator("main").wait_for()
        phone.page.wait_for_load_state("networkidle")
        phone.page.locator("main :is(a, button, .button):visible").first.wait_for()
        yield name
        if name == "home":
            yield from dialogs(phone, name, ".home header > button, main button:has(.icon-print)")


def teaching(teacher):
    """From a file to a class's lobby, its game of one question, its report and its pairs."""
    page = teacher.page
    page.goto(teacher.url + "class")
    page.locator("main .file-picker").wait_for()
    yield "class"
    quiz = {"name": "тест", "mimeType": "text/csv", "buffer": QUIZ.encode()}
    page.locator("input[type=file]").set_input_files(quiz)
    page.get_by_text("Столиця Перу?").wait_for()
    yield "pack-editor"
    page.locator("main .primary").last.press("Enter")
    page.locator(".table-page[data-length]").wait_for()
    code, host = teacher.table["code"], teacher.client()
    host.connect(code)
    pupils = [Client(teacher.url) for _ in range(12)]
    for number, pupil in enumerate(pupils):
        pupil.joins(code, f"{GUESTS[number % 3]} {number}")
    _catch_up(host, teacher)
    unfold(teacher)
    yield "class-lobby"
    host.ask("configure", pace="instant")
    host.ask("start")
    while not _latest([host, *pupils]).view["play"]["outcome"]:
        for number, pupil in enumerate(pupils):
            if actions := _actions(pupil):
                pupil.act(
                    **{"value": WRONG_GUESS if number else "Ліма"} if actions[0]["verb"] == "guess" else {}
                )
    page.locator(".result .awards").wait_for()
    yield "class-result"
    page.locator("a[href^='report']").press("Enter")
    page.get_by_text("Столиця Перу?").first.wait_for()
    yield "report"
    host.ask("lobby", game="enigma")
    host.http("POST", f"api/tables/{code}/pairs", json={"game": "minotaur"})
    page.goto(f"{teacher.url}pairs?table={code}")
    page.locator(".pair-card .one-line").first.wait_for()
    yield "pairs"
    page.goto(teacher.url + "packs")
    page.locator("main .file-picker").wait_for()
    yield "packs"
    for client in host, *pupils:
        client.socket.close()


def dialogs(person, name, buttons):
    for number, button in enumerate(person.page.locator(buttons).all()):
        button.press("Enter")
        if person.page.locator("dialog[open]").count():
            unfold(person)
            yield f"{name}-dialog-{number}"
        person.page.keyboard.press("Escape")


def unfold(person):
    person.page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true; })")


def table(kind, phone, tv):
    """A lobby, each new situation of one whole game, its result and its review."""
    game, view_type, options, guests = TABLES[kind]
    clock = 600 if "mode" in options else None
    phone.name = HOST
    code = phone.opens(game, {"type": "configure", "first": 1, "clock": clock, "options": options})
    players = [phone.client(), *(Client(phone.url) for _ in range(guests))]
    host = players[0]
    host.connect(code)
    for client, name in zip(players[1:], GUESTS, strict=False):
        client.joins(code, name)
    tv.page.goto(f"{tv.url}{code}?tv")
    _catch_up(host, phone, tv)
    unfold(phone)
    yield "lobby"
    tv.page.locator(".sound-offer button").last.press("Enter")
    host.ask("start")
    seen, rng = set(), Random(0)
    while not (play := _latest(players).view["play"])["outcome"]:
        actor = next((client for client in players if _actions(client)), None)
        situation = "-".join(
            [play.get("stage") or "", *dict.fromkeys(each["verb"] for each in play["actions"])]
        )
        if situation not in seen:
            seen.add(situation)
            held = not any(map(_actions, players)) and host.ask("direct", verb="pause")["type"] == "done"
            _catch_up(host, phone, tv)
            yield situation
            if len(seen) == 2:
                yield from dialogs(phone, "menu", "header nav > button")
            if held:
                host.ask("direct", verb="resume")
        elif actor:
            _act(actor, game, view_type, rng)
        else:
            time.sleep(0.1)
            host.ask("direct", verb="end-step")  # It is refused until half of the step has gone.
    _catch_up(host, phone, tv)
    yield "result"
    for client in players:
        client.socket.close()
    phone.page.locator("a[href^='review']").first.press("Enter")
    phone.page.locator(".replay").wait_for()
    yield "review"


def _latest(players):
    """The host, once every player has read what has reached them."""
    for client in players:
        with suppress(TimeoutError):
            while True:
                client.next(timeout=0)
    return players[0]


def _catch_up(host, *screens):
    """A secret choice is no news to other screens, so the host changes something that all are told of."""
    for pace in "normal", "fast":
        host.ask("configure", pace=pace)
    for screen in screens:
        screen.catch_up(host.view["length"])


def _actions(client):
    return client.view["play"] and client.view["play"]["actions"]


def _act(client, game, view_type, rng):
    play = client.view["play"]
    verbs = [action["verb"] for action in play["actions"]]
    if "design" in verbs:
        client.act("design", value=msgspec.to_builtins(maze(CORRIDOR).plan))
    elif "guess" in verbs:
        answer = ANSWERS[play["riddle"]["question"]]
        client.act("guess", value=answer if rng.random() < 0.6 else WRONG_GUESS)
    elif "wrong" in verbs:
        client.act("wrong")
    else:
        bot = BOTS["racer"](rng) if view_type is EnigmaPartyView else GAMES[game].bot("medium", rng)
        action = msgspec.to_builtins(bot.choose(msgspec.convert(play, view_type)))
        client.ask("act", prompt=client.view["prompts"][play["seat"]], action=action)
