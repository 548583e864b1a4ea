"""The words for defences at work."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, Words, advice, wording
from tablekeep.wicked.rules.dungeon.invasion.defences import (
    DefenceRolled,
    DefenceSkipped,
    PrisonFound,
)


@wording
def rolled(event: DefenceRolled) -> Words:
    return f"{event.name}: {event.text}"


@wording
def prison(event: PrisonFound) -> Iterator[str | Line]:
    yield "The GM says whether the prisoners get out and join the invaders."
    if event.outcome in ("failure", "mixed"):
        yield advice("If so, free each", "wo dungeon remove NAME")
        yield advice("Then enlist them", "wo party add")


@wording
def skipped(event: DefenceSkipped) -> Words:
    return f"{event.name} is passed over."
