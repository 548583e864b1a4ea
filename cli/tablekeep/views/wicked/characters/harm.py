"""The words for consequences and harm."""

from collections.abc import Iterator

from tablekeep.views.wicked.characters.asides import aside
from tablekeep.views.wording import Line, counted, wording
from tablekeep.wicked.characters.harm import (
    Bloodied,
    Died,
    Exposed,
    Setback,
    Severity,
    ShockCleared,
    Shocked,
    Suffered,
)

THREATS: dict[Severity, str] = {
    "annoying": "an annoying consequence",
    "frustrating": "a frustrating consequence",
    "devastating": "a devastating consequence",
    "death": "death",
}
_SETBACKS: dict[Setback | None, str] = {
    "reduced-effect": "has reduced effect",
    "worse-position": "is in a worse position",
    "complication": "meets a complication",
    "cost": "pays a cost that the player picks",
    None: "takes the consequence",
}


@wording
def exposed(event: Exposed) -> Iterator[Line]:
    threat = THREATS[event.severity]
    if not event.character:
        yield Line(text=f"That means {threat}.", tone="bad")
        return
    yield Line(text=f"{event.name} faces {threat}.", tone="bad")
    if event.unresistable:
        yield from aside(f"No resistance roll: {event.unresistable}.")
    else:
        barred = f" (not {event.barred_action})" if event.barred_action else ""
        yield from aside(f"Resist it: wo resist {event.character} ACTION{barred}")
    if event.defences:
        yield from aside(
            f"Block it:  wo resist {event.character} --defence {'|'.join(event.defences)}"
        )
    kinds = "" if event.severity == "death" else " [shock|bloodied|complication|cost|...]"
    yield from aside(f"Take it:   wo suffer {event.character}{kinds}")
    if event.bloodied and event.severity != "death":
        resist = "" if event.unresistable else "; resist that with --death"
        yield from aside(f"Being bloodied again is death{resist}.")


@wording
def suffered(event: Suffered) -> Line:
    text = f"{event.name} {_SETBACKS[event.setback]}{event.text and ': '}{event.text.rstrip('.')}."
    return Line(text=text, tone="mixed")


@wording
def shocked(event: Shocked) -> Line:
    lasts = "until recovery" if event.until_recovery else "on its next roll"
    text = f"{event.name} takes shock to {event.attribute}: {event.dice:+}d {lasts}."
    return Line(text=text, tone="bad")


@wording
def shock_cleared(event: ShockCleared) -> str:
    mended = ", and is no longer bloodied" if event.mended else ""
    return f"{event.name} shakes off the shock to {event.attribute}{mended}."


@wording
def bloodied(event: Bloodied) -> Line:
    text = f"{event.name} is bloodied: every attribute is shocked, and once more means death."
    return Line(text=text, tone="bad")


@wording
def died(event: Died) -> Iterator[Line]:
    yield Line(text=f"{event.name} dies{event.why and ': '}{event.why.rstrip('.')}.", tone="bad")
    if event.dark_hearts:
        yield from aside(
            f"With {counted(event.dark_hearts, 'dark heart')}, one last action is due:"
        )
        yield from aside(f"wo character knell {event.character} ACTION [--watching WHO]")
