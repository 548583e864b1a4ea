"""Wording for random tables."""

from collections.abc import Iterator

from tablekeep.core.table_rolls import InnerRoll, TableRolled
from tablekeep.views.wording import Line, faces, with_fields, wording

_DEEPEST = 10


@wording
def table_rolled(event: TableRolled) -> Iterator[Line]:
    depth, total = min(event.depth, _DEEPEST), str(event.total)
    if event.modifier:
        total = f"{event.total - event.modifier}{event.modifier:+} = {total}"
    text = f"{event.name} [{total}]: {event.text}".rstrip(": ")
    yield Line(text=text + with_fields(event.fields), depth=depth)
    if event.rolls:
        yield Line(text="; ".join(map(_inner, event.rolls)), tone="aside", depth=depth + 1)


def _inner(roll: InnerRoll) -> str:
    total = "" if roll.dice == (roll.total,) else f" = {roll.total}"
    return f"{roll.of} {faces(roll.dice)}{total}{', rolled again' * roll.again}"
