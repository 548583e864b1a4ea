"""A colour that a pack chooses. Only its three numbers ever reach a page."""

import re
from functools import lru_cache
from typing import Self, TypeAlias

from tablekeep.core.record import Notation

Rgb: TypeAlias = tuple[int, int, int]

BLACK: Rgb = (0, 0, 0)
WHITE: Rgb = (255, 255, 255)
_NAMED = {
    "red": "b3261e", "crimson": "a3123a", "orange": "e8801a", "yellow": "f2cb2e",
    "gold": "c9a227", "olive": "555f23", "green": "2b7a33", "teal": "1b6662",
    "cyan": "3fc1d6", "blue": "24569c", "navy": "14213d", "purple": "6b3d99",
    "violet": "8a5cc2", "pink": "f09ab8", "brown": "7a4a22", "black": "2b2926",
    "grey": "77736c", "gray": "77736c", "silver": "c4c4c4", "white": "ffffff",
}  # fmt: skip


class Color(Notation):
    """A name, or three or six hex digits: `teal`, `#a33`, `aa3333`."""

    __slots__ = ("rgb", "text")
    format = "color"

    def __init__(self, text: str, rgb: Rgb) -> None:
        self.text = text
        self.rgb = rgb

    @classmethod
    def parse(cls, text: str) -> Self:
        word = text.strip().lower()
        digits = _NAMED.get(word, word.removeprefix("#"))
        if not re.fullmatch("([0-9a-f]{3}){1,2}", digits):
            names = ", ".join(_NAMED)
            raise ValueError(f'"{text}" is not a colour; write "#aa3333" or one of {names}')
        full = digits if digits[3:] else "".join(digit * 2 for digit in digits)
        red, green, blue = bytes.fromhex(full)
        return cls(word if word in _NAMED else f"#{digits}", (red, green, blue))

    def __str__(self) -> str:
        return self.text


@lru_cache(maxsize=256)  # a map has many hexes and few colours
def mix(colour: Rgb, other: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def contrast(one: Rgb, other: Rgb) -> float:
    """WCAG's ratio, from 1 to 21. Text is legible from 4.5."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def as_hex(colour: Rgb) -> str:
    return f"#{bytes(colour).hex()}"


def _luminance(colour: Rgb) -> float:
    red, green, blue = (
        value / 255 / 12.92 if value <= 10 else float(((value / 255 + 0.055) / 1.055) ** 2.4)
        for value in colour
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
