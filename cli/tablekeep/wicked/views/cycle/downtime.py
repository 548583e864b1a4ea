"""The words for downtime actions."""

from tablekeep.views.wording import Line, Words, advice, wording
from tablekeep.wicked.rules.cycle.downtime import ActionKept, RiskedIt, RiskOffered


@wording
def risked(event: RiskedIt) -> Words:
    return f"Risking it: the first roll on {event.name} no longer counts."


@wording
def offered(event: RiskOffered) -> Words:
    return advice("Or risk a reroll", f"wo downtime risk {event.project}")


@wording
def kept(event: ActionKept) -> Words:
    return Line(text=f"{event.why}: the downtime action is not used up.", tone="good")
