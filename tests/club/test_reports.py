"""What a report says of a game, and whose it is."""

import csv
import io

import msgspec
import openpyxl
import pytest

from clew.club.reports.answers import answers_in
from clew.club.reports.files import report_csv, report_xlsx
from clew.club.reports.misses import misses_by_player
from clew.club.reports.report import Report, report_json
from clew.errors import IllegalError
from clew.game import Action
from clew.table import requests
from tests.table.party_sitting import PartySitting
from tests.table.sitting import Sitting


def marks(sitting, began=None):
    """For each card in the order of play, each person's mark, guess and clue."""
    game = answers_in(sitting.log, began or sitting.table.began)
    return [
        {game.people[each.person].name: (each.mark, each.guess, each.clue) for each in asked.attempts}
        for asked in game.asked
    ]


def answer(party, place=0):
    return party.table.match.answers.card_for(place).answer


def rule(party, verb, text):
    [guess] = (each for each in party.view(party.host).host_view.guesses if each.text == text)
    party.direct(verb, value=guess.id)


@pytest.fixture
def lesson():
    """Two rounds: an easy one, then one that only Jo gets."""
    party = PartySitting("enigma", "Jo", "Kit", "Max", "Ana", bots=1).start(rounds=2).wait_for("riddle")
    party.answers = [answer(party)]
    party.guess("Jo").act("Kit", "clue").guess("Kit").guess("Max", "near enough").wait_for("reveal")
    rule(party, "allow", "near enough")
    party.wait_for("riddle").answers.append(answer(party))
    party.guess("Jo").guess("Kit", "=1+1").guess("Max", "=1+1").act("Ana", "give-up")
    return party.wait_for_the_end()


def test_a_party_tells_apart_a_clue_the_hosts_allowing_and_no_answer_and_leaves_out_bots(lesson):
    first, second = lesson.answers
    assert marks(lesson) == [
        {
            "Jo": ("right", first, False),
            "Kit": ("right", first, True),
            "Max": ("allowed", "near enough", False),
            "Ana": ("none", None, False),
        },
        {
            "Jo": ("right", second, False),
            "Kit": ("wrong", "=1+1", False),
            "Max": ("wrong", "=1+1", False),
            "Ana": ("none", None, False),
        },
    ]


def test_the_hardest_question_comes_first_with_like_guesses_together(lesson):
    report = msgspec.json.decode(report_json(lesson.log, lesson.table.began), type=Report)
    assert [(each.number, each.tally.solved, each.tally.asked) for each in report.questions] == [
        (2, 1, 4),
        (1, 3, 4),
    ]
    assert [(like.mark, like.pupils) for like in report.questions[0].answers] == [
        ("right", [0]),
        ("wrong", [1, 2]),
        ("none", [3]),
    ]
    assert [(each.name, each.tally.solved) for each in report.pupils] == [
        ("Jo", 2),
        ("Kit", 1),
        ("Max", 1),
        ("Ana", 0),
    ]


def test_each_player_has_only_their_own_misses(lesson):
    misses = misses_by_player(lesson.log, lesson.table.began)
    assert {
        player: [(miss.answer, miss.guess) for miss in own.missed] for player, [own] in misses.items()
    } == {
        "Jo": [],
        "Kit": [(lesson.answers[1], "=1+1")],
        "Max": [(lesson.answers[1], "=1+1")],
        "Ana": [(lesson.answers[0], None), (lesson.answers[1], None)],
    }


def test_a_guess_stays_text_in_both_files(lesson):
    text = report_csv(lesson.log, lesson.table.began, "en").decode("utf-8-sig")
    kit = next(row for row in csv.DictReader(io.StringIO(text)) if row["Name"] == "Kit")
    assert [kit[column] for column in ("Guess", "Result", "Player’s score", "Out of")] == [
        "'=1+1",
        "Wrong",
        "1",
        "2",
    ]
    book = openpyxl.load_workbook(io.BytesIO(report_xlsx(lesson.log, lesson.table.began, "en")))
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert [cell.data_type for cell in cells if cell.value == "=1+1"] == ["s"] * 3
    assert list(book["Players"].values)[3] == ("Kit", 50, 1, 2, 1, 0, 1, 0)


def test_a_rematch_loses_no_report_and_a_game_in_play_has_none(lesson):
    began, before = lesson.table.began, marks(lesson)
    lesson.ask("Jo", requests.Rematch).wait_for("riddle")
    assert marks(lesson, began) == before
    for number in lesson.table.began, began + 1:
        with pytest.raises(IllegalError, match="no such finished game"):
            marks(lesson, number)


def test_a_rejected_guess_is_wrong_and_a_round_cut_short_counts_only_those_who_answered():
    party = PartySitting("enigma", "Jo", "Kit", "Max").start().wait_for("riddle")
    right = answer(party)
    rule(party.guess("Kit").wait_for("reveal"), "reject", right)
    party.wait_for("riddle").guess("Max", "a sock").ask("Jo", requests.Stop)
    first, second = marks(party)
    assert (first["Kit"], second) == (("wrong", right, False), {"Max": ("wrong", "a sock", False)})


def test_a_seats_own_card_is_a_question_of_its_own():
    party = PartySitting("enigma", "Jo", "Kit").ask("Jo", requests.Configure, options={"mode": "party"})
    party.ask("Jo", requests.Pick, seat_id=party.seat("Kit"), picks={"level": "children"})
    party.start(rounds=1).wait_for("riddle")
    answers = answer(party, 0), answer(party, 1)
    asked = answers_in(party.wait_for_the_end().log, party.table.began).asked
    assert [(each.number, each.card.answer, len(each.attempts)) for each in asked] == [
        (1, it, 1) for it in answers
    ]


def test_someone_who_takes_a_leavers_seat_gets_none_of_their_answers_and_a_latecomer_no_earlier_question():
    party = PartySitting("enigma", "Jo", "Kit", "Max").start(rounds=2).wait_for("riddle")
    seat = party.seat("Kit")
    party.guess("Kit", "a secret").ask("Kit", requests.Leave)
    party.ask("Ana", requests.Take, seat_id=seat, name="Ana").ask("Lou", requests.Sit, name="Lou")
    party.wait_for_the_end()
    assert [set(each) for each in marks(party)] == [{"Jo", "Kit", "Max"}, {"Jo", "Ana", "Max", "Lou"}]
    assert [miss.guess for miss in misses_by_player(party.log, party.table.began)["Ana"][0].missed] == [None]


def test_someone_who_moves_to_another_browser_keeps_their_answers():
    party = PartySitting("enigma", "Jo", "Kit").start(rounds=2).wait_for("riddle").guess("Kit", "a sock")
    party.ask("tablet", requests.Claim, seat_id=party.seat("Kit"))
    party.ask("Kit", requests.Grant, seat_id=party.seat("Kit"), granted=True).wait_for_the_end()
    misses = misses_by_player(party.log, party.table.began)
    assert (set(misses), [miss.guess for miss in misses["tablet"][0].missed]) == (
        {"Jo", "tablet"},
        ["a sock", None],
    )


def says(game, player, verb, text):
    place = game.names().index(player)
    return game.ask(
        player, requests.Act, prompt=game.table.prompts[place].number, action=Action(place, verb, text)
    )


@pytest.mark.parametrize(
    ("guess", "verdict", "mark"),
    [
        ("a sock", "right", "allowed"),
        ("a sock", "wrong", "wrong"),
        (None, "right", "right"),
        (None, "wrong", "wrong"),
    ],
)
def test_a_classic_game_has_the_readers_verdict_and_side_guesses(guess, verdict, mark):
    game = Sitting("enigma", "Jo", "Kit", "Max").start().act("Jo", "ask")
    right = game.table.match.riddle.card.answer
    says(game, "Max", "guess-aside", right)
    says(game, "Jo", "guess", guess) if guess else game.act("Jo", "say")
    game.act("Kit", verdict).ask("Jo", requests.Stop)
    assert marks(game) == [{"Jo": (mark, guess, False), "Max": ("right", right, False)}]


def test_a_classic_game_has_the_judges_verdict_a_clue_and_giving_up():
    game = Sitting("enigma", "Jo", "Kit").start().act("Jo", "ask").act("Jo", "give-up")
    while not any(action.verb == "ask" for action in game.view("Kit").play.actions):
        game.act("Jo")
    right = game.act("Kit", "ask").act("Kit", "clue").table.match.riddle.card.answer
    says(game, "Kit", "guess", right).ask("Jo", requests.Stop)
    assert marks(game) == [{"Jo": ("none", None, False)}, {"Kit": ("right", right, True)}]


def test_a_table_is_owned_by_its_opener_and_by_no_heir():
    table = Sitting("enigma", "Jo", "Kit").ask("Jo", requests.Leave).ask("Kit", requests.Leave)
    assert (table.ask("Max", requests.Sit, name="Max").table.host, table.table.owners) == ("Max", {"Jo"})


@pytest.mark.parametrize(("granter", "owners"), [("Jo", {"Jo", "tablet"}), ("Kit", {"Jo"})])
def test_only_the_owner_can_take_the_table_to_another_browser(granter, owners):
    game = Sitting("enigma", "Jo", "Kit").without(*{"Jo"} - {granter})
    game.ask("tablet", requests.Claim, seat_id=game.seat("Jo")).ask(
        granter, requests.Grant, seat_id=game.seat("Jo"), granted=True
    )
    assert (game.table.host, game.table.owners) == ("tablet", owners)
