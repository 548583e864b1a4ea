"""The words for resisting."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, advice, counted, wording
from tablekeep.wicked.rules.characters.resistance import ClockDisputed, Resisted
from tablekeep.wicked.rules.pool import succeeded


@wording
def resisted(event: Resisted) -> Iterator[str | Line]:
    victim = event.victim_name
    if event.defence:
        yield f"{event.name} spends a defence ({event.defence}), with no roll and no stress."
    if succeeded(event.outcome):
        threat = "death" if event.death else "the consequence"
        yield Line(text=f"{victim} avoids {threat} altogether.", tone="good")
    elif not event.death:
        yield Line(text=f"{victim} avoids part of the consequence.", tone="mixed")
        yield advice("If the rest marks the sheet", f"wo suffer {event.victim} KIND")
    elif event.outcome == "mixed":
        yield Line(text=f"{victim} lives, but is out of the scene and may be maimed.", tone="mixed")


@wording
def disputed(event: ClockDisputed) -> Line:
    took = f"{event.name} took {counted(event.ticks, 'tick')}"
    return advice(f"{took}. Take one back", f"wo clock tick {event.clock} -1")
