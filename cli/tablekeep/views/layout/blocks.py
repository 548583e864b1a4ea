"""Drawings made of others: one under another, indented, or in a box."""

from collections.abc import Iterable

from tablekeep.views.layout.text import Canvas, Drawing, Text, joined
from tablekeep.views.rows import COLOURS, WIDTH, rows
from tablekeep.views.wording import Line


class Stacked(Drawing):
    def __init__(self, *parts: Drawing | str, indent: int = 0) -> None:
        self.parts = [Text(part) if isinstance(part, str) else part for part in parts]
        self.indent = indent

    def rows(self, canvas: Canvas) -> list[Text]:
        inside, margin = canvas.replace(width=canvas.width - self.indent), Text(" " * self.indent)
        drawn = [row for part in self.parts for row in part.rows(inside)]
        return [Text.assemble(margin, row) for row in drawn] if margin else drawn


class Divider(Drawing):
    """A line across the canvas, after the title if it has one."""

    def __init__(self, title: Text | None = None) -> None:
        self.title = title

    def rows(self, canvas: Canvas) -> list[Text]:
        lead = Text()
        if self.title:
            lead = Text.assemble(_in_one_row(self.title).cut(canvas.width - 2, "…"), " ")
        return [Text.assemble(lead, ("─" * (canvas.width - lead.width), "dim"))]


class Framed(Drawing):
    """A box, with a title in its top edge and a footer in its bottom one."""

    def __init__(self, content: Drawing, title: Text, footer: Text) -> None:
        self.content, self.title, self.footer = content, title, footer

    def rows(self, canvas: Canvas) -> list[Text]:
        room = min(canvas.width, WIDTH) - 4
        title, footer = (
            text and Text.assemble(" ", _in_one_row(text), " ").cut(room)
            for text in (self.title, self.footer)
        )
        inside = self.content.rows(canvas.replace(width=room))
        return [
            Text.assemble("╭─", title, "─" * (room - title.width), "─╮"),
            *(Text.assemble("│ ", row.padded(room), " │") for row in inside),
            Text.assemble("╰─", "─" * (room - footer.width), footer, "─╯"),
        ]


def _in_one_row(text: Text) -> Text:
    return joined(text.lines(), " ")


def spaced(sections: Iterable[Iterable[Drawing | str]]) -> Stacked:
    """The sections that have anything in them, with an empty row between one and the next."""
    parts = [part for section in map(list, sections) if section for part in ("", *section)]
    return Stacked(*parts[1:])


def as_text(shown: Iterable[Line]) -> Text:
    """Lines as the terminal would print them, to go among what is drawn."""
    styles = {**COLOURS, "aside": "dim"}
    texts = (Text(row, styles.get(line.tone, "")) for line in shown for row in rows(line))
    return joined(texts, "\n")
