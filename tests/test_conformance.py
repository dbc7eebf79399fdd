"""What every game promises, tried on seeded random play at tables of every kind.

A new game or party needs its tables in `DEALS`, its events in `VOCABULARY` and any values of its own
in `MADE_UP`.
"""

import copy
import json
import re
from functools import cache
from inspect import cleandoc
from itertools import pairwise
from random import Random
from typing import NamedTuple

import msgspec
import pytest

from clew.enigma.boards.sets import shipped_set
from clew.errors import IllegalError, MalformedError
from clew.game import LEVELS, STOPPED, Action, Event, Game, changed_options
from clew.games import GAMES, read_record, record_of
from clew.grid import neighbours
from clew.i18n import catalogue
from tests.enigma.drawn import ladder
from tests.enigma.riddle_tables import CANDLE, pack
from tests.minotaur.drawn import LEGAL, maze
from tests.patches import overlaid
from tests.playing import LoggedMatch, play


def minotaur(mode, players=2, **house_rules):
    deal = {"players": players, "first": players - 1, "mode": mode, "width": 5, "height": 5}
    return players, deal | {"house_rules": house_rules, "drawings": [cleandoc(LEGAL)] if players == 1 else []}


def enigma_party(players, **setup):
    return players, {"setup": {"players": players, "rows": 7, "boards": shipped_set(7).boards, **setup}}


def minotaur_party(players, dealt=0, heats=None, **house_rules):
    deal = {"players": players, "width": 5, "height": 5, "heats": heats, "house_rules": house_rules}
    return players, deal | {"drawings": [cleandoc(LEGAL)] * dealt}


#: Each game, and each of its modes that has rules of its own.
RULES = {
    **GAMES,
    **{f"{name} {mode}": rules for name, game in GAMES.items() for mode, rules in game.modes.items()},
}

#: For each of those, its tables by name: how many play, and the deal.
DEALS = {
    "enigma": {f"{count} players": (count, {"setup": ladder(count, first=1)}) for count in (2, 3, 6, 7, 12)},
    "minotaur": {
        "race": minotaur("race"),
        "tally": minotaur("tally"),
        "lone": minotaur("tally", players=1),
        "fierce race": minotaur("race", minotaurs_stay=True, knockback_limit=2, survivor_must_finish=True),
        "short tally": minotaur(
            "tally", turn_limit=4, treasure_shown=True, free_design=True, most_minotaurs=2
        ),
    },
    "enigma party": {
        "2 players": enigma_party(2),
        "7 players": enigma_party(7, rounds=6),
        "40 players": enigma_party(40, rounds=2),
    },
    "minotaur party": {
        "duel": minotaur_party(2, turn_limit=20, glint=True),
        "dealt": minotaur_party(3, dealt=2, turn_limit=8, minotaurs_stay=True, knockback_limit=2),
        "40 players": minotaur_party(40, heats=2, turn_limit=2),
    },
}

#: Each game's verbs with their well-formed values, some of which are never legal. Apart from them are
#: the events that are never listed: resigning, joining, and running out of time.
VOCABULARY = {
    "enigma": {
        "roll": range(8),
        "move": [*neighbours(13, 7), "H7", "A14", "out"],
        "swap": range(-1, 7),
        **{verb: [None] for verb in ("stay", "ask", "clue", "right", "wrong", "keep")},
    },
    "minotaur": {"roll": range(6), "fight": range(6), "step": list("NESW")},
    "enigma party": {
        "roll": range(8),
        "move": [*neighbours(13, 7), "H7", "A14", "out"],
        "swap": range(-1, 7),
        "rob": range(-1, 41),
        **{verb: [None] for verb in ("stay", "clue", "right", "wrong", "keep")},
    },
    "minotaur party": {"roll": range(6), "fight": range(6), "step": list("NESW"), "next": [None]},
}
#: The verbs that are listed without a value, and may yet carry a number: the milliseconds taken.
TIMED = {"enigma party": {"right"}}

#: What a player might give for the actions whose value is theirs to make up.
MADE_UP = {
    "guess": [CANDLE.answer, "a glacier"],
    "give-clue": ["Think of birthdays."],
    "design": [msgspec.to_builtins(maze(LEGAL).plan)],
}

#: The refusals that have no numbered rule behind them. Every other one must name its rule.
WITHOUT_A_RULE = {
    "game.over",
    *(f"{name}.{cause}" for name in GAMES for cause in ("no-such-seat", "no-such-action")),
    "party.no-such-seat",
    "enigma.takes-no-value",
    "enigma.no-side-guess",
    "enigma.one-side-guess",
    "minotaur.maze-handed-in",
    "minotaur.mazes-dealt",
    "minotaur.still-drawing",
    "minotaur.run-ended.out-of-turns",
}

LONGEST_GAME = 20_000
MOMENTS = 20
#: The chance that a step's clock runs out, for each action that could be taken in its place.
TIMEOUTS = 0.02


def sampled(items):
    """The first few, the last, and some from all through."""
    return [*items[:3], *items[3 : -1 : len(items) // MOMENTS + 1], items[-1]]


class Played(NamedTuple):
    """A whole match, with a copy of the match from before each action and after the last."""

    kind: str
    game: Game
    seats: range
    deal: dict
    logged: LoggedMatch
    matches: list

    def moments(self):
        return sampled(self.matches)

    def positions(self):
        """Those of the moments. A step closes with many events, so a party's are taken from its record."""
        if self.matches[0].step:
            record = record_of(self.game, self.logged.match.position, self.logged.facts)
            return sampled(list(record.positions()))
        return [match.position for match in self.moments() if match.position]

    def actions(self, match):
        return [action for seat in self.seats for action in match.actions(seat)]


def filled_in(action, rng):
    return Action(action.seat, action.verb, rng.choice(MADE_UP.get(action.verb, [action.value])))


@cache
def play_out(kind, table, seed):
    game, (players, deal), rng = RULES[kind], DEALS[kind][table], Random(f"{table} {seed}")
    logged = LoggedMatch(game.match(deal), seed=seed)
    played = Played(kind, game, range(players), deal, logged, [logged.match])
    while not logged.match.outcome and len(played.matches) < LONGEST_GAME:
        actions, step = played.actions(logged.match), logged.match.step
        if step and (not actions or (not step.drafts and rng.random() < TIMEOUTS)):
            logged.note(*logged.match.close_step(logged.context))
        else:
            logged.note(*logged.match.decide(filled_in(rng.choice(actions), rng), logged.context))
        played.matches.append(logged.match)
    return played


@pytest.fixture(
    params=[
        (kind, table, seed)
        for kind in RULES
        for table in DEALS[kind]
        for seed in ((1, 2) if kind in GAMES else (1,))
    ],
    ids="{0[0]}, {0[1]}, seed {0[2]}".format,
)
def played(request):
    with pack(CANDLE):
        yield play_out(*request.param)


def test_a_game_ends_and_has_legal_events_exactly_until_then(played):
    *before, last = [match.position for match in played.matches if match.position]
    assert all(position.legal() and position.outcome is None for position in before)
    assert (last.legal(), played.logged.match.outcome) == ((), last.outcome)
    assert set(last.outcome.winners) <= set(played.seats)


def test_every_legal_event_applies_and_leaves_the_old_position_as_it_was(played):
    for position in played.positions():
        untouched = copy.deepcopy(position)
        following = [position.apply(event) for event in position.legal()]
        assert position == untouched
        assert position not in following


def test_legal_events_are_listed_once_and_can_be_written_down(played):
    for position in played.positions():
        texts = [str(event) for event in position.legal()]
        assert len(set(texts)) == len(texts)
        assert tuple(map(Event.parse, texts)) == position.legal()


def test_every_other_event_is_illegal(played):
    words = [(verb, value) for verb, values in VOCABULARY[played.kind].items() for value in values]
    for position in played.positions():
        legal = position.legal()
        acting = set(sorted({event.seat for event in legal})[:2])
        assert {event[1:] for event in legal} <= set(words)
        for seat in acting | {0, played.seats[-1], len(played.seats), -1}:
            for event in {Event(seat, *word) for word in words} - set(legal):
                try:
                    position.apply(event)
                except IllegalError:
                    continue
                pytest.fail(f"'{event}' was accepted.")


def test_an_event_outside_the_vocabulary_is_malformed_whenever_it_comes(played):
    words = [("dance", None), ("resign", 1)]
    for verb, values in VOCABULARY[played.kind].items():
        words += [(verb, "sideways")]
        if verb not in TIMED.get(played.kind, ()):
            words += [(verb, 1 if None in values else None)]
    for position in played.positions():
        for verb, value in words:
            with pytest.raises(MalformedError):
                position.apply(Event(0, verb, value))


def test_b1_resigning_is_never_listed_and_is_open_in_a_game_of_one_or_two_until_it_ends(played):
    for position in played.positions():
        assert all(event.verb != "resign" for event in position.legal())
        for seat in played.seats:
            if position.outcome or len(played.seats) > 2:
                with pytest.raises(IllegalError):
                    play(position, f"{seat} resign")
            else:
                resigned = play(position, f"{seat} resign")
                assert all(event.seat != seat for event in resigned.legal())
                assert resigned.outcome is None or seat not in resigned.outcome.winners


def test_a_record_goes_round_trip(played):
    end = played.logged.match.position
    record = read_record(record_of(played.game, end, played.logged.facts).to_json())
    assert record.replay() == end
    assert json.loads(json.dumps(end.setup())) == record.setup


def test_a_match_is_what_its_deal_and_facts_give_after_a_trip_through_json(played):
    deal = msgspec.json.decode(msgspec.json.encode(played.deal))
    facts = msgspec.json.decode(msgspec.json.encode(played.logged.facts), type=list[played.game.facts])
    assert facts == played.logged.facts
    assert LoggedMatch(played.game.match(deal)).note(*facts).match == played.logged.match


def test_every_listed_action_is_accepted_and_leaves_the_old_match_as_it_was(played):
    for match in played.moments():
        untouched = copy.deepcopy(match)
        for action in played.actions(match):
            action = filled_in(action, Random(0))
            assert LoggedMatch(match).act(action.seat, action.verb, action.value).match != match
        assert match == untouched


def test_every_other_action_is_refused(played):
    words = {(action.verb, action.value) for match in played.matches for action in played.actions(match)}
    for match in played.moments():
        offered, context = played.actions(match), LoggedMatch(match).context
        acting = {action.seat for action in offered}
        for seat in acting | {0, played.seats[-1]}:
            for action in {Action(seat, *word) for word in words} - {*offered, *match.optional_actions(seat)}:
                with pytest.raises(IllegalError):
                    match.decide(filled_in(action, Random(0)), context)


def assert_explained(error):
    """A refusal is a message of the catalogue, with all its arguments, and names any rule behind it."""
    assert error.code in catalogue()
    assert "{" not in str(error)
    assert msgspec.json.encode(error.params)
    assert error.code in WITHOUT_A_RULE or re.search(r"\([EMBP]\d+[,)]", str(error)), error.code


def test_every_refused_event_has_a_code_and_names_its_rule(played):
    vocabulary = {**VOCABULARY[played.kind], "resign": [None]}
    if played.matches[0].step:
        vocabulary |= {"join": [None], "time": [None]}
    words = [(verb, value) for verb, values in vocabulary.items() for value in (values[0], values[-1])]
    for position in played.positions():
        for seat in {event.seat for event in position.legal()[:1] + position.legal()[-1:]} | {
            0,
            played.seats[-1],
            len(played.seats),
        }:
            for word in words:
                try:
                    position.apply(Event(seat, *word))
                except IllegalError as error:
                    assert_explained(error)


def test_every_refused_action_has_a_code_and_names_its_rule(played):
    verbs = {action.verb for match in played.matches for action in played.actions(match)}
    verbs |= {*VOCABULARY[played.kind], *MADE_UP, "guess-aside", "claim", "resign"}
    for match in *played.moments(), played.matches[0].stop():
        context = LoggedMatch(match).context
        for seat in {action.seat for action in played.actions(match)} | {0, 1, len(played.seats)}:
            offered = (*match.actions(seat), *match.optional_actions(seat))
            for verb in verbs - {action.verb for action in offered}:
                for value in None, ["nonsense"]:
                    with pytest.raises(IllegalError) as refused:
                        match.decide(Action(seat, verb, value), context)
                    assert_explained(refused.value)
            if not match.may_resign(seat):
                with pytest.raises(IllegalError) as refused:
                    match.resign(seat)
                assert_explained(refused.value)


def test_a_partys_steps_count_up_and_have_a_clock_just_when_someone_can_act_in_them(played):
    for before, match in pairwise(played.matches):
        if before.step and match.step and before.step != match.step:
            assert match.step.number == before.step.number + 1
            assert bool(match.step.clocks) == bool(played.actions(match))
    assert played.logged.match.step is played.matches[0].stop().step is None


def test_the_winners_rank_ahead_of_everyone_else(played):
    match = played.logged.match
    best = min(map(match.rank, played.seats))
    leaders = [seat for seat in played.seats if match.rank(seat) == best]
    assert leaders == list(match.outcome.winners or played.seats)


def test_a_view_is_json_and_lists_just_what_its_seat_may_do(played):
    for match in played.moments():
        for seat in played.seats:
            assert (match.view([seat]).seat, match.view([seat]).actions) == (seat, match.actions(seat))
        watched = json.loads(msgspec.json.encode(match.view([])))
        assert (watched["seat"], watched["actions"]) == (None, [])


def test_a_stopped_match_has_no_result_and_nothing_to_do(played):
    for match in played.moments()[:-1]:
        stopped = match.stop()
        assert (stopped.outcome, stopped.view([0]).outcome, played.actions(stopped)) == (STOPPED, STOPPED, [])


def test_b1_nobody_resigns_from_a_match_that_is_over(played):
    opening = played.matches[0]
    ended = [opening.stop(), played.logged.match]
    if len(played.seats) <= 2:
        ended.append(LoggedMatch(opening).note(*opening.resign(0)).match)
    for match in ended:
        for seat in played.seats if match.outcome else ():
            with pytest.raises(IllegalError):
                match.resign(seat)


def test_a_seat_may_resign_exactly_when_its_resignation_is_accepted(played):
    for match in *played.moments(), played.matches[0].stop():
        for seat in -1, *played.seats:
            if match.may_resign(seat):
                assert not LoggedMatch(match).note(*match.resign(seat)).match.may_resign(seat)
            else:
                with pytest.raises(IllegalError):
                    match.resign(seat)


def test_what_changed_since_an_earlier_view_makes_it_the_later_one(played):
    def as_json(value):
        return json.loads(msgspec.json.encode(value))

    for before, match in pairwise(played.moments()[:-1]):
        for seats in [], [0], [played.seats[-1]], played.seats:
            if (changes := match.changes_since(before, seats)) is not None:
                patched = overlaid(as_json(before.view(seats)), as_json({**changes, "story": match.story}))
                assert patched == as_json(match.view(seats))
                assert list(map(before.may_resign, seats)) == list(map(match.may_resign, seats))


def test_a_seat_that_is_not_in_the_match_can_do_nothing(played):
    for match in played.moments():
        for seat in -1, len(played.seats):
            assert match.actions(seat) == ()
            with pytest.raises(IllegalError):
                match.resign(seat)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", RULES)
def test_a_table_with_the_default_options_can_be_dealt_and_played_by_its_bots(kind, level):
    name, _, mode = kind.partition(" ")
    game, rng = RULES[kind], Random(0)
    options = changed_options(GAMES[name], GAMES[name].options({}), {"mode": mode} if mode else {})
    seats = range(game.seats(options)[0])
    logged = LoggedMatch(
        game.match(game.deal(options, [{} for _ in seats], 0, rng)), dict.fromkeys(seats, level)
    )
    bots = [game.bot(level, rng) for _ in seats]
    while len(logged.events) < 10 and not logged.match.outcome:
        if (seat := next(filter(logged.verbs, seats), None)) is None:
            logged.note(*logged.match.close_step(logged.context))
            continue
        action = bots[seat].choose(logged.view(seat))
        logged.act(action.seat, action.verb, action.value)
    assert record_of(game, logged.match.position, logged.facts).replay() == logged.match.position
