"""``--lang`` and the locale, in the terminal and on paper."""

import pytest
from typer.testing import CliRunner

from clew.cli import app, play
from clew.cli.shared.language import system_language
from clew.i18n import language, languages, say, speaking
from clew.terminal.app import ClewApp
from tests.paper.pages import assert_prints_on_either_paper, pages, words

NOT_ON_PAPER = {"ar", "hi", "ja", "zh"}


@pytest.mark.parametrize(
    ("variables", "lang"),
    [
        ({"LANG": "pt_BR.UTF-8"}, "pt"),
        ({"LANG": "de_DE.UTF-8", "LC_MESSAGES": "uk_UA"}, "uk"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "nl:fr:en"}, "fr"),
        ({"LANG": "Japanese_Japan.932"}, "ja"),
        ({"LANG": "sv_SE.UTF-8"}, "en"),
    ],
)
def test_the_locale_names_the_language(monkeypatch, variables, lang):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == lang


def test_the_terminal_follows_the_option_before_the_locale_and_resumes_without_asking(monkeypatch, tmp_path):
    spoken = []
    monkeypatch.setenv("LANGUAGE", "it")
    monkeypatch.setattr(play, "has_terminal", lambda: True)
    monkeypatch.setattr(ClewApp, "run", lambda self, **_: spoken.append(language()))
    command = ["play", "minotaur", "--save", str(tmp_path / "game")]
    ends = [CliRunner().invoke(app, command + more).exit_code for more in ([], ["--lang", "ja-JP"])]
    assert (ends, spoken, language()) == ([0, 0], ["it", "ja"], "en")
    assert "It is one of ar, de, en" in CliRunner().invoke(app, [*command, "--lang", "tlh"]).output


@pytest.mark.parametrize("lang", sorted(set(languages()) - {"en"}))
def test_a_kit_is_in_the_language_or_says_that_it_is_in_english(lang, tmp_path):
    for game, options in ("enigma", ["--cards", "3", "--rows", "7"]), ("minotaur", ["--glint"]):
        result = CliRunner().invoke(
            app, ["print", game, "-o", str(tmp_path / "kit.pdf"), "--lang", lang, *options]
        )
        with speaking(lang):
            assert (say("kit.in-english") in result.stderr) == (lang in NOT_ON_PAPER)
        kit = pages((tmp_path / "kit.pdf").read_bytes())
        with speaking("en" if lang in NOT_ON_PAPER else lang):
            assert words(kit[0]).startswith(" ".join(say(f"paper.{game}.rules-title").split()))
        for page in *kit[:3], *kit[-2:]:
            assert_prints_on_either_paper(page)
