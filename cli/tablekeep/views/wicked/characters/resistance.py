"""The words for resisting."""

from collections.abc import Iterator

from tablekeep.views.wicked.characters.asides import aside
from tablekeep.views.wording import Line, counted, wording
from tablekeep.wicked.characters.resistance import ClockDisputed, Resisted
from tablekeep.wicked.pool import succeeded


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
        yield from aside(f"If the rest marks the sheet: wo suffer {event.victim} KIND")
    elif event.outcome == "mixed":
        yield Line(text=f"{victim} lives, but is out of the scene and may be maimed.", tone="mixed")


@wording
def disputed(event: ClockDisputed) -> list[Line]:
    return aside(
        f"{event.name} took {counted(event.ticks, 'tick')}. "
        f"To take one back: wo clock tick {event.clock} -1"
    )
