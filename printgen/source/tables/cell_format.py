"""Formats a workbook's numbers and dates as the spreadsheet shows them. xlfmt applies the number formats."""

import datetime
import re
from contextlib import suppress
from decimal import Decimal

from xlfmt import format_value

from printgen.source.labels import label, localize_number

CellValue = str | bool | float | datetime.date | datetime.time | datetime.timedelta
_LITERAL = r'"[^"]*"|\\.|\[[^\]]*\]|[_*].'
_NUMBER_TOKEN = re.compile(_LITERAL + r"|\.#")
_DATE_TOKEN = re.compile(_LITERAL + r"|(?P<field>am/pm|y+|m+|d+|h+|s+)|\.(?!0)", re.IGNORECASE)
_TEXT_SECTION = re.compile(r"(?:^|;){0}@{0}$".format(r'((?:"[^"]*"|\\.| )*)'))
_CONDITION = re.compile(r"\[[<>=]")
# Private-use characters stand in for a format's literal points and commas, so that only the number's are translated.
_POINT, _COMMA, _OPTIONAL = "\ue000", "\ue001", "\ue002"
_EMPTY_DECIMALS = re.compile(rf"\.{_OPTIONAL}0(?!\d)|{_OPTIONAL}")
_FORMAT_ERRORS = (ArithmeticError, LookupError, ValueError)


def format_cell(value: CellValue, code: str, language: str) -> str:
    """Return the text that a cell shows. `code` is its number format, or empty."""
    if isinstance(value, str):
        return _format_text(value.replace("_x000D_", "").replace("\r\n", "\n").replace("\r", "\n"), code[:200])
    if isinstance(value, bool):
        return label("lists.true" if value else "lists.false", language)
    if isinstance(value, int | float):
        return _format_number(value, code[:200], language)
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + f":{seconds:02}" * bool(seconds)
    return _format_date(value, code[:200], language)


def _format_text(text: str, code: str) -> str:
    """Add the words that a format puts around a text, as in `"Clan "@`."""
    found = _TEXT_SECTION.search(code) if text.strip() and "@" in code else None
    if not found:
        return text
    before, after = (re.sub(r'"([^"]*)"|\\(.)', r"\1\2", words) for words in found.groups())
    return before + text + after


def _format_number(value: float, code: str, language: str) -> str:
    """Apply a number format with the language's separators. With no usable format, return the plain number."""
    if code.lower() not in ("", "general", "@") and abs(value) < 1e15:
        with suppress(*_FORMAT_ERRORS):
            text = format_value(Decimal(f"{value:.15g}"), _NUMBER_TOKEN.sub(_prepare_number_token, code))
            # xlfmt loses the minus sign in a format with conditions, such as [>999]0,"k";0.
            if not (value < 0 and _CONDITION.search(code) and re.match(r"[\d.]", text)):
                marks = {".": localize_number(".", language), ",": label("lists.thousands", language)}
                table = str.maketrans(marks | {_POINT: ".", _COMMA: ","})
                return re.sub(" +", " ", _EMPTY_DECIMALS.sub("", text)).translate(table)
    if float(value).is_integer() and abs(value) < 1e15:
        return str(int(value))
    # Twelve figures hide the noise of binary fractions, as a spreadsheet does.
    return localize_number(f"{value:.12g}", language)


def _prepare_number_token(token: re.Match[str]) -> str:
    """Rewrite one token of a number format for xlfmt."""
    text = token[0]
    if text == ".#":
        # xlfmt drops the unit in 0.#" kg" when there are no decimals. Force one, and mark it for removal if it is 0.
        return f".{_OPTIONAL}0"
    if text.startswith("[$-"):
        # xlfmt would print a locale tag as a dollar sign.
        return ""
    return text if _CONDITION.match(text) else text.replace(".", _POINT).replace(",", _COMMA)


def _format_date(value: datetime.date | datetime.time, code: str, language: str) -> str:
    """Apply a date or time format. With no usable format, use the language's usual one."""
    if isinstance(value, datetime.time):
        when, usual = datetime.datetime.combine(datetime.date(1904, 1, 1), value), ""
    else:
        when = value if isinstance(value, datetime.datetime) else datetime.datetime.combine(value, datetime.time())
        usual = label("lists.date", language)
    has_time = when.time() != datetime.time()
    usual += (" h:mm:ss" if when.second else " h:mm") * (has_time or not usual)
    code = code.partition(";")[0]
    if not has_time and "y" in _list_date_fields(code):
        # Scripts give every date a time of day, which nobody means to print.
        code = re.sub(r"[ T\\]+h+:mm(:ss)?$", "", code, flags=re.IGNORECASE)
    if _list_date_fields(code):
        with suppress(*_FORMAT_ERRORS):
            return _apply_date_format(when, code, language)
    return _apply_date_format(when, usual, language).strip()


def _list_date_fields(code: str) -> set[str]:
    """Return the first letter of each field in a date format."""
    return {token["field"][0].lower() for token in _DATE_TOKEN.finditer(code) if token["field"]}


def _apply_date_format(when: datetime.datetime, code: str, language: str) -> str:
    def prepare_token(token: re.Match[str]) -> str:
        # xlfmt knows only English names, and drops the points of dd.mm.yyyy.
        field = (token["field"] or "").lower()
        if field.startswith("mmm"):
            months = label("lists.short_months" if field == "mmm" else "lists.months", language)
            return f'"{months.split()[when.month - 1]}"'
        if field.startswith("ddd"):
            day = label("lists.days", language).split()[when.weekday()]
            return f'"{day[:3] if field == "ddd" else day}"'
        return '"."' if token[0] == "." else token[0]

    fields = _list_date_fields(code)
    if "s" not in fields:
        # Excel cuts off the units that it does not show, where xlfmt would round them.
        when = when.replace(minute=when.minute if "m" in fields else 0, second=0, microsecond=0)
    # Only the 1904 date system allows dates before 1900.
    return str(format_value(when, _DATE_TOKEN.sub(prepare_token, code), date1904=True))
