"""Every language has every message, with the same arguments as the English."""

import json

import pytest

from clew.i18n import ENGLISH, LOCALES, catalogue, language, languages, say, speaking
from tests.test_catalogue import arguments_of, selects

TRANSLATED = [lang for lang in languages() if lang != ENGLISH]


def as_written(lang):
    return json.loads((LOCALES / f"{lang}.json").read_bytes())


def test_there_are_eleven_languages():
    assert set(languages()) >= {"en", "es", "fr", "de", "pt", "it", "uk", "ar", "hi", "zh", "ja"}


@pytest.mark.parametrize("lang", TRANSLATED)
def test_a_language_has_every_key_and_no_other(lang):
    assert sorted(as_written(lang).keys() ^ catalogue().keys()) == []


@pytest.mark.parametrize("lang", TRANSLATED)
def test_each_message_has_the_same_arguments_and_icu_can_word_it(lang):
    for key, pattern in as_written(lang).items():
        assert arguments_of(pattern) == arguments_of(catalogue()[key]), key
        arguments = dict.fromkeys(arguments_of(pattern), 2) | dict.fromkeys(selects(pattern), "other")
        with speaking(lang):
            assert "{" not in say(key, **arguments).replace("}M{", ""), key


def test_plurals_and_numbers_are_the_languages_own_and_english_comes_back_afterwards():
    with speaking("uk"):
        assert len({say("clock.days", days=days).split()[1] for days in (1, 2, 5, 21, 22)}) == 3
    with speaking("de"):
        assert say("packs.cards", cards=1200).startswith("1.200")
    assert (language(), say("clock.days", days=1200)) == ("en", "1,200 days")
