"""One evening or one sheet as a single chat message.

Chats know only a little Markdown: no tables and no entities. What is too long loses first the
ends of its longest lines, and then lines from the middle of its longest part.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablekeep.views.pages import document as doc
from tablekeep.views.pages.markup import clean
from tablekeep.views.sheets.parts import Tracks
from tablekeep.views.wording import counted, dotted

LIMIT = 2000
_WIDTHS = (LIMIT, 400, 240, 160, 120, 90, 60)
_TITLE_WIDTH = 80
_MOST_ROWS = 100
_SPECIAL = re.compile(r"[\\`*_\[\]|~<>#]|^[-+]|:(?=//)")
_OPENS_A_LIST = re.compile(r"^\d+(?=[.)] )")


class ChatPart(NamedTuple):
    heading: str
    rows: list[doc.Fact]


def as_chat(document: doc.Document) -> str:
    """Of a story, only the latest evening."""
    blocks = [section.blocks[0] for section in document.sections if section.blocks]
    parts = [part for block in blocks for part in _parts(block)]
    titles = (part.heading for part in parts if not part.rows)
    head = [f"**{_text(dotted(document.title, *titles), 2 * _TITLE_WIDTH)}**"]
    head += [f"*{doc.GM_WARNING}*"] * document.gm
    for width in _WIDTHS:
        if _length(message := _message(head, parts, width, 0)) < LIMIT:
            return message
    return _thinned(head, parts)


def _thinned(head: list[str], parts: Sequence[ChatPart]) -> str:
    count = sum(len(part.rows) for part in parts)
    for left_out in range(1, count + 1):
        rows = max((part.rows for part in reversed(parts)), key=len)
        del rows[len(rows) // 2]
        if count - left_out <= _MOST_ROWS:
            message = _message(head, parts, _WIDTHS[-3], left_out)
            if _length(message) < LIMIT:
                break
    return message


def _message(head: list[str], parts: Sequence[ChatPart], width: int, left_out: int) -> str:
    lines = [*head]
    for heading, rows in parts:
        if rows:
            lines += ["", f"**{_text(heading, _TITLE_WIDTH)}**"] if heading else [""]
        for row in rows:
            label = f"**{_text(row.label, _TITLE_WIDTH)}:** " if row.label else ""
            lines.append(f"- {label}{_text(dotted(row.text, row.aside), width)}")
    return "\n".join(lines + ["", f"*{counted(left_out, 'line')} left out.*"] * bool(left_out))


def _parts(block: doc.Block) -> Iterator[ChatPart]:
    """A part with no rows is a title."""
    if isinstance(block, doc.Chapter):
        yield ChatPart(block.title, [])
        told = [each for each in block.episodes if each.text]
        for title, text in told or [doc.Episode("", ["Nothing has happened yet."])]:
            yield ChatPart(title, [doc.Fact("", line) for line in text])
    elif isinstance(block, doc.Panels):
        for panel in block.panels:
            yield ChatPart(dotted(panel.title, panel.subtitle, *panel.badges), [])
            if rows := [row for each in panel.blocks for row in _rows(each)]:
                yield ChatPart("", rows)


def _rows(block: doc.Block) -> Iterator[doc.Fact]:
    match block:
        case doc.Facts():
            yield from block.facts
        case doc.Paragraph():
            yield doc.Fact("", block.text)
        case doc.Columns():
            yield from (row for each in block.blocks for row in _rows(each))
        case Tracks():
            counts = (f"{meter.label} {meter.filled}/{meter.size}" for meter in block.meters)
            yield doc.Fact(dotted(block.title, block.badge), ", ".join(counts))


def _text(text: str, width: int) -> str:
    """On one line, and unable to format anything or to call anyone."""
    line = " ".join(clean(text).split())
    if len(line) > width:
        line = (line[:width].rpartition(" ")[0] or line[:width]).rstrip(",.;:") + "…"
    line = _OPENS_A_LIST.sub(r"\g<0>\\", _SPECIAL.sub(r"\\\g<0>", line))
    return line.replace("@", "@\N{ZERO WIDTH SPACE}")


def _length(message: str) -> int:
    """As the strictest chats count: an emoji is two."""
    return len(message.encode("utf-16-le")) // 2
