"""Setting up parties of Minotaur, and taking them from step to step."""

from random import Random

import msgspec

from clew.games import GAMES
from clew.minotaur.party.view import View
from tests.serving import eventually

#: Long enough that no step in which people act ends by its clock.
LONG_CLOCK = 600


def party(pace="slow", **options):
    return {"type": "configure", "pace": pace, "clock": LONG_CLOCK, "options": {"mode": "party", **options}}


def bots(count):
    return [{"type": "bot", "level": ("easy", "medium", "hard")[index % 3]} for index in range(count)]


def reaches(person, stage):
    """Waits until the screen shows a step."""

    def there():
        person.page.wait_for_timeout(20)
        return person.table["play"] and person.play["stage"] == stage

    eventually(there)
    person.catch_up(person.table["length"])


def directs(host, verb):
    host.ask({"type": "direct", "verb": verb})


def runs_to_the_end(person):
    """Plays a runner's heat as a bot would, not from their screen."""
    client, bot = person.client(), GAMES["minotaur"].bot("hard", Random(0))
    client.connect(person.table["code"])
    while (play := client.view["play"])["actions"] and play["stage"] == "heat":
        action = msgspec.to_builtins(bot.choose(msgspec.convert(play, View)))
        client.ask("act", prompt=client.view["prompts"][play["seat"]], action=action)
    client.socket.close()
    person.catch_up(client.view["length"])
