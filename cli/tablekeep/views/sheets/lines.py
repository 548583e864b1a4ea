"""A sheet as plain lines, which can go among a command's other words."""

from collections.abc import Iterator

from tablekeep.views.sheets.parts import Fields, Listing, Sheet, unstyled
from tablekeep.views.wording import Line, aligned, dotted, field, toned, under


def as_lines(sheet: Sheet) -> Iterator[Line]:
    yield toned(dotted(sheet.title, sheet.subtitle, *sheet.badges), "great")
    for part in sheet.parts:
        if isinstance(part, Listing):
            for row, text in zip(part.rows, aligned([row.cells for row in part.rows]), strict=True):
                yield under(text, "aside" if row.faint else "plain")
                yield from (line.replace(tone="aside", depth=2) for line in _fields(row.details))
        else:
            assert isinstance(part, Fields), f"lines have no form for {type(part).__name__}"
            yield from _fields(part)


def _fields(part: Fields) -> Iterator[Line]:
    return (field(each.label, unstyled(words)) for each, words in part.filled())
