"""What the screens that rich draws have in common: rows under labels, and plain columns."""

from collections.abc import Iterable

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from tablekeep.views.rows import COLOURS, rows
from tablekeep.views.wording import Line


def labelled(pairs: Iterable[tuple[str, RenderableType]]) -> Table:
    """A column of labels, with text that wraps beside it."""
    pairs = list(pairs)
    widest = max((cell_len(label) for label, _ in pairs), default=0)
    # Fixed widths spare rich from measuring every cell, which is most of a table's cost.
    table = Table.grid(expand=True)
    table.add_column(style="dim", no_wrap=True, width=min(widest, 20) + 2)
    table.add_column(overflow="fold", ratio=1, width=1)
    for label, value in pairs:
        table.add_row(label, value)
    return table


def columns(*headings: str, numbers: Iterable[str] = ()) -> Table:
    """A table without lines, with the columns of `numbers` set to the right."""
    table = Table(box=None, padding=(0, 2, 0, 0), pad_edge=False, header_style="dim")
    for heading in headings:
        table.add_column(
            heading, justify="right" if heading in numbers else "left", overflow="fold"
        )
    return table


def spaced(sections: Iterable[Iterable[RenderableType]]) -> Group:
    """The sections that have anything in them, with an empty row between one and the next."""
    parts = [part for section in map(list, sections) if section for part in ("", *section)]
    return Group(*parts[1:])


def as_text(shown: Iterable[Line]) -> Text:
    """Lines as the terminal would print them, to go among what rich draws."""
    styles = {**COLOURS, "aside": "dim"}
    texts = (Text(row, styles.get(line.tone, "")) for line in shown for row in rows(line))
    return joined(texts, "\n")


def joined(parts: Iterable[Text | str], separator: str = ", ") -> Text:
    return Text(separator).join(Text(part) if isinstance(part, str) else part for part in parts)
