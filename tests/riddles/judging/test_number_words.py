import pytest
from icu4py.messageformat import MessageFormat

from clew.riddles.judging import judge
from clew.riddles.judging.numbers.number_words import to_digits
from clew.riddles.judging.words import split

NUMBERS = (*range(1_100), *range(1_100, 10**6, 7_919), *range(10**6, 10**10, 123_456_789), 10**9, 2 * 10**9)

READINGS = {
    "en": """
        a hundred and one: a 101 | nineteen hundred and five: 1905 | nineteen o five: 19 05 | fourty: 40
        zero zero seven: 007 | nought: 0 | twenty and one: 21 | one and two: 1 and 2 | twenty ten: 20 10
        two thirds: 2 3rds | the twenty-second: the 22nd | thirty seconds: 30 seconds | one hundredth: 100th
        three point one four: 3.14 | three point five million: 3.5 1000000 | three point: 3 point
        six o clock: 6 o clock | five hundred and: 500 and | six teen: 6 teen | often: often
    """,
    "fr": """
        quatre-vingts: 80 | quatre vingt onze: 91 | octante-deux: 82 | vingt et une: 21 | mil neuf cent: 1900
        dix-neuf cent: 1900 | trois virgule zéro cinq: 3,05 | vingt et unième: 21º | très: très
    """,
    "de": """
        zwo: 2 | dreissig: 30 | hundertundeins: 101 | neunzehnhundertvierundachtzig: 1984 | eine: eine
        ein und zwanzig: 21 | drei komma eins vier: 3,14 | dritten: 3. | achtung: achtung
    """,
    "es": """
        dieciseis: 16 | treinta uno: 31 | doscientas: 200 | dos mil millones: 2000000000 | segundo: segundo
        tres coma catorce: 3,14 | vigésimo segundo: 22º | tercera: 3ª | milagro: milagro
    """,
    "it": "ventitre: 23 | centuno: 101 | due mila: 2000 | tre virgola cinque: 3,5 | millesimo: 1000º",
    "pt": "quatorze: 14 | dezasseis: 16 | duas: 2 | cento e um: 101 | três vírgula catorze: 3,14",
    "nl": "één: 1 | honderd en een: 101 | negentienhonderd: 1900 | drie komma veertien: 3,14 | derde: 3e",
}


@pytest.mark.parametrize("locale", ["en", "fr", "fr_BE", "fr_CH", "de", "es", "it", "pt", "pt_PT", "nl"])
def test_a_number_is_read_back_from_its_spelling(locale):
    formatter = MessageFormat("{n,spellout}", locale)
    for number in NUMBERS:
        spelling = formatter.format({"n": number}).replace("\N{SOFT HYPHEN}", "")
        assert to_digits(split(spelling), locale[:2]) == (str(number),), spelling


@pytest.mark.parametrize("language", READINGS)
def test_other_spellings_ordinals_and_decimals_are_read_and_other_words_are_left(language):
    cases = [case.split(": ") for line in READINGS[language].strip().splitlines() for case in line.split("|")]
    assert [" ".join(to_digits(split(text), language)) for text, _ in cases] == [
        digits.strip() for _, digits in cases
    ]


@pytest.mark.parametrize(
    "guess",
    ["ninety-seven", "nonante-sept", "siebenundneunzig", "noventa y siete", "novantasette", "noventa e sete"],
)
def test_a_number_in_words_is_right_for_its_digits_only(guess):
    assert [judge(guess, answer).right for answer in ("97", "79", "90", "7")] == [True, False, False, False]
