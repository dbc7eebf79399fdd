"""Rewrites a date as its English month, its day and its year."""

import re
from collections.abc import Iterator

from clew.riddles.judging.words import Words, normalized

_MONTHS = (
    "january jan enero janvier januar janeiro",
    "february feb febrero fevrier februar fevereiro",
    "march mar marzo mars marz marco",
    "april apr abril avril",
    "may mayo mai maio",
    "june jun junio juin juni junho",
    "july jul julio juillet juli julho",
    "august aug agosto aout",
    "september sep sept septiembre septembre setembro",
    "october oct octubre octobre oktober outubro",
    "november nov noviembre novembre novembro",
    "december dec diciembre decembre dezember dezembro",
)
MONTHS = tuple(names.split()[0] for names in _MONTHS)
_NUMBER_OF = {name: number for number, names in enumerate(_MONTHS, 1) for name in names.split()}

_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|[º.]| er| o)?"
_MONTH = rf"(?P<month>{'|'.join(_NUMBER_OF)})"
_YEAR = r"(?: (?:, |of |del? )?(?P<year>\d{3,4}))?"
_FORMS = [
    re.compile(rf"(?<!\S){form}(?!\S)")
    for form in (
        rf"{_DAY} (?:, |of |de )?{_MONTH}{_YEAR}",
        rf"{_MONTH} (?:, |the )?{_DAY}{_YEAR}",
        r"(?P<day>\d\d?)[./ ](?P<month>\d\d?)[./ ](?P<year>\d{4})",
        r"(?P<month>\d\d?)/(?P<day>\d\d?)/(?P<year>\d{4})",
        r"(?P<year>\d{4})[./ ](?P<month>\d\d?)[./ ](?P<day>\d\d?)",
        r"(?:(?P<year>\d{3,4}) 年 )?(?P<month>\d\d?) 月 (?P<day>\d\d?)(?: [日号])?",
    )
]


def standard_dates(words: Words) -> Iterator[Words]:
    """The words with their date in the standard form, each way that it can be read.

    >>> list(standard_dates(("14", "de", "julio", "de", "1789"))), list(standard_dates(("4/7/1776",)))
    ([('july', '14', '1789')], [('july', '4', '1776'), ('april', '7', '1776')])
    """
    text = " ".join(map(normalized, words))
    for found in filter(None, (form.search(text) for form in _FORMS)):
        month = _NUMBER_OF.get(found["month"]) or int(found["month"])
        if 1 <= month <= len(MONTHS):
            date = f"{MONTHS[month - 1]} {int(found['day'])} {found['year'] or ''}"
            yield tuple(f"{text[: found.start()]} {date} {text[found.end() :]}".split())
