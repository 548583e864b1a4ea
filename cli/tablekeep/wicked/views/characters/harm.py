"""The words for consequences and harm."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, Words, advice, aside, sentence, toned, wording
from tablekeep.wicked.rules.characters import harm

THREATS: dict[harm.Severity, str] = {
    "annoying": "an annoying consequence",
    "frustrating": "a frustrating consequence",
    "devastating": "a devastating consequence",
    "death": "death",
}
_BARS: dict[harm.Bar, str] = {
    "ability": "{} forbids it",
    "house-rule": "a house rule forbids it",
    "full-stress": "the stress track is full",
}
_SETBACKS: dict[harm.Setback | None, str] = {
    "reduced-effect": "has reduced effect",
    "worse-position": "is in a worse position",
    "complication": "meets a complication",
    "cost": "pays a cost that the player picks",
    None: "takes the consequence",
}


@wording
def exposed(event: harm.ConsequenceFaced) -> Iterator[str | Line]:
    threat = THREATS[event.severity]
    if not event.character:
        yield toned(f"That means {threat}.", "bad")
        return
    who, rolls = event.character, not event.bar
    if event.shared and rolls:
        yield toned(f"{event.name} faces {threat} too.", "bad")
        yield advice(
            f"Resist{_barred(event)} or take it", f"wo resist {who} ACTION", f"wo suffer {who}"
        )
        return
    yield toned(f"{event.name} faces {threat}.", "bad")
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


def _barred(event: harm.ConsequenceFaced) -> str:
    return f" (not with {event.barred_action})" if event.barred_action else ""


@wording
def death_lapsed(event: harm.DeathLapsed) -> Iterator[str | Line]:
    yield toned(f"{event.name} faced death, and that was never settled.", "mixed")
    who = event.character
    yield advice("It stays due", f"wo resist {who} ACTION --death", f"wo suffer {who} death")


@wording
def suffered(event: harm.Suffered) -> Words:
    detail = "shocked twice" if event.shocked_again else event.text
    return toned(sentence(f"{event.name} {_SETBACKS[event.setback]}", detail), "mixed")


@wording
def shocked(event: harm.Shocked) -> Words:
    lasts = "until recovery" if event.until_recovery else "on its next roll"
    text = f"{event.name} takes shock to {event.attribute}: {event.dice:+}d {lasts}."
    return toned(text, "bad")


@wording
def shock_cleared(event: harm.ShockCleared) -> Words:
    mended = ", and is no longer bloodied" if event.mended else ""
    return f"{event.name} shakes off the shock to {event.attribute}{mended}."


@wording
def bloodied(event: harm.Bloodied) -> Iterator[str | Line]:
    yield toned(sentence(f"{event.name} is bloodied", event.text), "bad")
    yield aside("Every attribute is shocked, and being bloodied again is death.")


@wording
def died(event: harm.Died) -> Iterator[str | Line]:
    yield toned(sentence(f"{event.name} dies", str(event.why)), "bad")
    if event.dark_hearts:
        knell = f"wo character knell {event.character} ACTION [--watching WHO]"
        yield advice("A last action is due", knell)
