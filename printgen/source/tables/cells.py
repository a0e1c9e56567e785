"""A workbook's numbers and dates, written as the spreadsheet shows them."""

import datetime
import math
import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from printgen.source.labels import label, localised

_LITERAL = r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].'
_NUMBER = re.compile(_LITERAL + r"|(?P<code>[#0?][#0?,]*(?:\.[#0?]*)?|\.[#0?]+|general|%)", re.IGNORECASE)
_MOMENT = re.compile(_LITERAL + r"|(?P<code>am/pm|y+|m+|d+|h+|s+)", re.IGNORECASE)
_SECTION = re.compile(r'(?:"[^"]*"|\\.|[^;])*')
_UNSUPPORTED = re.compile(r"\[[<>=]|[eE][+-]|^@$")
Value = str | bool | float | datetime.date | datetime.time | datetime.timedelta


def written(value: Value, code: str, language: str) -> str:
    """`code` is the cell's number format, if it has one."""
    if isinstance(value, str):
        return value.replace("_x000D_", "").replace("\r\n", "\n").replace("\r", "\n")
    if isinstance(value, bool):
        return label("lists.true" if value else "lists.false", language)
    if isinstance(value, int | float):
        return _number(value, code[:200], language)
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + f":{seconds:02}" * bool(seconds)
    return _moment(value, code[:200], language)


def _literal(found: re.Match[str]) -> str:
    return found["quoted"] or found["escaped"] or found["currency"] or ""


def _general(value: float, language: str) -> str:
    # Twelve figures hide the noise of binary fractions, as a spreadsheet does.
    if float(value).is_integer() and abs(value) < 1e15:
        return str(int(value))
    return localised(f"{value:.12g}", language)


def _number(value: float, code: str, language: str) -> str:
    if not code or not math.isfinite(value) or abs(value) >= 1e15 or _UNSUPPORTED.search(code):
        return _general(value, language)
    if "?/" in code:
        whole, rest = divmod(abs(Fraction(value).limit_denominator(99)), 1)
        return "-" * (value < 0) + " ".join(str(part) for part in (whole, rest) if part) or "0"
    sections = [section for section in _SECTION.findall(code) if section] or [""]
    index = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    codes = [found["code"] for found in _NUMBER.finditer(sections[index]) if found["code"]]
    if len(codes) - codes.count("%") > 1:
        return _general(value, language)
    amount = abs(value) * (100 if "%" in codes else 1)

    def part(found: re.Match[str]) -> str:
        if found["code"] in (None, "%"):
            return found["code"] or _literal(found)
        return _general(amount, language) if found["code"].isalpha() else _figures(amount, found["code"], language)

    return "-" * (value < 0 and index == 0) + _NUMBER.sub(part, sections[index])


def _figures(amount: float, code: str, language: str) -> str:
    before, _, after = code.partition(".")
    rounded = Decimal(f"{amount:.15g}").quantize(Decimal(10) ** -min(len(after), 10), ROUND_HALF_UP)
    whole, _, decimals = f"{rounded:{',' * (',' in before)}f}".partition(".")
    whole = whole.zfill(before.count("0")).replace(",", label("lists.thousands", language))
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return whole + (localised(f".{decimals}", language) if decimals else "")


def _moment(value: datetime.date | datetime.time, code: str, language: str) -> str:
    if isinstance(value, datetime.time):
        when, usual = datetime.datetime.combine(datetime.date.min, value), ""
    else:
        when = value if isinstance(value, datetime.datetime) else datetime.datetime.combine(value, datetime.time())
        usual = label("lists.date", language)
    timed = when.time() != datetime.time()
    usual += (" h:mm:ss" if when.second else " h:mm") * (timed or not usual)
    code = code.partition(";")[0]
    codes = [found["code"].lower() for found in _MOMENT.finditer(code) if found["code"]]
    if not codes:
        return _moment(value, usual, language).strip()
    if not timed and any(each[0] == "y" for each in codes):
        # Scripts give every date a time of day, which nobody means to print.
        code = re.sub(r"[ T\\]+h+:mm(:ss)?$", "", code, flags=re.IGNORECASE)
    turn = iter(range(len(codes)))
    return _MOMENT.sub(lambda f: _field(when, codes, next(turn), language) if f["code"] else _literal(f), code)


def _field(when: datetime.datetime, codes: list[str], index: int, language: str) -> str:
    code = codes[index]
    letter, count = code[0], len(code)
    if letter == "a":
        return "AM" if when.hour < 12 else "PM"
    if letter == "y":
        return str(when.year) if count > 2 else f"{when.year % 100:02}"
    if letter == "m" and count > 2:
        return label("lists.months" if count > 3 else "lists.short_months", language).split()[when.month - 1]
    if letter == "d" and count > 2:
        return label("lists.days", language).split()[when.weekday()][: None if count > 3 else 3]
    # An m beside hours or seconds stands for minutes.
    minutes = (index and codes[index - 1][0] == "h") or codes[index + 1 : index + 2] in (["s"], ["ss"])
    hour = (when.hour - 1) % 12 + 1 if "am/pm" in codes else when.hour
    number = {"m": when.minute if minutes else when.month, "d": when.day, "h": hour, "s": when.second}[letter]
    return str(number).zfill(min(count, 2))
