"""The words for moving through the cycle."""

from tablekeep.views.wording import Line, Words, wording
from tablekeep.wicked.rules.cycle.steps import StepSkipped


@wording
def skipped(event: StepSkipped) -> Words:
    return Line(text=f"Skipped: {event.step}.", tone="aside")
