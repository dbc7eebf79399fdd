"""A server whose date a test sets, and a player of its daily three."""

from datetime import datetime

import msgspec

from clew.enigma.puzzles.puzzle import Puzzle, PuzzleSwap, best_way
from clew.grid import neighbours
from clew.riddles import builtin_pack
from tests.server.clients import Client
from tests.serving import Served


class DatedServer(Served):
    """Its daily three go by the time in a file beside the database."""

    def __init__(self, database, time_file):
        self.time_file = time_file
        self.set_time("2030-06-10 12:00Z")
        prepare = (
            "import pathlib, clew.club.daily.dates as dates\n"
            f"dates.clock = lambda: float(pathlib.Path({str(time_file)!r}).read_text())"
        )
        super().__init__(database, prepare=prepare)

    def set_time(self, moment):
        draft = self.time_file.with_suffix(".new")
        draft.write_text(str(datetime.fromisoformat(moment).timestamp()))
        draft.replace(self.time_file)


class Player(Client):
    def __init__(self, url, zone="UTC"):
        super().__init__(url)
        self.zone = zone

    def get(self, day=""):
        return self.http("GET", f"api/daily/{day}".rstrip("/"), params={"zone": self.zone}).json()

    def post(self, path, **body):
        return self.http("POST", f"api/daily/{path}", params={"zone": self.zone}, json=body).json()

    @property
    def streak(self):
        return self.get()["streak"]["days"]

    def scores(self, day):
        return next(line["scores"] for line in self.get(day)["days"] if line["day"] == day)

    def riddle(self, day, lang="en"):
        return self.post(f"{day}/riddle", lang=lang)["riddle"]

    def guesses(self, day, guess, lang="en"):
        return self.post(f"{day}/riddle/guess", lang=lang, guess=guess)["riddle"]

    def solves_riddle(self, day, lang="en"):
        return self.guesses(day, card_of(self.riddle(day, lang)).answer, lang)

    def enters_maze(self, day):
        code = self.post(f"{day}/maze", name="Jo")["code"]
        self.connect(code)
        return code

    def runs(self, order="NESW"):
        """Follows one fixed strategy to the end, and gives every roll: the least visited square is next."""
        visits, rolls = {}, []
        while not (play := self.view["play"])["outcome"]:
            known = play["maps"][0]
            if known["stage"] == "step":
                here = known["thread"][-1]
                beside = neighbours(play["width"], play["height"])[here]
                visits[here] = visits.get(here, 0) + 1
                sides = sorted(known["seen"][here], key=order.index)
                self.act(value=min(sides, key=lambda side: visits.get(beside[side], 0)))
            else:
                self.act()
                rolls += [self.view["play"]["maps"][0]["roll"]] * (known["stage"] == "roll")
        self.socket.close()
        return rolls

    def way_out(self, day):
        puzzle = msgspec.convert(self.post(f"{day}/puzzle")["puzzle"], Puzzle)
        return msgspec.to_builtins([PuzzleSwap(leg.squares[0], leg.board) for leg in best_way(puzzle)[1:]])


def card_of(riddle):
    return next(card for card in builtin_pack(riddle["lang"]) if card.question == riddle["question"])
