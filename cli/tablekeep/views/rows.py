"""A line of text as the rows that a terminal shows."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, Tone

WIDTH = 80
COLOURS: dict[Tone, str] = {"good": "green", "mixed": "yellow", "bad": "red", "great": "cyan"}

# What could move the cursor, recolour the screen or reverse the text around it.
CONTROLS = [*range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A), 0x2028, 0x2029]
_DROPPED = dict.fromkeys([*range(9), *range(11, 32), *CONTROLS])


def plain(text: str) -> str:
    """`text` without the characters that would control a terminal."""
    return text if text.isprintable() else text.translate(_DROPPED)


def rows(line: Line) -> list[str]:
    """A line as a terminal shows it.

    Prose, asides and labelled lines are wrapped. The rest keep to one row, for grep to find.
    """
    text, margin = plain(line.text), "  " * line.depth
    if line.role == "heading":
        text = f"== {text} =="
    if not (line.hang or line.role == "prose" or (line.depth and line.tone == "aside")):
        return [margin + row for row in text.split("\n")]
    label, hanging = margin + text[: line.hang], margin + " " * line.hang
    paragraphs = text[line.hang :].split("\n")
    wrapped = [row for part in paragraphs for row in _wrapped(part, WIDTH - len(hanging))]
    return [((hanging if index else label) + row).rstrip() for index, row in enumerate(wrapped)]


def _wrapped(text: str, width: int) -> Iterator[str]:
    """Unlike textwrap this costs no import, and keeps a command in one piece, to be copied."""
    row, *words = _words(text)
    for word in words:
        if len(row) + len(word) < width:
            row += f" {word}"
        else:
            yield row
            row = word
    yield row


def _words(text: str) -> list[str]:
    words: list[str] = []
    paired = text.count("`") % 2 == 0
    for word in text.split(" "):
        if paired and words and words[-1].count("`") % 2:
            words[-1] += f" {word}"
        else:
            words.append(word)
    return words
