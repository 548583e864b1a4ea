"""A labelled line of a sheet, wrapped to the screen."""

from tablekeep.views.wording import Line


def field(label: str, text: str | None, indent: int = 2) -> list[Line]:
    from textwrap import wrap

    first = f"{' ' * indent}{label:10} "
    rows = wrap(text or "", 80, initial_indent=first, subsequent_indent=" " * len(first))
    return [Line(text=row) for row in rows]
