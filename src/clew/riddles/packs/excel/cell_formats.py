"""Formatting a spreadsheet cell's number, date or time as the sheet displays it."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_LOCAL_DATE = "mm-dd-yy"  # The format that each country shows in its own way.
_FORMAT_DIRECTIVES = re.compile(r"\[\$([^\]-]*)[^\]]*\]|\[(?![hms]+\])[^\]]*\]|[_*].")
_DATE_PART = re.compile(r'"[^"]*"|\\.|am/pm|y+|m+|d+|h+|s+', re.IGNORECASE)
_STRFTIME = {"ddd": "%a", "dddd": "%A", "mmm": "%b", "mmmm": "%B", "yy": "%y", "yyyy": "%Y", "am/pm": "%p"}
_NUMBER = re.compile(r'((?:"[^"]*"|\\.|[^#0?"\\])*)([#0?][#0?,]*)(?:\.([#0?]*))?(.*)')


def format_cell(value: float | date | time | timedelta, number_format: str) -> str:
    """A cell's value as its sheet shows it, but never rounded.

    >>> format_cell(7, "000"), format_cell(1.5, "0.00")
    ('007', '1.50')
    >>> format_cell(0.5, "# ?/?"), format_cell(date(2024, 1, 2), "m/d")
    ('1/2', '1/2')
    """
    pattern = _FORMAT_DIRECTIVES.sub(lambda directive: directive[1] or "", number_format[:100].split(";")[0])
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    if isinstance(value, time):
        return _format_datetime(datetime.combine(date(1900, 1, 1), value), pattern)
    if isinstance(value, date):
        moment = value if isinstance(value, datetime) else datetime.combine(value, time())
        if moment.time() == time():
            pattern = re.split("[hH]", pattern)[0].strip() or pattern
        return _format_datetime(moment, "yyyy-mm-dd" if pattern == _LOCAL_DATE else pattern)
    return _format_number(value, pattern)


def _format_number(value: float, pattern: str) -> str:
    general = str(value) if isinstance(value, int) else f"{value:.15g}"
    parts = _NUMBER.fullmatch(pattern)
    if not parts or "E+" in pattern.upper() or not abs(value) < 1e15:
        return general
    if fraction := re.search(r"[?#]/(\d*)", pattern):
        return _format_fraction(value, int(fraction[1] or 0), mixed=" " in pattern.strip())
    before, whole, decimals, after = parts.groups("")
    number = (Decimal(general) * (100 if "%" in after else 1)).normalize()
    places = max(decimals.count("0"), len(f"{number:f}".partition(".")[2]))
    if places > 10 and decimals:  # The result of a sum, which nobody typed.
        places = len(decimals)
        number = number.quantize(Decimal(10) ** -places, ROUND_HALF_UP, Context(prec=200))
    width = whole.count("0") + (places + 1 if places else 0)
    digits = f"{abs(number):0{width}{',' if ',' in whole else ''}.{places}f}"
    return ("-" if value < 0 else "") + _literal(before) + digits + _literal(after)


def _format_fraction(value: float, denominator: int, mixed: bool) -> str:
    exact = Fraction(abs(value)).limit_denominator(1000)
    if not denominator or (exact * denominator).denominator > 1:
        denominator = exact.denominator
    numerator = int(exact * denominator)
    whole, rest = divmod(numerator, denominator) if mixed or denominator == 1 else (0, numerator)
    words = [str(whole)] * (whole > 0 or not rest) + [f"{rest}/{denominator}"] * (rest > 0)
    return ("-" if value < 0 else "") + " ".join(words)


def _format_datetime(moment: datetime, pattern: str) -> str:
    hour = (moment.hour % 12 or 12) if "am/pm" in pattern.lower() else moment.hour

    def shown(part: re.Match[str]) -> str:
        code = part[0].lower()
        if code in _STRFTIME:
            return moment.strftime(_STRFTIME[code])
        before, after = pattern[: part.start()].lower(), pattern[part.end() :]
        is_minutes = before.endswith(("h:", "h.")) or after.startswith(":")
        numbers = {
            "d": moment.day,
            "m": moment.minute if is_minutes else moment.month,
            "h": hour,
            "s": moment.second,
        }
        return f"{numbers[code[0]]:0{len(code)}}" if code[0] in numbers else _literal(part[0])

    return _DATE_PART.sub(shown, pattern)


def _literal(text: str) -> str:
    return text.replace('"', "").replace("\\", "")
