"""A spoilt record, board file or drawing is either read, and can then be used, or clearly refused."""

import json
from contextlib import contextmanager

import msgspec
from hypothesis import given
from hypothesis import strategies as st

from clew.enigma.boards.sets import check_set, read_set
from clew.errors import IllegalError, MalformedError
from clew.games import read_record
from clew.minotaur.formats.read_text import read_drawing, read_with_notes
from clew.minotaur.formats.write_text import write_drawing
from clew.minotaur.mazes.design_rules import problems
from tests.fuzz.mischief import assert_clear, changes, examples, spliced, splices, spoilt
from tests.fuzz.samples import BOARDS, DRAWINGS, RECORDS


def files_like(*samples):
    sound = st.sampled_from(samples)
    return st.one_of(
        st.builds(spoilt, sound, st.lists(changes, min_size=1, max_size=2)).map(str.encode),
        st.builds(spliced, sound.map(json.dumps).map(str.encode), st.lists(splices, min_size=1, max_size=2)),
    )


@contextmanager
def or_clearly_refused():
    try:
        yield
    except (MalformedError, IllegalError) as error:
        assert_clear(str(error))


@examples(400)
@given(files_like(*RECORDS))
def test_a_record(data):
    with or_clearly_refused():
        position = read_record(data).replay()
        assert bool(position.legal()) == (position.outcome is None)
        assert msgspec.json.encode([position.setup(), position.standings()])


@examples(300)
@given(files_like(BOARDS))
def test_a_board_file(data):
    with or_clearly_refused():
        check_set(board_set := read_set(data))
        assert read_set(msgspec.json.encode(board_set)) == board_set


@examples(500)
@given(
    st.sampled_from(DRAWINGS),
    st.sampled_from(["utf-8", "utf-8", "utf-16", "cp437"]),
    st.lists(splices, min_size=1, max_size=5),
)
def test_a_drawing(drawing, encoding, chosen):
    try:
        maze, _ = read_with_notes(spliced(drawing.encode(encoding), chosen))
    except MalformedError as error:
        assert_clear(str(error))
    else:
        assert read_drawing(write_drawing(maze)) == maze
        for problem in problems(maze):
            assert_clear(problem.message)
