"""The words for consequences and harm."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, advice, aside, sentence, wording
from tablekeep.wicked.rules.characters.harm import (
    Bar,
    Bloodied,
    ConsequenceFaced,
    DeathLapsed,
    Died,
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
_BARS: dict[Bar, str] = {
    "ability": "{} forbids it",
    "house-rule": "a house rule forbids it",
    "full-stress": "the stress track is full",
}
_SETBACKS: dict[Setback | None, str] = {
    "reduced-effect": "has reduced effect",
    "worse-position": "is in a worse position",
    "complication": "meets a complication",
    "cost": "pays a cost that the player picks",
    None: "takes the consequence",
}


@wording
def exposed(event: ConsequenceFaced) -> Iterator[Line]:
    threat = THREATS[event.severity]
    if not event.character:
        yield Line(text=f"That means {threat}.", tone="bad")
        return
    who, rolls = event.character, not event.bar
    if event.shared and rolls:
        yield Line(text=f"{event.name} faces {threat} too.", tone="bad")
        yield advice(
            f"Resist{_barred(event)} or take it", f"wo resist {who} ACTION", f"wo suffer {who}"
        )
        return
    yield Line(text=f"{event.name} faces {threat}.", tone="bad")
    if event.bar:
        yield aside(f"No resistance roll: {_BARS[event.bar].format(event.barred_by)}.")
    else:
        yield advice(f"Resist it{_barred(event)}", f"wo resist {who} ACTION")
    if event.defences:
        yield advice("Block it", f"wo resist {who} --defence")
    kinds = "" if event.severity == "death" else " [shock|bloodied|complication|cost|...]"
    yield advice("Take it", f"wo suffer {who}{kinds}")
    if event.bloodied and event.severity != "death":
        yield advice(f"Being bloodied again is death{'; resist that with `--death`' * rolls}.")


def _barred(event: ConsequenceFaced) -> str:
    return f" (not with {event.barred_action})" if event.barred_action else ""


@wording
def death_lapsed(event: DeathLapsed) -> Iterator[Line]:
    yield Line(text=f"{event.name} faced death, and that was never settled.", tone="mixed")
    yield advice("If it still stands", f"wo suffer {event.character} death")


@wording
def suffered(event: Suffered) -> Line:
    detail = "shocked twice" if event.shocked_again else event.text
    return Line(text=sentence(f"{event.name} {_SETBACKS[event.setback]}", detail), tone="mixed")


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
def bloodied(event: Bloodied) -> Iterator[Line]:
    yield Line(text=sentence(f"{event.name} is bloodied", event.text), tone="bad")
    yield aside("Every attribute is shocked, and being bloodied again is death.")


@wording
def died(event: Died) -> Iterator[Line]:
    yield Line(text=sentence(f"{event.name} dies", event.why), tone="bad")
    if event.dark_hearts:
        knell = f"wo character knell {event.character} ACTION [--watching WHO]"
        yield advice("A last action is due", knell)
