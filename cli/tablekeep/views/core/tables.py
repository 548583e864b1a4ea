"""Wording for random tables."""

from tablekeep.core.tables import TableRolled
from tablekeep.views.wording import Line, wording


@wording
def table_rolled(event: TableRolled) -> Line:
    text = f"{event.name} [{event.total}]: {event.text}".rstrip(": ")
    return Line(text=text, depth=min(event.depth, 10))
