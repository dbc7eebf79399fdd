"""Multiple choice: finding which choices an answer names, in words or by their letters."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from clew.i18n import message
from clew.riddles.packs.drafts import Draft

#: The letter or number in front of a choice, as in "B. rain", "(b) rain" and "2: rain".
LABELLED_CHOICE = re.compile(r"[(（]?([^\W\d_](?=[.):、．）])|\d(?=[.):] ))[.):、．）]\s*(.*)", re.DOTALL)

_ALPHABETS = (ascii_uppercase, "АБВГДЕЖЗ", "ΑΒΓΔΕΖΗΘ", "123456789")
_LABELS = re.compile(r"(?:(?:option|choice|answer) ?)?\(?(\w(?:(?: ?[,;&/+] ?|,? and | )\w)*+)[.)]?", re.I)
_LABEL_THEN_WORDS = re.compile(r"\(?(\w)(?:[.):,] | [-–—(]|\)|[、．）])\s*(.*)")


def are_in_order(labels: str) -> bool:
    """Whether letters or digits run from the start of their alphabet, as in "abc"."""
    return any(alphabet.startswith(labels.upper()) for alphabet in _ALPHABETS)


def split_labels(choices: Sequence[str]) -> tuple[str, list[str]]:
    """The choices' labels, or "" if they have none, and their texts.

    >>> split_labels(["a) sun", "b) rain"]), split_labels(["1.5", "2.5"])
    (('AB', ['sun', 'rain']), ('', ['1.5', '2.5']))
    """
    parts = [found for choice in choices if (found := LABELLED_CHOICE.fullmatch(choice))]
    labels = "".join(part[1] for part in parts).upper()
    if len(parts) == len(choices) and are_in_order(labels) and all(part[2] for part in parts):
        return labels, [part[2] for part in parts]
    return "", list(choices)


def named_choices(answer: str, choices: Sequence[str]) -> list[str]:
    """The texts of the choices that an answer names. Empty if it names none, or contradicts itself.

    >>> choices = ["A. sun", "B. rain", "C. snow"]
    >>> [named_choices(answer, choices) for answer in ("Rain.", "b, c", "B) rain", "B) snow")]
    [['rain'], ['rain', 'snow'], ['rain'], []]
    """
    labels, texts = split_labels(choices)
    by_label = dict(zip(labels or ascii_uppercase, texts, strict=False))
    in_words = _spelt_out(answer, texts)
    listed = _LABELS.fullmatch(answer)
    if listed and (labels or not in_words):
        named = [by_label.get(label.upper(), "") for label in re.findall(r"\b\w\b", listed[1])]
        return named if all(named) else in_words
    if not in_words and (both := _LABEL_THEN_WORDS.match(answer)) and (text := by_label.get(both[1].upper())):
        return [text] if _spelt_out(both[2], texts) in ([], [text]) else []
    return in_words


def _spelt_out(answer: str, texts: list[str]) -> list[str]:
    if answer in texts:
        return [answer]
    bare = answer.casefold().rstrip(".")
    return [text for text in texts if text and text.casefold().rstrip(".") == bare][:1]


def set_choices(draft: Draft, choices: Sequence[str]) -> None:
    """Gives a draft its choices, and turns each answer that names some of them into their texts."""
    if not any(draft.answers) or not choices:
        return
    first, *others = filter(None, draft.answers)
    if right := named_choices(first, choices):
        draft.choices = split_labels(choices)[1]
        draft.answers = right + [
            text for other in others for text in named_choices(other, choices) or [other]
        ]
    elif _LABELS.fullmatch(first) or _LABEL_THEN_WORDS.match(first):
        is_number = first.isdigit() and not split_labels(choices)[0].isdigit()
        reason = message("pack.skip.choice-number") if is_number else message("pack.skip.no-such-choice")
        draft.fault = draft.fault or reason
    else:
        draft.doubt = message("pack.doubt.not-a-choice")
