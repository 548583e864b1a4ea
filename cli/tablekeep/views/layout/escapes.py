"""Styled text as the characters that a terminal is sent."""

from functools import cache
from itertools import groupby

from tablekeep.views.layout.text import TRUE_COLOUR, Text

_HUES = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
COLOUR_NAMES = (*_HUES, *(f"bright_{hue}" for hue in _HUES))
"""The sixteen that every terminal has, by their numbers."""
_WEIGHTS = {"bold": "1", "dim": "2"}


def escaped(row: Text, colours: int) -> str:
    """For a terminal with so many `colours`. Spaces at the end are left out, unless filled."""
    if not colours:
        return row.plain.rstrip(" ")
    parts = []
    for codes, runs in groupby(row.runs, lambda run: _codes(run[1], colours)):
        text = "".join(part for part, _ in runs)
        parts.append(f"\x1b[{codes}m{text}\x1b[0m" if codes else text)
    return "".join(parts).rstrip(" ")


@cache
def _codes(style: str, colours: int) -> str:
    """Of two colours for the ink, or two for the paper, the later holds."""
    words = style.split()
    layers = {
        before == "on": word
        for before, word in zip(["", *words], words, strict=False)
        if word != "on" and word not in _WEIGHTS
    }
    codes = [code for weight, code in _WEIGHTS.items() if weight in words]
    return ";".join([*codes, *(_colour(layers[paper], paper, colours) for paper in sorted(layers))])


def _colour(word: str, is_paper: bool, colours: int) -> str:
    if word in COLOUR_NAMES:
        bright, hue = divmod(COLOUR_NAMES.index(word), len(_HUES))
        return str(30 + hue + 10 * is_paper + 60 * bright)
    if colours == TRUE_COLOUR:
        return ";".join(map(str, (38 + 10 * is_paper, 2, *bytes.fromhex(word.removeprefix("#")))))
    from rich.color import Color, ColorSystem

    system = ColorSystem.EIGHT_BIT if colours == 256 else ColorSystem.STANDARD
    return ";".join(Color.parse(word).downgrade(system).get_ansi_codes(foreground=not is_paper))
