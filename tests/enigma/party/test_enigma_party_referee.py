"""The referee of a party of Enigma: cards, guesses, the host's rulings, the clock and secrets."""

from random import Random

import msgspec
import pytest

from clew.enigma.bots.party import BOTS
from clew.enigma.game import EnigmaParty
from clew.enigma.party.view import Swap
from clew.errors import IllegalError
from clew.game import Action, Event, Step
from tests.enigma.drawn import LADDER
from tests.enigma.party.drawn_party import COW, WORST, Party, boards_held, party
from tests.enigma.riddle_tables import CANDLE

GAME = EnigmaParty()
MIDDLE = """
       3   4   5
    C          o
               |
    B  o---0---1
"""


def table(players=3, **settings):
    return Party(party(MIDDLE, players=players), **settings)


def shown(guesses):
    return [(guess.text, guess.seats, guess.right) for guess in guesses]


def screens(logged, but):
    """Every byte that the TV, the host and the other seats are shown."""
    others = [logged.view(seat) for seat in range(logged.match.players) if seat != but]
    return msgspec.json.encode([logged.view(), logged.match.host_view(), logged.match.step, others])


def test_p1_each_step_has_a_new_number_and_a_clock_or_a_time_to_read():
    logged = table().guess("candle")
    steps = [logged.match.step, *(logged.close().match.step for _ in range(4))]
    seen = ("seen-cards",)
    assert steps == [
        Step(1, 1),
        Step(2, seconds=5.4, documents=seen),
        Step(3, 0.5, documents=seen),
        Step(4, 0.4, documents=seen),
        Step(5, 1),
    ]


def test_p2_a_reveal_lasts_longer_for_more_guesses_and_for_a_close_call():
    lengths = [table().guess(*texts).close().match.step.seconds for texts in (["a", "a"], "ab", ["cnadle"])]
    assert lengths == sorted(set(lengths))


def test_p3_latecomers_join_as_the_next_round_begins():
    logged = table()
    assert [logged.close(newcomers=2).match.players for _ in range(3)] == [3, 3, 5]
    assert (logged.verbs(4), logged.view(4).riddle.question) == (
        {"guess", "give-up", "clue"},
        CANDLE.question,
    )


def test_p3_latecomers_beyond_forty_do_not_join():
    assert table(39).close().close().close(newcomers=3).match.players == 40


def test_p4_with_nobody_right_the_moves_follow_the_reveal():
    assert table().close().close().view().stage == "move"


def test_p5_all_get_the_same_card_and_see_only_who_has_answered():
    logged = table().act(1, "clue").guess("candle").act(2, "give-up")
    assert {logged.view(*seats).riddle.question for seats in ([], [0], [1])} == {CANDLE.question}
    assert (logged.view().acted, logged.view().reveal) == ((True, False, True), None)
    assert [logged.view(seat).riddle.clue for seat in range(3)] == [None, "It has a wick.", None]
    assert [logged.view(seat).riddle.guess for seat in range(3)] == ["candle", None, None]
    assert b"candle" not in screens(logged, but=0)


def test_p5_no_other_screen_changes_with_a_guess_its_time_or_the_clue():
    ways = [
        table().guess("candle"),
        table().guess("cnadle"),
        table().at(30_000).act(0, "guess", "the moon"),
        table().act(0, "give-up"),
        table().act(0, "clue").guess("candle"),
    ]
    assert len({screens(logged, but=0) for logged in ways}) == 1
    assert screens(table().act(0, "clue"), but=0) == screens(table(), but=0)


def test_p5_you_are_not_told_whether_you_were_right_before_the_reveal():
    right, wrong = (msgspec.json.encode(table().guess(text).view(0)) for text in ("a taper", "a tiger"))
    assert right.replace(b"a taper", b"a tiger") == wrong


def test_p5_a_seat_with_its_own_level_has_a_card_that_no_other_screen_shows():
    logged = table(levels=(None, "children")).act(1, "clue").guess("cow", "cow")
    assert (logged.view(1).riddle.question, logged.view(1).riddle.own_card) == (COW.question, True)
    assert shown(logged.close().view().reveal.guesses) == [("cow", (0,), False), (None, (1,), True)]
    assert logged.view(1).riddle.answer == COW.answer
    assert not any(secret.encode() in screens(logged, but=1) for secret in ("moo?", "a cow", "milk"))


def test_p6_the_reveal_shows_the_answer_and_like_guesses_together():
    view = table(5).guess("The Moon!", "candle", "moon", "A candle").close().view()
    assert shown(view.reveal.guesses) == [("The Moon!", (0, 2), False), ("candle", (1, 3), True)]
    assert (view.riddle.answer, view.reveal.quickest) == ("a candle", (1, 3))


def test_p6_close_calls_are_marked_and_come_first_for_the_host():
    guesses = table().guess("moon", "cnadle").close().match.host_view().guesses
    assert [(guess.text, guess.close) for guess in guesses] == [("cnadle", True), ("moon", False)]


def test_p6_a_close_guess_that_was_refused_leads_and_keeps_its_place_once_allowed():
    logged = table(4).guess("moon", "cnadle", "candle", "candle wax").close()
    first = logged.match.host_view().guesses[0]
    assert (first.text, first.close, first.right) == ("candle wax", True, False)
    first = logged.host("allow", first.id).match.host_view().guesses[0]
    assert (first.text, first.right) == ("candle wax", True)


def test_p6_the_host_overrules_either_way_for_all_who_gave_a_guess_and_all_see_it():
    logged = table().guess("moon", "candle", "the moon").close().host("allow", 0).host("reject", 1)
    view = logged.view(1)
    assert [(guess.right, guess.overruled) for guess in view.reveal.guesses] == [(True, True), (False, True)]
    assert [(line.kind, line.details["seats"]) for line in view.story] == [
        ("overruled", (0, 2)),
        ("overruled", (1,)),
    ]
    assert logged.close().events == ["0 right 1000", "1 wrong", "2 right 3000"]


def test_p6_a_ruling_does_not_reach_the_same_guess_at_another_card():
    logged = table(levels=(None, "children")).guess("moon", "moon").close().host("allow", 0)
    assert logged.close().events == ["0 right 1000", "1 wrong", "2 wrong"]


def test_p6_a_ruling_can_be_taken_back_and_one_that_changes_nothing_is_not_logged():
    logged = table().guess("moon").close()
    assert logged.match.decide_for_host("reject", 0) == logged.match.decide_for_host("show-wrong", None) == []
    [guess] = logged.host("allow", 0).host("reject", 0).view().reveal.guesses
    assert (guess.right, guess.overruled) == (False, False)


@pytest.mark.parametrize("closes", [0, 2])
def test_p6_the_host_overrules_only_during_the_reveal(closes):
    logged = table().guess("candle")
    for _ in range(closes):
        logged.close()
    with pytest.raises(IllegalError, match="only during the reveal"):
        logged.host("reject", 0)


@pytest.mark.parametrize("value", [1, 7, None, "0", [0]])
def test_p6_the_host_rules_only_on_what_a_person_typed(value):
    with pytest.raises(IllegalError, match="Nobody gave that guess"):
        table(bots={1: "easy"}).guess("moon", "").close().host("allow", value)


def test_p6_hidden_wrong_guesses_reach_only_the_host_until_shown_or_allowed():
    logged = table(hide_wrong=True).guess("rude", "candle", "lamp").close()
    assert [guess.text for guess in logged.view().reveal.guesses] == [None, "a candle"]
    assert b"rude" not in msgspec.json.encode([logged.view(), logged.view(1)])
    assert {guess.text for guess in logged.match.host_view().guesses} == {"rude", "candle", "lamp"}
    assert [guess.text for guess in logged.host("allow", 2).view().reveal.guesses] == [
        None,
        "a candle",
        "lamp",
    ]
    assert logged.host("show-wrong").view().reveal.guesses[0].text == "rude"


def test_p7_no_other_screen_changes_with_a_pick():
    picks = [("keep",), ("swap", 2), ("swap", 4)]
    ways = [table().guess("candle", "candle").close().close().act(0, *pick) for pick in picks]
    assert len({screens(logged, but=0) for logged in ways}) == 1
    assert [logged.view(0).choice for logged in ways] == [Action(0, *pick) for pick in picks]


def test_p7_the_swaps_and_robberies_show_once_the_step_closes():
    logged = table().guess("candle", "candle").close().close().act(1, "swap", 2).act(0, "swap", 2).close()
    assert logged.view().swaps == (Swap(1, 0, 2), Swap(0, 0, 2, victim=2, left_with=WORST))


def test_p7_the_lot_falls_on_each_of_the_level_holders():
    def victim(seed):
        logged = table(9, seed=seed).guess("candle").close().close().act(0, "swap", 2).close()
        return logged.view().swaps[0].victim

    assert set(map(victim, range(12))) == {2, 8}


def test_p8_the_dice_roll_by_themselves_and_no_other_screen_changes_with_a_move():
    moves = table().close().close().match.actions(0)
    assert [move.verb for move in moves] == ["move", "move", "stay"]
    ways = [table().close().close().act(0, move.verb, move.value) for move in moves]
    assert len({screens(logged, but=0) for logged in ways}) == 1


def test_p9_the_clock_moves_only_those_who_have_not_chosen():
    logged = table().close().close().act(0, "stay").close()
    assert [(hop.end, hop.by_clock) for hop in logged.view().hops[:2]] == [("B4", False), ("C5", True)]


def test_p9_whoever_runs_out_of_time_passes_keeps_their_board_and_is_moved():
    logged = table().guess("candle").close().close().close().act(1, "stay").close()
    assert logged.events[:4] == ["0 right 1000", "1 wrong", "2 wrong", "0 keep"]
    assert boards_held(logged.match.position) == [0, 0, 2]
    assert [hop.by_clock for hop in logged.view().hops] == [True, False, True]


def test_p10_the_host_calls_time_once():
    logged = table().host("call-time")
    assert (logged.match.outcome.reason, logged.match.step, logged.verbs(0)) == ("time", None, set())
    with pytest.raises(IllegalError, match="over"):
        logged.match.decide_for_host("call-time", None)


@pytest.mark.parametrize(
    ("closes", "action", "why"),
    [
        (0, (0, "guess", "again"), "Your choice is in"),
        (0, (0, "clue"), "Your choice is in"),
        (0, (1, "clue"), "only one clue"),
        (0, (1, "right"), "The riddle comes first"),
        (0, (1, "guess", "  "), "guess"),
        (0, (1, "guess", "x" * 201), "200"),
        (0, (7, "guess", "moon"), "no seat 7"),
        (1, (1, "guess", "late"), "nothing to do just now"),
        (2, (1, "swap", 3), "Only those who were right"),
        (2, (0, "swap", 6), "another of the six"),
        (2, (0, "swap", [1]), "another of the six"),
        (3, (0, "move", "G7"), "you can stay, or go to"),
        (3, (2, "move", "G7"), "you can only stay"),
        (3, (0, "roll", 6), "rolled once"),
    ],
)
def test_a_refusal_says_why(closes, action, why):
    logged = table().guess("candle").act(1, "clue")
    for _ in range(closes):
        logged.close()
    with pytest.raises(IllegalError, match=why):
        logged.act(*action)


def test_a_bot_is_right_by_chance_and_more_often_with_the_clue():
    def share(*verbs):
        logged = table(bots={0: "easy"})
        for verb in verbs:
            logged.act(0, verb)
        return sum(logged.match.decide(Action(0, "guess"), logged.context)[0].right for _ in range(500)) / 500

    assert (share(), share("clue")) == pytest.approx((0.4, 0.7), abs=0.06)


def test_the_boards_are_dealt_and_only_a_level_is_picked():
    options = GAME.options({"mode": "party"})
    assert GAME.pick(options, [{}, {}], 1, {"level": "children"}) == [{}, {"level": "children"}]
    with pytest.raises(IllegalError, match="dealt"):
        GAME.pick(options, [{}, {}], 1, {"board": 2})


@pytest.mark.parametrize(("players", "play_on"), [(2, False), (7, True), (39, False)])
def test_a_whole_match_is_the_same_from_its_stored_facts_and_from_its_record(players, play_on):
    start = party(*LADDER * 2, players=players, play_on=play_on, worst=())
    logged = Party(start, bots=dict.fromkeys(range(40), "medium"), seed=players)
    bots = [make(Random(0)) for make in BOTS.values()]
    while not logged.match.outcome:
        for seat in range(logged.match.players):
            while logged.verbs(seat):
                logged.note(*logged.match.decide(bots[seat % 4].choose(logged.view(seat)), logged.context))
        logged.close(newcomers=logged.match.players == players)
    match, position = GAME.match({"setup": start.setup()}), GAME.start(start.setup())
    for fact in msgspec.json.decode(msgspec.json.encode(logged.facts), type=list[GAME.facts]):
        match = match.note(fact)
    for event in logged.events:
        position = position.apply(Event.parse(event))
    assert (match, position) == (logged.match, logged.match.position)
    assert (match.outcome.reason, match.players) == ("out", players + 1)


def test_hidden_guesses_do_not_show_who_guessed_alike():
    alike, apart = (
        table().guess("moon", second, "candle").host("hide-wrong").close() for second in ("moon", "sun")
    )
    assert alike.view().reveal == apart.view().reveal
    assert [len(each.match.host_view().guesses) for each in (alike, apart)] == [2, 3]


def test_a_result_counts_the_riddles_that_people_solved_and_none_of_a_bots():
    logged = table(bots={2: "hard"}, skill=1.0)
    logged.act(0, "clue")
    logged.guess("candle", "a horse", "candle").close().close()
    assert [logged.match.figures(seat)["solved"] for seat in range(3)] == [1, 0, 0]
    assert logged.match.position.pieces[2].solved == 1
