"""The state of downtime: the projects in hand, and who has an action left."""

from collections.abc import Iterator

from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.views.report import Report
from tablekeep.views.wording import Line, counted, under
from tablekeep.wicked.rules.characters.character import living
from tablekeep.wicked.rules.cycle import workers
from tablekeep.wicked.rules.cycle.projects import PROJECTS
from tablekeep.wicked.rules.cycle.workers import IMPS, Spare, Worker
from tablekeep.wicked.rules.dungeon.minions import serving
from tablekeep.wicked.views.cycle.gauges import Gauge, gauge

ANY = "any"


class Idle(Record):
    """Someone who has downtime actions left in this cycle."""

    worker: str
    """The id of the character or the minion pack, or `imps`."""
    name: str
    """Their name."""
    actions: tuple[str, ...]
    """What each action can be used for: `any`, or the activities that it is limited to."""

    def __str__(self) -> str:
        free = self.actions.count(ANY)
        terms = [f"{free} actions"] if free > 1 else []
        terms += [f"{'+1' if free else 'only'} to {each}" for each in self.actions if each != ANY]
        return f"{self.name} ({', '.join(terms)})" if terms else self.name


class Downtime(Report):
    """The projects in hand, and what is left to spend on them in this cycle."""

    projects: tuple[Gauge, ...]
    """The unfinished projects."""
    workers: tuple[Idle, ...]
    """Who has a downtime action left."""
    ticks: tuple[Spare, ...]
    """The ticks that rooms and abilities have yet to give."""

    def show(self) -> Iterator[str | Line]:
        yield "Projects:" if self.projects else "No project is in hand."
        yield from (under(str(project)) for project in self.projects)
        yield "Actions left:" if self.workers else "Every downtime action has been used."
        yield from (under(str(idle)) for idle in self.workers)
        for spare in self.ticks:
            limit = f" to {' or '.join(spare.activities)}" if spare.activities else ""
            yield f"{spare.name} has {counted(spare.ticks, 'free tick')}{limit}."


def projects(world: World, *, players: bool) -> tuple[Gauge, ...]:
    return tuple(
        gauge(project, f"{project.activity}, tier {project.tier}")
        for project in world[PROJECTS]
        if not (players and project.secret)
    )


def idle(world: World, among: list[Worker]) -> tuple[Idle, ...]:
    return tuple(
        Idle(
            worker=worker.id if worker else IMPS,
            name=worker.name if worker else "Imps",
            actions=tuple("/".join(slot) or ANY for slot in reversed(slots)),
        )
        for worker in among
        if (slots := workers.slots_left(world, worker))
    )


def downtime(world: World, *, players: bool) -> Downtime:
    return Downtime(
        projects=projects(world, players=players),
        workers=idle(world, [*living(world), *serving(world), None]),
        ticks=tuple(workers.spare_ticks(world)),
    )
