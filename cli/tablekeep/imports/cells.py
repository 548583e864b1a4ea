"""Converting between a spreadsheet's cell and a field's value.

The readers raise ValueError with a message for the user.
"""

import re
from contextlib import suppress
from fractions import Fraction

from tablekeep.core.data import Data
from tablekeep.core.dice import Expr
from tablekeep.imports.csv_text import DATE, ERROR, escape_cell, unescape_cell
from tablekeep.imports.source import quoted
from tablekeep.store.disk.resources import Schema
from tablekeep.store.yaml.read import parse_value
from tablekeep.store.yaml.write import inline

_TRUTHS = {
    **dict.fromkeys(("true", "yes", "y", "on", "1", "x", "✓", "да", "истина", "wahr"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0", "нет", "ложь", "falsch"), False),
}


def format_cell(value: Data) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return str(value)
    if isinstance(value, str):
        return escape_cell(value)
    words = isinstance(value, list) and all(isinstance(item, str) for item in value)
    if words and value and _listed(", ".join(value)) == value:
        return escape_cell(", ".join(value))
    return inline(value)


def parse_cell(cell: str, shape: Schema, delimiter: str) -> Data:
    """The value of a cell that is not blank, for a field of this shape."""
    if ERROR.fullmatch(cell):
        raise ValueError(f"{cell} is a spreadsheet's error; type the value in its place")
    text = unescape_cell(cell)
    types = {option.get("type", "object") for option in shape.get("anyOf", [shape])}
    if types == {"integer"}:
        return parse_integer(text, delimiter)
    if types == {"boolean"}:
        return _truth(text)
    if shape.get("format") == Expr.format:
        return _dice(text, delimiter)
    if not shape or types == {"string"}:
        return text
    if "object" in types or shape.get("items", {"type": "string"}).get("type") != "string":
        return _structure(text, "array" in types)
    items = _listed(text)
    return items[0] if "string" in types and len(items) == 1 and text[0] != "[" else items


def parse_integer(text: str, delimiter: str) -> int:
    tidy = re.sub(r"(?<=\d)[\s'’](?=\d{3}\b)", "", text.replace("−", "-").strip("x× ") or text)
    # Where commas part the cells, they are not decimal commas.
    if delimiter == "," and re.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.0{1,2})?", tidy):
        tidy = tidy.replace(",", "")
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}[.,]\d{3}", tidy):
        raise ValueError(f"{quoted(text)} could be thousands or a fraction; write digits alone")
    if found := re.fullmatch(r"([-+]?\d{1,15})(?:[.,]0*)?", tidy):
        return int(found[1])
    _refuse_date(text, "a number")
    if found := re.fullmatch(r"([-+]?\d)[.,]?(\d{0,15})e\+?(\d\d?)", tidy, re.IGNORECASE):
        digits, places = found[2], int(found[3])
        if len(digits) < places:
            raise ValueError(f"{quoted(text)} may have lost digits; format the column as a number")
        if not digits[places:].strip("0"):
            return int(found[1] + digits[:places])
    raise ValueError(f"{quoted(text)} is not a whole number")


def parse_share(cell: str, delimiter: str) -> Fraction | None:
    """A row's chance or weight: `3`, `0.25`, `25%`, `1/6` or `1 in 6`."""
    text = unescape_cell(cell)
    with suppress(ValueError):
        return Fraction(whole) if (whole := parse_integer(text, delimiter)) >= 0 else None
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text):  # thousands, or a fraction
        return None
    text = text.replace(",", ".")
    if found := re.fullmatch(r"(\d{1,9}) ?(?:/|in|out of) ?([1-9]\d{0,8})", text):
        return Fraction(int(found[1]), int(found[2]))
    found = re.fullmatch(r"[x×]?(\d{1,9}(?:\.\d{1,17})?|\.\d{1,17}) ?([%x×]?)", text)
    return Fraction(found[1]) / (100 if found[2] == "%" else 1) if found else None


def _refuse_date(text: str, what: str) -> None:
    if DATE.fullmatch(text):
        raise ValueError(date_advice(text, what))


def date_advice(text: str, what: str) -> str:
    return (
        f"{quoted(text)} looks like {what} that a spreadsheet turned into a date; "
        "format the column as text and type it again"
    )


def is_truth(text: str) -> bool:
    return text.casefold().removesuffix(".0") in _TRUTHS


def _truth(text: str) -> bool:
    if not is_truth(text):
        raise ValueError(f"{quoted(text)} is not yes or no")
    return _TRUTHS[text.casefold().removesuffix(".0")]


def _dice(text: str, delimiter: str) -> str:
    _refuse_date(text, "dice")
    if re.search("[dкд]", text.lower()):
        return str(Expr.parse(text))
    try:
        return str(parse_integer(text, delimiter))
    except ValueError:  # as a sum, 1-3 would quietly come to -2
        raise ValueError(f"{quoted(text)} is not dice; write them like 1d6+2") from None


def _listed(text: str) -> Data:
    if text.startswith("[") and isinstance(items := parse_value(text), list):
        return items
    return [item.strip() for item in re.split("[,;\n]", text) if item.strip()]


def _structure(text: str, is_list: bool) -> Data:
    """YAML on one line, whose outer brackets may be left out."""
    value = parse_value(text if text[0] in "[{" else f"[{text}]" if is_list else f"{{{text}}}")
    if isinstance(value, str):
        example = "[{money: +200}, {heal: 1d6}]" if is_list else "{village: 900}"
        raise ValueError(f"{quoted(text)} is not YAML on one line, such as {example}")
    return [value] if is_list and isinstance(value, dict) else value
