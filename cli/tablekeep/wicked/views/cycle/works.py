"""The words for beginning and finishing downtime projects."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, Words, aside, counted, under, wording
from tablekeep.wicked.rules.cycle.works import ProjectBegun, ProjectFinished, ProjectRemoved


@wording
def begun(event: ProjectBegun) -> Iterator[str | Line]:
    length = "a single roll" if event.size == 1 else f"a clock of {event.size}"
    yield f"New project: {event.activity.lower()} {event.name} (tier {event.tier}, {length})."
    if event.requirements:
        yield under(f"It has {counted(event.requirements, 'special requirement')}.")


@wording
def finished(event: ProjectFinished) -> Iterator[str | Line]:
    yield Line(text=f"Finished: {event.activity.lower()} {event.name}.", tone="good")
    yield from map(aside, event.notes)


@wording
def removed(event: ProjectRemoved) -> Words:
    return f"Removed the project {event.name}, at {event.filled}/{event.size}."
