"""Wording for random tables."""

from tablekeep.core.tables import TableRolled
from tablekeep.views.wording import wording


@wording
def table_rolled(event: TableRolled) -> str:
    return f"{'  ' * min(event.depth, 10)}{event.name} [{event.total}]: {event.text}".rstrip(": ")
