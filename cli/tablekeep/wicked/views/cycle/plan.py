"""The words for the master plan."""

from collections.abc import Iterator

from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.views.report import Report
from tablekeep.views.wording import (
    Line,
    advice,
    aside,
    counted,
    toned,
    under,
    worded,
    wording,
)
from tablekeep.wicked.rules.cycle.plan import PLAN, PlanAchieved, PlanAdvanced, PlanLaid
from tablekeep.wicked.views.notes import notes_text


class PlanStep(Record):
    """A step of the master plan."""

    text: str
    """What is to be done."""
    done: bool
    """Whether it has been."""


class MasterPlan(Report):
    """The master plan, and how far it has come."""

    goal: str = ""
    """The final goal; empty if there is no plan to show."""
    steps: tuple[PlanStep, ...] = ()
    """The steps that lead to it."""
    achieved: bool = False
    """Whether the final goal has been reached."""
    notes: str | None = None
    """The GM's notes. Left out for players."""

    def show(self) -> Iterator[str | Line]:
        if not self.goal:
            yield "No master plan yet."
            yield advice("Lay one", "wo plan new GOAL --step TEXT")
            return
        yield f"Master plan: {self.goal}{' (achieved)' if self.achieved else ''}"
        for number, step in enumerate(self.steps, 1):
            text = f"[{'x' if step.done else ' '}] {number}. {step.text}"
            yield under(text, "good" if step.done else "plain")
        yield aside(f"GM's notes: {self.notes}" if self.notes else "")


def master_plan(world: World, *, players: bool) -> MasterPlan:
    plan = world.one(PLAN)
    if players and plan.secret:
        return MasterPlan()
    steps = tuple(
        PlanStep(text=text, done=number in plan.done) for number, text in enumerate(plan.steps, 1)
    )
    notes = notes_text(plan.notes, players=players)
    return MasterPlan(goal=plan.goal, steps=steps, achieved=plan.achieved, notes=notes)


worded(PlanAchieved, lambda e: toned(f"The master plan is achieved: {e.goal}", "great"))


@wording
def laid(event: PlanLaid) -> Iterator[str | Line]:
    yield f"Master plan: {event.goal}"
    yield from (under(f"{number}. {text}") for number, text in enumerate(event.steps, 1))


@wording
def advanced(event: PlanAdvanced) -> Iterator[str | Line]:
    yield toned(f"Step {event.step} of the master plan is done: {event.text}", "good")
    left = f"{counted(event.left, 'step')} to go." if event.left else "Only the final goal is left."
    yield aside(left)
