import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clew.riddles.judging import Verdict, judge


def check(table):
    """Each line is an answer, the guesses that are right for it, and those that are wrong."""
    misses = []
    for line in table.strip().splitlines():
        answer, right, wrong = (part.strip() for part in line.split("‖"))
        for guesses, expected in ((right, True), (wrong, False)):
            for guess in filter(None, guesses.split(" | ")):
                if judge(guess, answer).right != expected:
                    misses.append(f"{guess!r} should be {'right' if expected else 'wrong'} for {answer!r}")
    assert not misses, "\n".join(misses)


@pytest.mark.parametrize(
    ("guess", "answer", "match"),
    [
        ("I think it's the CANDLE!", "A candle", "exact"),
        ("short", "Short (add two letters)", "exact"),
        ("candles", "A candle", "form"),
        ("6", "Six", "form"),
        ("gray", "Grey", "form"),
        ("a pair of socks", "Socks", "gist"),
        ("a lorry", "A truck", "synonym"),
        ("candels", "A candle", "typo"),
        ("handle", "A candle", None),
    ],
)
def test_the_verdict_says_how_loose_the_match_was(guess, answer, match):
    verdict = judge(guess, answer)
    assert verdict.match == match
    assert verdict.right is (match is not None)


def test_the_closest_of_the_accepted_answers_gives_the_match():
    assert judge("boat", "A ship", iter(["boats", "a boat"])).match == "exact"


def test_a_part_of_a_word_or_a_longer_word_is_wrong():
    check("""
        Air ‖ the air | fresh air ‖ chair | airport | hair
        An acorn ‖ acorns ‖ a corn | corn
        A head ‖ your head ‖ ahead
        A horse ‖ a wild horse ‖ a sea horse | a toy horse | horse shoe
        A light bulb ‖ lightbulb | bulb | ligthbulb ‖ light | a tulip bulb
        Will power ‖ willpower ‖ power
        A letter box ‖ letterbox ‖ box | letter
    """)


def test_a_typo_is_right_but_another_real_word_is_not():
    check("""
        A bell ‖ brll | bel ‖ belt | ball | bxll
        A flower ‖ flowr | flouer ‖ flour | lower
        Austria ‖ austira ‖ Australia
        A parish ‖ parrish ‖ Paris
        Pikachu ‖ pikachoo ‖ raichu
        Seventy ‖ seventty ‖ seventen | seventeen
    """)


def test_a_word_spelt_by_its_sound_is_right_though_few_of_its_letters_are():
    check("""
        Physics ‖ fiziks ‖ music
        A cycle ‖ sikl ‖ sickle
        A cage ‖ kaj ‖ cake
    """)


def test_forms_of_one_word_are_right_unless_they_mean_something_else():
    check("""
        A knife ‖ knives ‖ knaves
        Glasses ‖ specs ‖ a glass
        The news ‖ news ‖ new
        Sleep ‖ sleeping ‖ sleeper
        Paint ‖ paints ‖ a painting
        A saw ‖ saws ‖ see
        A centre ‖ center ‖ canter
    """)


def test_a_list_of_guesses_is_wrong():
    check("""
        A towel ‖ towel or something ‖ sponge towel | towel sponge | a sponge, towel | a sponge a towel
        A towel ‖ um, a towel, right? ‖ towel (or sponge) | towel. sponge. | a sponge/towel | towel & mop
        A towel ‖ a towel because it dries ‖ towel, it could be a mop | towel because it dries or a mop
        3 ‖ 3 of them ‖ 3 four | 3 4 | 2,3,4 | 3/4 | 3-4 | two three | 3 or 4
        B ‖ the letter b ‖ a, b | a b c | b c
    """)


def test_a_negation_is_wrong():
    check("""
        A candle ‖ no wait, a candle ‖ not a candle | no candle | candle? no | candle not | a non candle
        A candle ‖ not sure but a candle ‖ it isnt a candle | candle, it is not | the opposite of a candle
        A thermometer ‖ thermo meter ‖ no thermometer | nothermometer not
        Possible ‖ posible ‖ impossible | not possible
        Une bougie ‖ c'est une bougie ‖ pas une bougie | ce n'est pas une bougie
    """)


def test_an_explanation_does_not_block_the_answer_or_give_a_word_away():
    check("""
        None, roosters lay no eggs ‖ none | 0 ‖ eggs | roosters
        The letter M. It is once in a minute. ‖ m ‖ once | a minute
        A stamp: it stays in a corner ‖ stamp ‖ a corner
        A map - it has cities but no houses ‖ map ‖ cities | houses
        Answer: a piano [it has keys] ‖ piano ‖ keys | answer
        It was daytime ‖ daytime | day ‖ it was | night
        Dr. Jekyll ‖ doctor jekyll ‖ dr
        J. R. R. Tolkien ‖ jrr tolkien ‖ j
        A ship (or a raft) ‖ ship | raft ‖ or
        A coin / a medal ‖ coin | medal ‖ a
    """)


def test_an_answer_may_itself_hold_not_no_or_and_or_commas():
    check("""
        No ‖ no! | nope | I think no ‖ yes | not | yes or no
        No one ‖ nobody | noone | no-one ‖ one | no | 1
        A forget-me-not ‖ forget me not | forgetmenots ‖ forget me | not
        Not at all ‖ not at all. ‖ at all | all
        Trick or treat ‖ trick-or-treat ‖ trick | treat
        To be or not to be ‖ to be, or not to be ‖ to be
        Red, white and blue ‖ red white & blue | blue, red, white | white blue red ‖ red | red and blue
        Yesterday, today, and tomorrow ‖ today tomorrow and yesterday ‖ yesterday
        A black cat and a white dog ‖ white dog and black cat ‖ a white cat and a black dog
        Rock, paper, scissors ‖ rock paper scissors ‖ rock
        Rock and roll ‖ rock 'n' roll ‖ rock or roll
        A and B ‖ b and a ‖ b | a
    """)


def test_numbers_count_in_words_or_figures_and_never_nearly():
    check("""
        Six ‖ 6 | half a dozen | ６ | ٦ | ६ | 六 ‖ 66 | 6.5 | -6 | sixth | 6 million
        1/2 ‖ half | a half | one half | 0.5 | .50 | ½ | 0,5 ‖ 1 | 2 | 12 | 1/3 | 2/1 | 1 2
        2/3 ‖ two thirds ‖ 3/2 | 23
        1½ ‖ 1.5 | one and a half | 1 1/2 ‖ 11/2 | 15
        -5 ‖ minus five | negative 5 | −5 ‖ 5 | five
        3.14 ‖ 3,14 | three point one four ‖ 314 | 3 | 3.15 | 14
        2,500,000 ‖ 2500000 | 2.500.000 | two million five hundred thousand ‖ 2,500
        1984 ‖ nineteen eighty-four ‖ 1948
        50% ‖ fifty percent | 50 per cent ‖ 5%
        $5 ‖ five dollars | 5 ‖ £5
        3 apples ‖ three | 3 apple ‖ 3 pears | apples
    """)


def test_times_and_dates_count_however_they_are_written():
    check("""
        3:30 ‖ half past three | three thirty | 3:30 pm ‖ 3 | 330 | 3:13
        3 p.m. ‖ 3pm | 15:00 | three | 3:00 PM ‖ 3 am | pm
        Six o'clock ‖ 6:00 | 6 oclock | 6 ‖ 7 o'clock | clock
        11:45 ‖ a quarter to twelve ‖ quarter past twelve
        Noon ‖ 12 pm ‖ 12 am
        December 31st ‖ 31 december | the thirty-first of December ‖ December | December 30th
    """)


def test_signs_and_pictures_count_where_they_are_the_answer():
    check("""
        🔥 ‖ 🔥! | fire ‖ 💧 | 🔥💧 | ?
        🌧️🌈 ‖ 🌧 🌈 ‖ 🌈
        👍 ‖ 👍🏽 ‖ 👎
        ? ‖ a question mark ‖ ! | .
        & ‖ ampersand ‖ %
        ∞ ‖ infinity ‖ 8
        C++ ‖ c++ ‖ c | c#
        2+2 ‖ 2 + 2 ‖ 22 | 2-2
        A kite ‖ kite 🪁 | kite :D ‖ 🎈
    """)


def test_packs_in_french_german_and_spanish_make_do():
    check("""
        Une bougie ‖ la bougie | bougies | je pense que c'est une bougie | bougei ‖ une | bouge
        L'éléphant ‖ un elephant | l’elephant ‖ le
        Un cheval ‖ des chevaux ‖ un cheveu
        Un poisson ‖ poissons ‖ un poison
        Douze ‖ 12 ‖ 2 | onze
        Die Straße ‖ strasse | eine Strasse ‖ die | Strafe
        Ein Schlüssel ‖ schluessel | schlussel | der Schlüsel ‖ Schüssel
        Ein Haus ‖ Häuser ‖ Maus
        21 ‖ einundzwanzig | veintiuno | vingt et un ‖ zwölf
        El murciélago ‖ ¿un murcielago? | murcielagos ‖ no es un murciélago
        Sal y pimienta ‖ pimienta y sal ‖ sal
    """)


def test_packs_in_other_scripts_make_do():
    check("""
        Свеча ‖ это свеча | СВЕЧИ | свечя ‖ не свеча | свеча или лампа | сеча
        Ёлка ‖ елка ‖ белка
        3 ‖ три | τρία | तीन | ثلاثة | 三 ‖ два | 三十
        Ο καθρέφτης ‖ ΚΑΘΡΕΦΤΗΣ | καθρεφτης ‖ ο | κλέφτης
        蜡烛 ‖ 是蜡烛吗？ | 一根蜡烛 | 蜡烛。 ‖ 蜡 | 不是蜡烛 | 蜡烛或者灯
        影子（有光才有） ‖ 影子 ‖ 光
        かぎ ‖ カギ | かぎです | ｶｷﾞ ‖ かき | かぎじゃない
        الشَّمْس ‖ الشمس | شمس ‖ القمر | ليس الشمس
        किताब ‖ यह किताब है | किताबें ‖ किताब नहीं | कातिब
        काम ‖ काम। ‖ कम
        그림자 ‖ 그림자! ‖ 그림
    """)


@pytest.mark.parametrize("blank", ["", "  ", "\u200b", "\n"])
def test_a_blank_guess_is_never_right(blank):
    assert not judge(blank, blank, ["", "A candle"]).right


def test_a_huge_text_is_right_only_to_the_letter():
    answer = "la " * 100_000
    assert judge(answer, answer).right
    assert not judge(answer + "x", answer).right
    assert judge("ice", "Ice. " + answer).right


PIECES = "a the not or and one half past to 0 12 1/0 9999999999 十 万 ² ½ , . ( ) - ' : / $ é я \ud800 🔥 um"
TEXTS = st.text(max_size=40) | st.builds(
    str.join, st.sampled_from(["", " "]), st.lists(st.sampled_from(PIECES.split()), max_size=12)
)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(TEXTS, TEXTS, TEXTS, st.sampled_from([None, "en", "de", "zh"]))
def test_any_strings_get_a_verdict_and_spaces_around_a_guess_change_nothing(guess, answer, question, lang):
    verdict = judge(guess, answer, question=question, lang=lang)
    assert judge(f" {guess} ", answer, question=question, lang=lang).right == verdict.right
    assert not (verdict.right and verdict.close)


def test_importing_the_riddles_loads_no_word_list():
    script = (
        "import sys, clew.riddles; print({'simplemma', 'rapidfuzz', 'icu4py', 'opencc'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_english_may_be_the_fourth_argument_as_in_release_1():
    assert judge("candles", "A candle", (), True) == judge("candles", "A candle", lang="en")


def test_the_judge_is_warm_only_once_it_has_the_english_words():
    script = (
        "from clew.riddles.judging import is_warm; from clew.riddles.judging.vocabulary import lexicon;"
        "print([lexicon.word_list(language) and is_warm() for language in ('el', 'en')])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[False, True]"


def test_a_rare_word_on_an_english_card_loads_no_other_language():
    script = (
        "from clew.riddles.judging import judge; from clew.riddles.judging.vocabulary import lexicon;"
        "judge('a moth', 'A mosquito', ['mozzie'], english=True);"
        "print(lexicon.word_list.cache_info().currsize)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "1"


@pytest.mark.parametrize("lang", ["zh", "ja", "cy"])
def test_a_language_without_a_word_list_judges_a_guess_in_latin_letters(lang):
    assert judge("DNA water", "DNA", lang=lang) == Verdict(None, close=True)
