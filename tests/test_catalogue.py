"""The catalogue holds every message that the source asks for, with the same arguments, and no other."""

import ast
import pickle
import re
from pathlib import Path

import msgspec
import pytest
from icu4py.messageformat import MessageFormat

import clew
from clew.errors import IllegalError
from clew.i18n import OneOf, catalogue, message, say

SOURCE = Path(clew.__file__).parent
KEY = re.compile(r"[a-z]+(\.[a-z0-9-]+)+")
#: What these say to programmers may be in English.
FOR_PROGRAMMERS = ("lab", "cli")
PYTHONS_OWN_ERRORS = {"AttributeError", "ImportError", "NotImplementedError", "TypeError", "ValueError"}

TREES = {path.relative_to(SOURCE): ast.parse(path.read_bytes()) for path in SOURCE.rglob("*.py")}
NODES = [(path, node) for path, tree in TREES.items() for node in ast.walk(tree)]
#: The client's own type checker holds its keys and arguments to the catalogue.
CLIENT = "\n".join(
    path.read_text(encoding="utf-8")
    for path in (Path(__file__).parents[1] / "client").rglob("*")
    if path.suffix in (".ts", ".tsx", ".html") and path.name != "messages.d.ts"
)


def arguments_of(pattern):
    """A brace at an even depth opens an argument, and one at an odd depth a branch of a plural or select."""
    names, depth = set(), 0
    for brace in re.finditer(r"\{\s*(\w*)|\}", pattern):
        if brace[0] != "}" and depth % 2 == 0:
            names.add(brace[1])
        depth += -1 if brace[0] == "}" else 1
    return names


def text_of(node):
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def calls_with_a_message():
    """Each call of `say`, `message` or one of Clew's errors, with its place in the source."""
    for path, node in NODES:
        name = getattr(getattr(node, "func", None), "id", "")
        refuses = name.endswith("Error") and name not in PYTHONS_OWN_ERRORS
        if (refuses or name in ("say", "message")) and node.args:
            yield path, node


def test_every_message_that_is_asked_for_is_there_with_the_same_arguments():
    faults = []
    for path, call in calls_with_a_message():
        first, where = call.args[0], f"{path}:{call.lineno}"
        key, given = text_of(first), {keyword.arg for keyword in call.keywords}
        if key in catalogue():
            if None not in given and given != arguments_of(catalogue()[key]):
                faults.append(f"{where} gives {key} the arguments {sorted(given)}")
        elif key and KEY.fullmatch(key):
            faults.append(f"{where} asks for {key}, which is missing")
        elif path.parts[0] not in FOR_PROGRAMMERS and " " in "".join(
            text_of(n) or "" for n in [first, *getattr(first, "values", ())]
        ):
            faults.append(f"{where} has English of its own")
    assert faults == []


def test_a_key_that_is_passed_along_is_there_too():
    areas = {key.partition(".")[0] for key in catalogue()}
    texts = {text for _, node in NODES if (text := text_of(node)) and KEY.fullmatch(text)}
    keys = {
        text
        for text in texts
        if text.partition(".")[0] in areas and not re.search(r"(\.html|\.js|\.jsonl?|\.txt|-)$", text)
    }
    assert keys - catalogue().keys() == set()


def test_every_message_is_used():
    texts = {text_of(node) for _, node in NODES}
    starts = {
        text_of(node.values[0]) or "" for _, node in NODES if isinstance(node, ast.JoinedStr) and node.values
    }
    prefixes = tuple(start for start in starts if re.fullmatch(r"[a-z]+(\.[a-z0-9-]+)+[.-]", start))
    prefixes += ("glossary.",)  # For translators.
    texts |= set(re.findall(r'(?:"|\{\{)([a-z0-9.-]+)(?:"|\}\})', CLIENT))
    templates = re.findall(r"`([a-z]+\.[a-z0-9.-]*\$\{[^`]*)`", CLIENT)
    built = re.compile("|".join(re.sub(r"\$\{.*?\}", "[a-z0-9_-]+", template) for template in templates))
    unused = (key for key in catalogue() if key not in texts and not key.startswith(prefixes))
    assert [key for key in unused if not built.fullmatch(key)] == []


def test_every_message_is_well_formed_and_leaves_no_argument_unfilled():
    for key, pattern in catalogue().items():
        assert KEY.fullmatch(key), key
        assert not re.search(
            r"\{[a-z]",
            MessageFormat(pattern, "en").format(
                dict.fromkeys(arguments_of(pattern) - selects(pattern), 2)
                | dict.fromkeys(selects(pattern), "other")
            ),
        ), key


def selects(pattern):
    return set(re.findall(r"\{\s*(\w+)\s*,\s*select\s*,", pattern))


@pytest.mark.parametrize(
    ("games", "worded"),
    [
        (["a"], "a"),
        (["a", "b"], "a and b"),
        (("a", "b", "c"), "a, b and c"),
        (OneOf(["a", "b", "c"]), "a, b or c"),
    ],
)
def test_a_list_is_worded(games, worded):
    assert say("game.no-such-game", name="x", games=games).endswith(f"Clew has {worded}.")


def test_a_players_text_is_never_taken_for_a_pattern():
    assert "'{games} # \\ud800'" in say("game.no-such-game", name="{games} # \ud800", games=[])


def test_an_error_keeps_its_code_and_arguments_through_a_worker_and_as_json():
    error = pickle.loads(
        pickle.dumps(IllegalError("record.event", number=3, text="0 ask", problem=message("game.over")))
    )
    assert (type(error), str(error)) == (IllegalError, "Event 3 ('0 ask'): The game is over.")
    assert msgspec.to_builtins(error.message) == {
        "code": "record.event",
        "params": {"number": 3, "text": "0 ask", "problem": {"code": "game.over", "params": {}}},
    }
