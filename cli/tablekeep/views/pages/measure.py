"""How much room text takes. Pages run no script, so what has to fit is worked out here."""

from unicodedata import east_asian_width

SANS = "Helvetica, Arial, 'Liberation Sans', sans-serif"
"""The fonts that the widths below hold for, in bold too."""

_WIDTHS = {
    **dict.fromkeys(" ijl.,'!|I’", 0.3),
    **dict.fromkeys("ftr:;()[]-/", 0.39),
    **dict.fromkeys("mwмыжшщюф%&", 0.9),
    **dict.fromkeys("MW@МЫЖШЩЮФ—…", 1.05),
}


def width(text: str) -> float:
    """In ems, and a little too much rather than too little."""
    return sum(map(_letter, text))


def wrap(text: str, ems: float) -> list[str]:
    """The lines that `text` breaks into. A word that is too long for one is split."""
    rows: list[str] = []
    room = 0.0
    for word in text.split():
        needed = width(f" {word}")
        if needed <= room:
            rows[-1] += f" {word}"
            room -= needed
            continue
        rows.append("")
        room = ems
        for letter in word:
            if _letter(letter) > room and rows[-1]:
                rows.append("")
                room = ems
            rows[-1] += letter
            room -= _letter(letter)
    return rows


def line_count(text: str, ems: float) -> int:
    """How many lines `text` takes where its own line breaks are kept."""
    return sum(len(wrap(line, ems)) or 1 for line in text.strip().split("\n"))


def shortened(text: str, ems: float, most: int) -> list[str]:
    """No more than `most` lines, with an ellipsis if some are left out."""
    rows = wrap(text, ems)
    return rows if len(rows) <= most else [*rows[: most - 1], f"{rows[most - 1][:-1]}…"]


def _letter(letter: str) -> float:
    if letter in _WIDTHS:
        return _WIDTHS[letter]
    if east_asian_width(letter) in "WF" or letter > "\u2100":
        return 1.3
    return 0.78 if letter.isupper() else 0.6 if letter.isascii() else 0.65
