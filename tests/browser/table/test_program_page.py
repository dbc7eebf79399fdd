"""A program's seat, as people see it."""

from tests.browser.people import SMALL_PHONE, TV
from tests.server.clients import Client


def test_a_program_is_called_one_in_the_lobby_in_play_and_on_the_tv(person, server):
    jo, tv, program = person("Jo", device=SMALL_PHONE), person("TV", device=TV), Client(server.url)
    code = jo.opens("enigma")
    tv.watches_on_tv(code)
    program.connect(code)
    with program.socket:
        program.ask("sit", name="Onward", program=True)
        for screen in jo, tv:
            screen.sees("Onward program")
        jo.ask({"type": "start"})
        for screen in jo, tv:
            screen.sees("Onward (program)")
