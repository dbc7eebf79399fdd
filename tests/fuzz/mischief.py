"""Ways to spoil something sound. For a longer run: CLEW_FUZZ=20 scripts/test tests/fuzz"""

import copy
import json
import os
import re
from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

#: JSON that Python's own values cannot spell, by the string that stands for it.
_RAW = {
    "<deep list>": "[" * 30_000 + "]" * 30_000,
    "<deep object>": '{"a":' * 10_000 + "0" + "}" * 10_000,
    "<nearly too deep>": "[" * 900 + "]" * 900,
    "<long number>": "9" * 5_000,
    "<huge float>": "1e999",
}
TEXTS = [
    "",
    " ",
    "\0",
    "A1\0",
    "a\n",
    "\ud800",
    "\udfff!",
    "\u202eJo",
    "İ",
    "²",
    "٣",
    "Z99",
    "%",
    "../..",
    "x" * 5_000,
]
NUMBERS = [-1, -2, 0, 1, 2, 5, 12, 33, 2**31, 2**63, -(2**63) - 1, 10**400, 0.5, 1.0, float("nan"), True]
_GONE, _TWICE = "<gone>", "<twice>"

_values = st.one_of(
    st.sampled_from([*TEXTS, *NUMBERS, *_RAW, None, [], {}, [[]], [None], {"\0": 1}, _GONE, _TWICE]),
    st.sampled_from(NUMBERS),
    st.text(max_size=8),
)
_places = st.integers(0, 2**32)  # Each seeds a choice, so that all places are as likely.
#: Which part of some JSON to change, and to what. It fits any, so it can be drawn before the JSON is known.
changes = st.tuples(_places, _values)
#: Where in some bytes, how many to cut, and what to put there.
splices = st.tuples(
    _places,
    st.sampled_from([0, 1, 1, 2, 4, 30, 10**6]),
    st.binary(max_size=4) | st.text(' \t\r\n+-|#SFME.0[{"\\\0─│┼é', max_size=6).map(str.encode),
)


def examples(count):
    """The settings for a fuzzing test."""
    scale = int(os.environ.get("CLEW_FUZZ", "1"))
    return settings(max_examples=count * scale, suppress_health_check=list(HealthCheck))


def spoilt(data, chosen):
    """Some data as JSON, with these `changes`."""
    root = [json.loads(json.dumps(data))]
    for place, value in chosen:
        holder, key, rng = root, 0, Random(place)
        while isinstance(part := holder[key], dict | list) and part and rng.random() < 0.9:
            holder, key = part, rng.choice(list(part) if isinstance(part, dict) else range(len(part)))
        if value == _GONE and holder is not root:
            del holder[key]
        elif value == _TWICE and isinstance(holder, list):
            holder.append(holder[key])
        else:
            holder[key] = copy.deepcopy(value)
    return re.sub('"(<[a-z ]+>)"', lambda found: _RAW.get(found[1], found[0]), json.dumps(root[0]))


def spliced(data, chosen):
    """Some bytes, with these `splices`."""
    for place, cut, inserted in chosen:
        at = Random(place).randint(0, len(data))
        data = data[:at] + inserted + data[at + cut :]
    return data


def assert_clear(message):
    """A refusal is a short sentence that any screen can show."""
    assert 5 < len(message.encode()) < 1_000, message[:200]
    assert "Traceback" not in message
