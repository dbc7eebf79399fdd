"""The exports of Anki and Quizlet."""

import pytest

from tests.riddles.packs.samples import RIDDLES, each, is_whole, pairs, read

WORDS = [("gato", "cat"), ("perro", "dog"), ("pez rojo", "goldfish"), ("vaca", "cow, ox")]
CLOZE = [("_____ is in Peru", "Lima")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "#separator:Semicolon\n#html:false\n#tags column:1\n# A comment\nx;a <b></b>;tag",
            [("a <b></b>", "tag")],
        ),
        ("#html:true\n<style>b {}</style><b>10<sup>2</sup></b>\t&lt;p&gt;[sound:a.mp3]", [("10²", "<p>")]),
        ("#separator:tab\n#columns:Answer\tQuestion\nrain\tIt falls", [("It falls", "rain")]),
        ("gato\tgato<hr id=answer>cat", WORDS[:1]),
        ("#html:false\nWhat is a gato?\tWhat is a gato? cat", [("What is a gato?", "cat")]),
        (
            "#html:true\n{{c1::Lima}} is in {{c2::Peru::land}}\tMore",
            [*CLOZE, ("Lima is in _____ (land)", "Peru")],
        ),
        ("#html:false\n[...] is in Peru\tLima is in Peru  More", CLOZE),
        (
            "#html:true\n<span class=cloze>[...]</span> is in Peru\t<span class=cloze>Lima</span> is in Peru",
            CLOZE,
        ),
    ],
)
def test_anki_gives_its_fronts_and_backs(text, expected):
    assert pairs(read(text)) == expected


@pytest.mark.parametrize("between", ["---", " @@ ", "&", "###", " % ", "<>", ">>"])
@pytest.mark.parametrize("end", ["\n", "\n\n", ";", "$$$", "\n=====\n", ";\n"])
def test_quizlet_has_separators_of_its_authors_own(between, end):
    assert pairs(read(each(f"<q>{between}<a>{end}", WORDS))) == WORDS
    assert is_whole(read(each(f"<q>{between}<a>{end}")))


@pytest.mark.parametrize("shape", ["<q> - <a>\n", "<q> = <a>\n", "<q>,<a>;", "<q>\t<a>;"])
def test_quizlet_has_everyday_separators_too(shape):
    assert pairs(read(each(shape, WORDS))) == WORDS


def test_a_sign_in_every_question_is_no_separator():
    sums = [(f"What is {n}% of 100?", str(n)) for n in (5, 10, 20, 50)]
    assert pairs(read(each("<q> <a>\n", sums))) == sums


def test_a_definition_may_have_several_lines():
    text = each("<q>---<a>\nor so\n\n", RIDDLES)
    assert pairs(read(text)) == [(q, f"{a} or so") for q, a in RIDDLES]
