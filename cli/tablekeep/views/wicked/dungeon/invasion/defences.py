"""The words for defences at work."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, Words, wording
from tablekeep.wicked.dungeon.invasion.defences import DefenceRolled, PrisonFound, Skipped


@wording
def rolled(event: DefenceRolled) -> Words:
    return f"{event.name}: {event.text}"


@wording
def prison(event: PrisonFound) -> Iterator[str | Line]:
    yield "The GM says from that whether the prisoners get out, and join the invaders."
    if event.outcome in ("failure", "mixed"):
        yield Line(text="If so: `wo dungeon remove NAME`, `wo party add`.", tone="aside")


@wording
def skipped(event: Skipped) -> Words:
    return f"{event.name} is passed over."
