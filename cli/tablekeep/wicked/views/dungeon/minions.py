"""The words for morale."""

from tablekeep.views.wording import Line, Words, wording
from tablekeep.wicked.rules.dungeon.minions import MoraleChanged


@wording
def morale(event: MoraleChanged) -> Words:
    if not event.amount:
        return Line(text=f"{event.name}: morale stays at {event.total}.", tone="aside")
    why = f" ({event.why})" if event.why else ""
    text = f"{event.name}: {event.amount:+} morale{why}, now {event.total}."
    return Line(text=text, tone="good" if event.amount > 0 else "plain")
