"""The help of every command is complete, and its examples are right."""

import re
import shlex

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from clew.cli.commands import app
from clew.games import game_named
from clew.minotaur.house_rules import HouseRules
from clew.riddles.builtin import pack_languages


def commands_in(group, path=""):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands_in(command, f"{path}{name} ")
        else:
            yield path + name, command


COMMANDS = dict(commands_in(get_command(app)))


def help_of(name):
    return CliRunner().invoke(app, [*name.split(), "--help"]).stdout


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_explains_each_option_and_has_an_example_that_it_accepts(name):
    command = COMMANDS[name]
    assert [each.name for each in command.params if not each.help and not each.hidden] == []
    examples = re.findall(rf"(?m)^    clew {name} ?([^>\n]*)", help_of(name))
    assert examples
    for example in examples:
        command.make_context(name, shlex.split(example)).close()


@pytest.mark.parametrize("group", sorted({name.rpartition(" ")[0] for name in COMMANDS}))
def test_no_summary_in_a_list_of_commands_is_cut_short(group):
    assert "..." not in help_of(group).partition("Commands:")[2]


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("simulate", [*game_named("enigma").bots, *game_named("minotaur").bots]),
        ("play enigma", game_named("enigma").bots),
        ("play minotaur", [*game_named("minotaur").bots, *HouseRules.__struct_fields__]),
        ("riddles check", pack_languages()),
    ],
)
def test_the_help_names_every_bot_house_rule_and_built_in_pack(name, values):
    assert set(values) <= set(re.findall(r"\w+", help_of(name)))
