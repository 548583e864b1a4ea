"""How many of a terminal's columns some text takes."""

from functools import cache

# Latin, Greek and Cyrillic letters, punctuation, arrows, and lines and shapes.
_NARROW = (" ~", "\xa0¬", "®˿", "Ͱ҂", "‐‧", "←⇿", "─◼")


def cells(text: str) -> int:
    """The columns that `text` takes. Rich knows the wide and the combining characters."""
    if _is_narrow(text):
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def _is_narrow(text: str) -> bool:
    return text.isascii() or all(map(_takes_one_cell, text))


@cache
def _takes_one_cell(letter: str) -> bool:
    return any(first <= letter <= last for first, last in map(tuple, _NARROW))


def chopped(text: str, width: int) -> list[str]:
    if _is_narrow(text):
        return [text[start : start + width] for start in range(0, len(text), width)]
    from rich.cells import chop_cells

    return chop_cells(text, width)
