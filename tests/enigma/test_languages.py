"""One table in several languages: who has which version of a card, and which answers count."""

import json
from random import Random
from unittest.mock import patch

import msgspec
import pytest

from clew.enigma.cards import RiddleOptions
from clew.enigma.guesses import judge_at_table
from clew.game import Action, RefereeContext
from clew.i18n import message
from clew.riddles import Card, Verdict, builtin_pack
from clew.riddles.card import CARD_LEVELS
from clew.riddles.drawn_card import DrawnCard
from clew.riddles.seen import SEEN_CARDS_KEY
from clew.table import requests
from clew.table.entries import decode_entry
from clew.table.state import Table, replayed
from clew.table.views.snapshot import Snapshot, table_view
from clew.table.views.updates import ALL_PATCHES, update
from tests.enigma.riddle_tables import asked
from tests.patches import following
from tests.table.party_sitting import PartySitting
from tests.table.sitting import Sitting


def seated(kind=Sitting, **langs):
    """People whose screens are in these languages. One with None has a client of release 1.0."""
    sitting = kind("enigma", *langs)
    for name, lang in langs.items():
        if lang:
            sitting.ask(name, requests.Language, seat_id=sitting.seat(name), lang=lang, of_page=True)
    return sitting


def riddle(sitting, name):
    return sitting.view(name).play.riddle


def version(sitting, lang):
    """The card in play, as a language's pack has it."""
    match = sitting.table.match
    card = match.answers.card_for(None) if sitting.table.step_clock else match.riddle.card
    return next(each for each in builtin_pack(lang) if each.id == card.id)


def does(sitting, name, verb, value=None):
    place = sitting.view(name).play.seat
    prompt = sitting.table.prompts[place].number
    return sitting.ask(name, requests.Act, prompt=prompt, action=Action(place, verb, value))


def mixed_classic():
    """Ana asks, and Luc reads."""
    return seated(Ana="es", Luc="fr", Old=None).start().act("Ana", "ask")


def mixed_party():
    return seated(PartySitting, Ana="es", Luc="fr", Old=None).start().wait_for("riddle")


def ids_drawn(count, *langs, documents):
    context = RefereeContext(Random(0), documents=documents, languages=dict(enumerate(langs)))
    return [RiddleOptions(CARD_LEVELS).deal(None, context, 0, len(langs)).card.id for _ in range(count)]


def ids(lang):
    return {card.id for card in builtin_pack(lang)}


@pytest.mark.parametrize(
    ("langs", "packs"),
    [(["es"], ["es"]), (["es", "fr"], ["es", "fr"]), (["fr", None], ["fr", "en"]), (["tlh"], ["en"])],
)
def test_a_table_goes_round_the_cards_that_all_its_languages_have(langs, packs):
    wanted = set.intersection(*map(ids, packs))
    assert set(ids_drawn(len(wanted), *langs, documents={})) == wanted


def test_a_card_that_was_seen_in_one_language_is_seen_in_all():
    documents = {}
    seen = ids_drawn(200, "es", documents=documents)
    assert set(ids_drawn(len(ids("fr") - set(seen)), "fr", documents=documents)).isdisjoint(seen)
    assert list(documents) == [SEEN_CARDS_KEY]


def test_what_release_one_stored_as_seen_counts_in_another_language():
    documents = {SEEN_CARDS_KEY: "".join(card.key for card in builtin_pack()).encode()}
    own = ids("es") - ids("en")
    assert set(ids_drawn(len(own), "es", documents=documents)) == own


def test_bots_and_watchers_bring_no_language_to_the_table():
    sitting = seated(Ana="es").ask("Ana", requests.Bot, level="easy").start()
    sitting.ask("Luc", requests.Sit, name="Luc", lang="fr").act("Ana", "ask")
    assert (riddle(sitting, "Luc").lang, riddle(sitting, "Luc").versions) == ("es", ())


def test_a_reader_has_the_card_in_the_askers_language_and_the_answer_in_both():
    sitting = mixed_classic()
    spanish, french, english = (version(sitting, lang) for lang in ("es", "fr", "en"))
    shown = [riddle(sitting, name) for name in ("Ana", "Luc", "Old")]
    assert [(each.lang, each.question) for each in shown] == [
        ("es", spanish.question),
        ("es", spanish.question),
        ("en", english.question),
    ]
    solution = shown[1].solution
    assert (solution.answer, solution.clues) == (spanish.answer, spanish.clues)
    assert (solution.own.lang, solution.own.answer) == ("fr", french.answer)


def test_a_cards_clue_reaches_each_screen_in_its_language():
    sitting = mixed_classic().act("Ana", "clue")
    does(sitting, "Luc", "give-clue", version(sitting, "es").clues[0])
    clues = {lang: version(sitting, lang).clues[0] for lang in ("es", "fr", "en")}
    assert (riddle(sitting, "Ana").clue, riddle(sitting, "Old").clue) == (clues["es"], clues["en"])
    assert {each.lang: each.clue for each in riddle(sitting, None).versions} == clues


def test_an_automatic_clue_is_a_message_too():
    logged = asked(card=Card("What has a neck?", "A bottle"), bots={1: "easy"}).act(0, "clue")
    assert logged.view(0).riddle.clue == "It has 6 letters, and begins with B."
    assert logged.view().riddle.clue_message == message(
        "riddle.clue.letters-and-first", length=6, words=1, first="B"
    )


@pytest.mark.parametrize("lang", ["es", "fr", "en"])
def test_an_answer_in_any_language_at_the_table_counts_and_is_told_in_each(lang):
    sitting = mixed_classic()
    answers = {each: version(sitting, each).answer for each in ("es", "fr", "en")}
    line = does(sitting, "Ana", "guess", answers[lang]).view("Old").play.story[-1]
    assert (line.kind, line.details["answer"]) == ("right", answers["en"])
    assert {each["lang"]: each["answer"] for each in line.details["versions"]} == answers


def test_a_typo_in_another_seats_language_is_only_close():
    french = {"fr": Card("Qui pleure en brûlant ?", "une chandelle")}
    drawn = DrawnCard(Card("What weeps as it burns?", "a taper"), (), "en", french, ("en", "fr"))
    assert judge_at_table("chandellle", drawn, 0, None) == Verdict(None, close=True)
    assert judge_at_table("chandellle", drawn, 1, None).right


@pytest.mark.parametrize("begin", [mixed_classic, mixed_party])
def test_no_answer_or_clue_in_any_language_is_sent_early(begin):
    sitting = begin()
    sent = msgspec.json.encode([sitting.view(name) for name in ("Ana", "Old", None)]).decode()
    for card in (version(sitting, lang) for lang in ("es", "fr", "en")):
        assert card.question in sent or '"' in card.question
        assert [text for text in (card.answer, *card.clues) if f'"{text}"' in sent] == []


@pytest.mark.parametrize("begin", [mixed_classic, mixed_party])
def test_a_log_shows_every_version_without_the_packs(begin):
    sitting = begin()
    with patch("clew.riddles.builtin._FOLDER", None), patch("clew.riddles.builtin._by_id", None):
        table = replayed(Table(sitting.table.code), map(decode_entry, sitting.log))
        for name in "Ana", "Luc", "Old", None:
            assert table_view(table, name).play == sitting.view(name).play


def test_a_party_has_its_card_in_each_language_and_the_tv_the_hosts_first():
    sitting = mixed_party()
    sitting.guess("Ana", version(sitting, "fr").answer).guess("Luc").guess("Old")
    for name, lang in {"Ana": "es", "Luc": "fr", "Old": "en", None: "es"}.items():
        shown, card = riddle(sitting, name), version(sitting, lang)
        assert (shown.lang, shown.question, shown.answer) == (lang, card.question, card.answer)
    assert [each.lang for each in riddle(sitting, None).versions] == ["es", "fr", "en"]
    assert len(sitting.view(None).play.reveal.quickest) == 3


def test_a_latecomer_and_a_change_of_language_count_from_the_next_card():
    sitting = seated(PartySitting, Ana="es", Old=None).start().wait_for("riddle")
    sitting.ask("Luc", requests.Sit, name="Luc", lang="fr")
    sitting.ask("Old", requests.Language, seat_id=sitting.seat("Old"), lang="es")
    assert riddle(sitting, "Old").lang == "en"
    sitting.wait_for("reveal").wait_for("riddle")
    assert [riddle(sitting, name).lang for name in ("Ana", "Old", "Luc")] == ["es", "es", "fr"]


def test_a_chosen_language_holds_through_another_game():
    sitting = seated(Ana="es", Luc="it")
    sitting.ask("Luc", requests.Language, seat_id=sitting.seat("Luc"), lang="fr").start()
    sitting.ask("Ana", requests.Stop).ask("Ana", requests.Rematch, game="minotaur")
    sitting.ask("Ana", requests.Stop).ask("Ana", requests.Rematch, game="enigma")
    assert [(seat.lang, seat.page_lang) for seat in sitting.view(None).seats] == [("es", "es"), ("fr", "it")]


def test_someone_who_takes_over_a_seat_brings_their_own_language():
    sitting = seated(Ana="es", Luc="fr", Old=None).start()
    seat = sitting.seat("Luc")
    sitting.ask("Luc", requests.Leave).ask("New", requests.Take, seat_id=seat, name="New")
    assert sitting.table.seat(seat).lang is None


def test_a_guest_sets_no_language_but_their_own():
    sitting = seated(Ana="es", Luc="fr")
    assert (
        sitting.refusal("Luc", requests.Language, seat_id=sitting.seat("Ana"), lang="fr") == "table.host-only"
    )


def test_patches_keep_each_language_and_are_shared_within_a_step():
    sitting, names = mixed_party(), ("Ana", "Luc", "Old", None)
    last = Snapshot(sitting.table, now=sitting.now)
    views = {name: json.loads(update(None, last, name, ALL_PATCHES)) for name in names}

    def patches():
        nonlocal last
        old, last = last, Snapshot(sitting.table, now=sitting.now, version=last.version + 1)
        sent = {name: update(old, last, name, ALL_PATCHES) for name in names}
        for name in names:
            views[name] = following(views[name], json.loads(sent[name]))
            assert views[name]["play"] == json.loads(msgspec.json.encode(last.view(name).play))
        return sent

    sitting.act("Ana", "clue").guess("Ana")
    sent = patches()
    assert sent["Luc"] is sent["Old"] is sent[None]
    for stage in "reveal", "swap", "riddle":
        sitting.wait_for(stage)
        assert b'"type":"patch"' in patches()[None]


def test_a_guess_that_may_load_another_word_list_is_judged_off_the_event_loop():
    for sitting in mixed_classic(), mixed_party():
        assert sitting.table.match.is_slow(Action(0, "guess", "x"))
    assert not seated(Jo="en", Old=None).start().act("Jo", "ask").table.match.is_slow(Action(0, "guess", "x"))
