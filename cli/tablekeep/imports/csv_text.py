"""Keeping text as text in a CSV, where a spreadsheet would run it or retype it."""

import re

_MONTHS = (
    *("jan|янв", "feb|фев", "mar|mär|mrz|мар", "apr|апр", "may|mai|май|мая", "jun|июн"),
    *("jul|июл", "aug|авг", "sep|сен", "oct|okt|окт", "nov|ноя", "dec|dez|дек"),
)
_MONTH = rf"(?i:({'|'.join(_MONTHS)})[^\W\d_]{{0,6}})\.?"
DATE = re.compile(
    rf"(\d+[-./ ]+{_MONTH}([-./ ]+\d+)?|{_MONTH}[-./ ]+\d+(,? \d+)?"
    r"|\d+[-./]\d+[-./]\d+|\d+/\d+|\d\d?\.(0[1-9]|1[0-2]))([ T]\d+:\d\d.*)?"
)
ERROR = re.compile(r"#(N/A|(NAME|ИМЯ)\?|(REF|VALUE|DIV/0|NUM|NULL|ЗНАЧ|ССЫЛКА|ДЕЛ/0)!|Н/Д|#{3,})")
_FORMULA = re.compile(r"\s*[-=+@＝＋－＠]|[\t\r]")
_RETYPED = re.compile(
    r"0\d+|\d{12,}|[\d.]+e[-+]?\d+|\d+[-:.,]\d+|[\d.]+%|true|false", re.IGNORECASE
)


def escape_cell(text: str) -> str:
    """`text`, behind an apostrophe if a spreadsheet would run it or make a number or date of it."""
    return f"'{text}" if _is_risky(text) else text


def unescape_cell(cell: str) -> str:
    if cell.startswith("'") and _is_risky(cell[1:]):
        return cell[1:]
    as_text = re.fullmatch(r'="([^"]*)"', cell)  # how other tools keep a cell from being retyped
    return as_text[1] if as_text else cell


def month_in(date: str) -> int | None:
    """The number of the month that a date names in words."""
    return next((n for n, names in enumerate(_MONTHS, 1) if re.search(names, date.lower())), None)


def _is_risky(text: str) -> bool:
    bare = text.lstrip("'")
    patterns = (_RETYPED, DATE, ERROR)
    return bool(_FORMULA.match(bare) or any(pattern.fullmatch(bare) for pattern in patterns))
