"""The rolls that key a table's rows, in the many ways that people write them."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from functools import lru_cache
from itertools import pairwise

from tablekeep.core.spans import NO_END, Span
from tablekeep.imports.csv_text import DATE, month_in, unescape_cell
from tablekeep.imports.grids import unmarked

DIE_SIZES = (2, 3, 4, 6, 8, 10, 12, 20, 100)
_SERIAL_DATES = range(36526, 73051)  # what a date from 2000 to 2099 shows as in a number's format
_SPELLINGS = [
    (re.compile(pattern), usual)
    for pattern, usual in {
        r"%|(?<=\d),(?=000\b)|(?<=\d)(\.0+|,0|[.):*†]+)$|^\+|(?<=[-\s])\+(?=\d)": "",
        r"[‐‑‒–—―−~…]|(?<=\d)--(?=\d+$)(?<!-\d--)|\.\.+|\bthr(u|ough)\b|\bbis\b": "-",
        r"(?<=\d)(,? or |,? and | ?[;&] ?)(?=\d)": ",",
        r"^(under|below|less than) ": "<",
        r"^(over|above|more than) ": ">",
    }.items()
]


@lru_cache(maxsize=1 << 15)
def parse_key(cell: str) -> Span | None:
    """`4`, `1 to 3`, `96-00`, `≤3`, `10+` or `4, 5`. A lone `00` is 0: only its column can tell."""
    if len(cell) > 300 or not re.search(r"\d", cell):
        return None
    text = " ".join(unmarked(unescape_cell(cell)).lower().split())
    for pattern, usual in () if text.isdecimal() else _SPELLINGS:
        text = pattern.sub(usual, text)
    try:
        return Span.parse(text)
    except ValueError:
        return None


@lru_cache(maxsize=1 << 15)
def is_date(cell: str) -> bool:
    text = unescape_cell(cell)
    is_serial = len(text) == 5 and text.isdecimal() and int(text) in _SERIAL_DATES
    return is_serial or (len(text) < 40 and bool(DATE.fullmatch(text)))


def is_key(cell: str) -> bool:
    return parse_key(cell) is not None or is_date(cell)


def read_keys(cells: Sequence[str]) -> list[Span | None]:
    """A column's keys. A range that a spreadsheet made a date is restored if its neighbours fit."""
    keys = [None if is_date(cell) else parse_key(cell) for cell in cells]
    for at, cell in enumerate(cells):
        if is_date(cell):
            keys[at] = _restored(cell, keys[at - 1] if at else None, cells[at + 1 : at + 2])
    # Unless it comes first, a 0 is the highest face of a d10, a d100 or a d1000.
    highest, zero = max((key.high for key in keys if key), default=0), Span(0, 0)
    if highest in (9, 99, 999) and zero in keys and all(key.low >= 0 for key in keys if key):
        at = keys.index(zero)
        if at or not (keys[1] and keys[1].low == 1):
            keys[at] = Span(highest + 1, highest + 1)
    return keys


def is_single(key: Span) -> bool:
    return key.low == key.high


def is_open(key: Span) -> bool:
    return NO_END in (-key.low, key.high)


def rises(keys: Sequence[Span]) -> bool:
    return all(one.low < other.low for one, other in pairwise(keys))


def is_unbroken(keys: Sequence[Span]) -> bool:
    """Whether every total from the lowest to the highest has one key, or every d66 total does."""
    ranges = sorted(part for key in keys for part in key.ranges)
    sides = digit_dice(keys)
    return bool(ranges) and all(
        low == high + 1 or (sides and high % 10 == sides[-1] and low % 10 == 1 and low > high)
        for (_, high), (low, _) in pairwise(ranges)
    )


def digit_dice(keys: Sequence[Span]) -> tuple[int, ...]:
    """The sides of the dice that are read as digits, for keys such as 11 to 66."""
    if not keys or min(key.low for key in keys) not in (11, 111):
        return ()
    top = str(max(key.high for key in keys))
    ends = (str(end) for key in keys for part in key.ranges for end in part)
    fits = set(top) <= set("23468") and all(
        len(end) == len(top) and all("1" <= a <= b for a, b in zip(end, top, strict=True))
        for end in ends
    )
    return tuple(map(int, top)) if fits else ()


def dice_for(keys: Sequence[Span]) -> str | None:
    """The usual dice whose lowest and highest totals are those of the keys."""
    low, high = min(key.low for key in keys), max(key.high for key in keys)
    if any(map(is_open, keys)):
        return None
    if low == 1 or (low == 0 and high in (9, 99, 999)):
        return f"1d{high + 1 - low}"
    if sides := digit_dice(keys):
        digits = (f"1d{n}*{10 ** (len(sides) - at)}" for at, n in enumerate(sides, 1))
        return f"d{high}" if set(sides) == {6} else "+".join(digits).removesuffix("*1")
    is_sum = 1 < low <= 6 and high % low == 0 and high // low in DIE_SIZES[2:]
    return f"{low}d{high // low}" if is_sum else None


def _restored(cell: str, before: Span | None, after: Sequence[str]) -> Span | None:
    fitting = [key for key in _typed_as(cell) if not before or key.low == before.high + 1]
    if after and (follows := _typed_as(after[0]) if is_date(after[0]) else [parse_key(after[0])]):
        fitting = [k for k in fitting if any(f and f.low == k.high + 1 for f in follows)]
    elif not before:
        return None
    return fitting[0] if fitting else None


@lru_cache(maxsize=1024)
def _typed_as(cell: str) -> list[Span]:
    """The ranges that become this date, the likeliest first: day and month, then month and year."""
    text = re.sub(r"[ T]\d+:\d\d.*", "", unescape_cell(cell))
    if text.isdecimal():
        text = str(date(1899, 12, 30) + timedelta(int(text)))
    numbers = [int(digits) for digits in re.findall(r"\d+", text)]
    years = [number % 100 for number in numbers if number > 99]
    small = [*filter(None, [month_in(text)]), *(number for number in numbers if number <= 99)]
    pairs = [sorted(small[:2]), *([max(small[:2], default=0), year] for year in years + small[2:])]
    return [Span(pair[0], pair[1]) for pair in pairs if pair[1:] and pair[0] < pair[1]]
