"""Keeping a game, and choosing between a saved one and a new one."""

import codecs
import gzip
import shutil
from pathlib import Path

import pytest

from clew.errors import ClewError, MalformedError
from clew.game import Action
from clew.riddles.seen import SEEN_CARDS_KEY, SeenCards
from clew.terminal.save import Save, SaveError
from clew.terminal.setup import resume_or_start
from tests.mazes import EASY
from tests.terminal.keyboard import CANDLE, enigma, minotaur, play_on


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games" / "game.jsonl"


@pytest.fixture
def saved(path):
    return play_on(open_at(path, enigma("Zoë", "Bob"))[0], 6)


def open_at(path, new_game=None, new=False, resumes=True):
    return resume_or_start(new_game or enigma(), Save(path), new, lambda _: resumes)


def test_each_entry_is_a_line_as_soon_as_it_happens(path, saved):
    assert len(path.read_bytes().splitlines()) == saved.table.length
    resumed, notices = open_at(path)
    assert (resumed.view(), resumed.story, notices) == (saved.view(), saved.story, [])


def test_a_torn_last_line_is_all_that_is_lost(path, saved):
    whole = path.read_bytes()
    last = len(whole.splitlines()[-1])
    for lost, entries in (1, 0), (2, 1), (last // 2, 1), (last, 1):
        path.write_bytes(whole[:-lost])
        resumed, _ = open_at(path)
        assert resumed.entries == Save(path).read()
        assert resumed.table.length == saved.table.length - entries
        assert play_on(resumed, 2).view() == open_at(path)[0].view()


def test_a_save_that_an_editor_has_touched_still_reads(path, saved):
    path.write_bytes(codecs.BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert open_at(path)[0].view() == saved.view()


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda lines: [*lines[:3], b"{oops\n", *lines[4:]], "Line 4: An entry cannot be read"),
        (lambda lines: [b"Dear diary"], "Line 1"),
        (lambda lines: [line.replace(b'"version":1', b'"version":9') for line in lines], "newer Clew"),
        (lambda lines: [*lines[:4], *lines[5:]], "Entry 5 does not follow"),
        (lambda lines: [*lines, lines[5], lines[5]], "does not follow"),
        (lambda lines: lines[:3], "no game"),
        (lambda lines: [line.replace(b"keyboard", b"browser") for line in lines], "no game"),
    ],
)
def test_a_damaged_save_is_named_and_never_written_over(path, saved, damage, message):
    damaged = b"".join(damage(path.read_bytes().splitlines(keepends=True)))
    path.write_bytes(damaged)
    with pytest.raises(MalformedError, match=message):
        open_at(path)
    assert path.read_bytes() == damaged
    _, notices = open_at(path, new=True)
    assert "game-1.jsonl" in notices[0]
    assert path.with_name("game-1.jsonl").read_bytes() == damaged


@pytest.mark.parametrize("choice", [{"new": True}, {"resumes": False}])
def test_starting_afresh_sets_each_unfinished_game_aside_with_its_pack(path, saved, choice):
    for name in "game-1.jsonl", "game-2.jsonl":
        assert name in open_at(path, **choice)[1][0]
    resumed, notices = open_at(path.with_name("game-1.jsonl"))
    assert (resumed.view(), resumed.documents, notices) == (saved.view(), saved.documents, [])


def test_a_finished_game_makes_way_for_a_new_one(path):
    play_on(open_at(path, minotaur(mazes=[EASY]))[0])
    sitting, notices = open_at(path)
    assert sitting.table.playing
    assert notices == []


def test_a_game_that_cannot_be_played_leaves_the_save_alone(path, saved):
    before = path.read_bytes()
    with pytest.raises(ClewError, match="2 to 12 players"):
        open_at(path, enigma(bots=12), new=True)
    with pytest.raises(ClewError, match="holds a game of Enigma"):
        open_at(path, minotaur())
    assert path.read_bytes() == before


def test_of_two_windows_on_one_save_only_the_first_to_move_plays_on(path, saved):
    second, _ = open_at(path)
    play_on(second, 1)
    with pytest.raises(SaveError, match="second window"):
        play_on(saved, 1)
    assert open_at(path)[0].view() == second.view()


def test_a_pack_is_resumed_with_its_game_or_else_its_loss_is_told(path):
    open_at(path, enigma("Ann", "Bob"))
    resumed, _ = open_at(path)
    resumed.act(Action(resumed.view().play.turn, "ask"))
    assert resumed.view().play.riddle.question == CANDLE.question
    path.with_name("game.jsonl.shelf").write_bytes(b"junk")
    assert "pack is no longer beside its save" in open_at(path)[1][0]


def test_a_riddle_appends_only_what_it_changed_and_half_of_that_costs_only_itself(path):
    sitting, _ = open_at(path, enigma("Ann", "Bob"))
    shelf, documents = path.with_name("game.jsonl.shelf"), sitting.documents
    before = shelf.read_bytes()
    sitting.act(Action(sitting.view().play.turn, "ask"))
    after = shelf.read_bytes()
    assert after.startswith(before)
    assert CANDLE.question.encode() not in gzip.decompress(after[len(before) :])
    assert Save(path).read_documents() == sitting.documents != documents
    for length in range(len(before), len(after)):
        shelf.write_bytes(after[:length])
        assert Save(path).read_documents() == documents


def test_the_pack_and_seen_cards_of_release_1_0_play_on(tmp_path):
    for file in (Path(__file__).parents[1] / "released" / "1.0").glob("terminal.*"):
        shutil.copy(file, tmp_path)
    questions = []
    for _ in range(4):
        sitting, notices = open_at(tmp_path / "terminal.jsonl")
        assert notices == []
        questions.append(sitting.view().play.riddle.question)
        for verb in "give-up", "ask":
            sitting.act(Action(sitting.view().play.turn, verb))
    assert len(set(questions)) == 3
    assert questions[3] == questions[0]


def test_cards_that_were_read_are_remembered_unless_a_seed_fixes_the_game(path):
    first, _ = open_at(path, enigma("Ann", "Bob"))
    first.act(Action(first.view().play.turn, "ask"))
    seen = SeenCards(open_at(path, enigma(seed=None), new=True)[0].documents)
    assert seen.last_draws([CANDLE.key_bytes]) == [1]
    assert SEEN_CARDS_KEY not in open_at(path, enigma(seed=1), new=True)[0].documents
