"""The master plan: some steps and a final goal, ticked off as the GM judges (W29)."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from tablekeep.core.errors import AlreadyExists, Candidate, Flaw, NotFound, Refusal
from tablekeep.core.events import Event, Subject
from tablekeep.core.names import fold, suggestion
from tablekeep.core.record import Between, Record, State, fresh
from tablekeep.core.world import Kind, Merging, World


class PlanRules(Record):
    """The shape of a master plan (W29)."""

    steps: Annotated[int, Between(1)]
    """The most steps that lead to the final goal."""


class Plan(State):
    """The dungeon's master plan."""

    goal: str = ""
    """The final goal."""
    steps: list[str] = fresh(list)
    """The steps that lead to it, in order."""
    done: list[Annotated[int, Between(1)]] = fresh(list)
    """The numbers of the steps that are done, counting from 1."""
    achieved: bool = False
    """Whether the final goal has been reached."""
    secret: bool = False
    """Whether it is hidden from the players."""
    notes: object = None
    """Your own notes. Never shown to players."""

    @property
    def subject(self) -> Subject:
        return Subject("plan", self.goal, self.secret)

    @property
    def left(self) -> list[int]:
        return [number for number in range(1, len(self.steps) + 1) if number not in self.done]


class PlanLaid(Event, tag="plan_laid", public=True):
    """The master plan was written down or changed."""

    goal: str
    """The final goal."""
    steps: tuple[str, ...]
    """The steps that lead to it."""


class PlanAdvanced(Event, tag="plan_advanced", public=True):
    """A step of the master plan was done."""

    step: int
    """The step's number."""
    text: str
    """What it was."""
    left: int
    """How many steps are still to do."""


class PlanAchieved(Event, tag="plan_achieved", public=True):
    """The master plan's final goal was reached."""

    goal: str
    """The final goal."""


def _check(plan: Plan, world: World) -> Iterator[Flaw]:
    most = world.one(PLAN_RULES).steps
    if len(plan.steps) > most:
        yield Flaw(("steps",), f"a master plan has at most {most} steps (rules.plan.steps)")
    for index, number in enumerate(plan.done):
        if number > len(plan.steps):
            yield Flaw(("done", index), f"the plan has no step {number}")


PLAN_RULES = Kind("rules", "plan", PlanRules)
PLAN = Kind("file", "plan", Plan, "master plan", _check, Merging(sets=("steps", "done")))


def lay(world: World, goal: str, steps: Sequence[str], *, replace: bool = False) -> PlanLaid:
    plan = world.one(PLAN)
    if plan.goal and not replace:
        raise AlreadyExists(
            f"There is already a master plan: {plan.goal}.",
            "Add --replace to start over, or --if-missing to keep it.",
        )
    _fit(world, len(steps))
    plan.goal, plan.steps, plan.done, plan.achieved = goal, list(steps), [], False
    return _laid(plan)


def write_step(world: World, text: str, number: int | None = None) -> PlanLaid:
    """Add a step at the end, or reword step `number`."""
    plan = _laid_plan(world)
    if number is None or number == len(plan.steps) + 1:
        _fit(world, len(plan.steps) + 1)
        plan.steps.append(text)
    else:
        plan.steps[_number(plan, str(number)) - 1] = text
    return _laid(plan)


def advance(world: World, step: str | None = None) -> PlanAdvanced:
    """Tick off a step, named by its number or its words; by default the first one left."""
    plan = _laid_plan(world)
    if not plan.left:
        raise Refusal(
            "The master plan has no step left to do.",
            "Add one with `wo plan step TEXT`, or reach the final goal with `wo plan achieve`.",
        )
    number = _number(plan, step) if step else plan.left[0]
    if number in plan.done:
        raise Refusal(f"Step {number} is done already.", f"The next is step {plan.left[0]}.")
    plan.done = sorted([*plan.done, number])
    text = plan.steps[number - 1]
    return PlanAdvanced(step=number, text=text, left=len(plan.left), subjects=(plan.subject,))


def achieve(world: World, *, force: bool = False) -> PlanAchieved:
    plan = _laid_plan(world)
    if plan.achieved:
        raise Refusal(
            "The master plan has been achieved already.",
            "Start another with `wo plan new GOAL --replace`.",
        )
    if plan.left and not force:
        raise Refusal(
            f"Step {plan.left[0]} of the master plan is not done.",
            "Tick it off with `wo plan done`, or add --force.",
        )
    plan.achieved = True
    return PlanAchieved(goal=plan.goal, subjects=(plan.subject,))


def _laid_plan(world: World) -> Plan:
    plan = world.one(PLAN)
    if not plan.goal:
        raise NotFound("There is no master plan yet.", "Lay one with `wo plan new GOAL`.")
    return plan


def _laid(plan: Plan) -> PlanLaid:
    return PlanLaid(goal=plan.goal, steps=tuple(plan.steps), subjects=(plan.subject,))


def _fit(world: World, steps: int) -> None:
    most = world.one(PLAN_RULES).steps
    if steps > most:
        raise Refusal(
            f"A master plan has at most {most} steps (W29).",
            "Fold two into one, or raise rules.plan.steps in campaign.yaml.",
        )


def _number(plan: Plan, step: str) -> int:
    for number, text in enumerate(plan.steps, 1):
        if fold(step) in (str(number), fold(text)):
            return number
    numbers = [str(number) for number in range(1, len(plan.steps) + 1)]
    raise NotFound(
        f"The master plan has no step {step}.",
        suggestion(step, numbers if step.isdigit() else plan.steps),
    ).among(step, map(Candidate, numbers, zip(plan.steps)))
