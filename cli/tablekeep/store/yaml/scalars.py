"""What an unquoted scalar means, and how to write a scalar so that every reader agrees."""

import re

from tablekeep.core.data import Data
from tablekeep.store.yaml.limits import MOST_DIGITS, TOO_LONG, OverLimit

INDICATORS = "-?:,[]{}#&*!|>'\"%@`"
NO_BREAK = "\xa0\u202f"
LONGEST_KEY = 1000  # YAML stops looking for a key's colon after 1024 characters

_INFINITY = float("inf")
_WORDS: dict[str, Data] = {
    "": None,
    "~": None,
    **dict.fromkeys(("null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
    **dict.fromkeys((".nan", ".NaN", ".NAN"), float("nan")),
    **{sign + word: _INFINITY for sign in ("", "+") for word in (".inf", ".Inf", ".INF")},
    **dict.fromkeys(("-.inf", "-.Inf", "-.INF"), -_INFINITY),
}
_NUMBER_STARTS = frozenset("0123456789+-.")
_BASES = {"0x": (16, "0123456789abcdefABCDEF"), "0o": (8, "01234567")}

# What YAML 1.1, or a lenient reader of 1.2, takes for something other than text.
_OLD_WORDS = frozenset(("y", "n", "yes", "no", "on", "off", "true", "false", "null", "=", "<<"))
_OLD_NUMBER = (
    r"[-+]?(0[box][0-9a-fA-F_]+|[0-9_.]+(:[0-9_.]+)*([eE][-+]?[0-9]+)?)"
    r"|[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}([Tt ] *[0-9].*)?"
)
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t", "\r": "\\r"}
_JOINERS_AND_SPACES = f"{NO_BREAK}\u200c\u200d"


class Verbatim:
    """A scalar to be written just as a file had it."""

    def __init__(self, text: str) -> None:
        self.text = text


def resolve(text: str, position: int = 0) -> Data:
    """An unquoted scalar's value by the YAML 1.2 core schema."""
    if text[:1] not in _NUMBER_STARTS or text in _WORDS:
        return _WORDS.get(text, text)
    if len(text) <= MOST_DIGITS:
        return int(text) if text.isdigit() and text.isascii() else _number(text)
    # Shortening the runs of digits keeps the shape, and spares converting a huge number.
    if isinstance(_number(re.sub("([0-9]{2})[0-9]+", r"\1", text)), str):
        return text
    raise OverLimit(TOO_LONG, position)


def _number(text: str) -> Data:
    base, digits = _BASES.get(text[:2], (10, "0123456789+-.eE"))
    if (text if base == 10 else text[2:]).strip(digits):
        return text
    try:
        return int(text, base) if base != 10 or text.lstrip("+-").isdigit() else float(text)
    except ValueError:
        return text


def is_printable(text: str) -> bool:
    """Whether `text` can stand on one line of a file with no escapes."""
    return text.isprintable() or all(c.isprintable() or c in _JOINERS_AND_SPACES for c in text)


def format_scalar(value: Data, flow: bool = False) -> str:
    """A scalar on one line. `flow` is for one that stands inside brackets."""
    if isinstance(value, str):
        return value if _needs_no_quotes(value, flow) else double_quoted(value)
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        if abs(value) >= 10**MOST_DIGITS:
            raise OverLimit(TOO_LONG)
        return f"{value:d}"
    if isinstance(value, float):
        text = repr(value).replace("inf", ".inf").replace("nan", ".nan")
        return text if "." in text else text.replace("e", ".0e")  # YAML 1.1 needs the point
    if isinstance(value, Verbatim):
        return value.text
    raise TypeError(f"{type(value).__name__} is not plain data")


def double_quoted(text: str) -> str:
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(character: str) -> str:
    if character in _ESCAPES or is_printable(character):
        return _ESCAPES.get(character, character)
    code = ord(character)
    return f"\\u{code:04X}" if code <= 0xFFFF else f"\\U{code:08X}"


def _needs_no_quotes(text: str, flow: bool) -> bool:
    if text in _WORDS or text.lower() in _OLD_WORDS or text != text.strip():
        return False
    if text[0] in INDICATORS or text.startswith("...") or not is_printable(text):
        return False
    if ": " in text or " #" in text or text[-1] == ":":
        return False
    if not text.isascii() and any(f":{space}" in text for space in NO_BREAK):
        return False
    if flow and any(mark in text for mark in ",:?[]{}"):
        return False
    return text[0] not in _NUMBER_STARTS or not re.fullmatch(_OLD_NUMBER, text)
