"""The state of downtime: the projects in hand, and who has an action left."""

from collections.abc import Iterator

from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.views.report import Report
from tablekeep.views.wording import Line, counted, under
from tablekeep.wicked.rules.characters.character import active_characters
from tablekeep.wicked.rules.cycle import workers
from tablekeep.wicked.rules.cycle.projects import PROJECTS
from tablekeep.wicked.rules.cycle.workers import IMPS, FreeTicks, Worker
from tablekeep.wicked.rules.dungeon.minions import active_packs
from tablekeep.wicked.views.cycle.clock_lists import ClockRow

ANY = "any"


class AvailableWorker(Record):
    """Someone who has downtime actions left in this cycle."""

    worker: str
    """The id of the character or the minion pack, or `imps`."""
    name: str
    """The worker's name."""
    actions: tuple[str, ...]
    """What each action can be used for: `any`, or the activities that it is limited to."""

    def __str__(self) -> str:
        free = self.actions.count(ANY)
        terms = [f"{free} actions"] if free > 1 else []
        terms += [f"{'+1' if free else 'only'} to {each}" for each in self.actions if each != ANY]
        return f"{self.name} ({', '.join(terms)})" if terms else self.name


class Downtime(Report):
    """The projects in hand, and what is left to spend on them in this cycle."""

    projects: tuple[ClockRow, ...]
    """The unfinished projects."""
    workers: tuple[AvailableWorker, ...]
    """Who has a downtime action left."""
    ticks: tuple[FreeTicks, ...]
    """The ticks that rooms and abilities have yet to give."""

    def show(self) -> Iterator[str | Line]:
        yield "Projects:" if self.projects else "No project is in hand."
        yield from (under(str(project)) for project in self.projects)
        yield "Actions left:" if self.workers else "Every downtime action has been used."
        yield from (under(str(worker)) for worker in self.workers)
        for spare in self.ticks:
            limit = f" to {' or '.join(spare.activities)}" if spare.activities else ""
            yield f"{spare.name} has {counted(spare.ticks, 'free tick')}{limit}."


def project_rows(world: World, *, players: bool) -> tuple[ClockRow, ...]:
    return tuple(
        ClockRow.copied_from(project, about=f"{project.activity}, tier {project.tier}")
        for project in world[PROJECTS]
        if not (players and project.secret)
    )


def available_workers(world: World, among: list[Worker]) -> tuple[AvailableWorker, ...]:
    return tuple(
        AvailableWorker(
            worker=worker.id if worker else IMPS,
            name=worker.name if worker else "Imps",
            actions=tuple("/".join(slot) or ANY for slot in reversed(slots)),
        )
        for worker in among
        if (slots := workers.slots_left(world, worker))
    )


def downtime_status(world: World, *, players: bool) -> Downtime:
    return Downtime(
        projects=project_rows(world, players=players),
        workers=available_workers(world, [*active_characters(world), *active_packs(world), None]),
        ticks=tuple(workers.free_ticks(world)),
    )
