"""The words for what befalls minions."""

from tablekeep.views.wording import Line, Tone, Words, wording
from tablekeep.wicked.rules.dungeon.orders import Condition, ConditionChanged, UpgradeUsed

_CONDITIONS: dict[Condition, tuple[str, Tone]] = {
    "fit": ("back at full strength", "good"),
    "bloodied": ("bloodied until recovery", "bad"),
    "destroyed": ("wiped out", "bad"),
}


@wording
def condition(event: ConditionChanged) -> Words:
    text, tone = _CONDITIONS[event.condition]
    return Line(text=f"{event.name}: {text}.", tone=tone)


@wording
def used(event: UpgradeUsed) -> Words:
    return f"{event.name}: used {event.upgrade_name}, {event.left} left this cycle."
