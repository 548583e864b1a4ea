"""The words for what characters do apart from a plain roll."""

from collections.abc import Iterator

from tablekeep.views.wording import (
    Line,
    Words,
    advice,
    aside,
    counted,
    listed,
    sentence,
    toned,
    worded,
    wording,
)
from tablekeep.wicked.rules.characters import (
    advances,
    attendance,
    belongings,
    creation,
    drives,
    resistance,
    using,
)
from tablekeep.wicked.rules.pool import succeeded
from tablekeep.wicked.views.labels import open_keys

worded(advances.Mastered, lambda e: toned(f"{e.name} masters the path of {e.path_name}.", "good"))
worded(attendance.SatOut, lambda e: f"{e.name} sits out.")
worded(attendance.CameBack, lambda e: f"{e.name} is back.")
worded(drives.KnellRolled, lambda e: f"{e.name} spends their last breath on a death knell.")


@wording
def character_added(event: creation.CharacterAdded) -> Iterator[str | Line]:
    what = " ".join(filter(None, (event.race, event.calling))).lower()
    yield f"{event.name} the {what} joins the dungeon{', in secret' * event.secret}."
    if event.open:
        yield aside(f"Still to choose: {open_keys(event.open)}.")
    yield advice("See the sheet", f"wo character show {event.character}")


@wording
def character_removed(event: creation.CharacterRemoved) -> Iterator[str | Line]:
    yield f"Removed {event.name}'s sheet."
    yield advice("Bring it back", "wo undo")


@wording
def learned(event: advances.Learned) -> Words:
    return [toned(f"{event.name} learns {event.ability_name}.", "good"), aside(event.text)]


@wording
def produced(event: belongings.Produced) -> Words:
    left = counted(event.slots_left, "slot")
    return f"{event.name} produces {event.item} from supply ({left} left)."


@wording
def item_changed(event: belongings.ItemChanged) -> Words:
    if event.gained:
        return f"{event.name} adds {event.item} to their {event.place}."
    return f"{event.name} loses {event.item} from their {event.place}."


@wording
def compelled(event: drives.Compelled) -> Iterator[str | Line]:
    impulse = f"their dark impulse{f' ({event.impulse})' if event.impulse else ''}"
    if event.answer:
        yield f"{event.name} {'follows' if event.answer == 'follow' else 'holds back'} {impulse}."
        return
    yield f"{event.name} feels the pull of {impulse}."
    yield aside(event.text)
    yield advice("Follow it, for a dark heart", f"wo compel {event.character} follow")
    yield advice("Hold it back, for stress", f"wo compel {event.character} resist")


@wording
def flashed_back(event: drives.FlashedBack) -> Iterator[str | Line]:
    yield sentence(f"{event.name} flashes back", event.text)
    if event.suits:
        yield aside(f"It must suit the calling: {event.suits}.")
    yield aside("It reaches no further back than the last recovery.")
    if event.downtime:
        yield toned(f"It is a downtime action, so {event.name} also pays a cost.", "mixed")
        yield advice("Roll it", f"wo downtime {event.character} ACTIVITY NAME --extra")
    else:
        yield advice("Roll once or twice", f"wo roll {event.character} ACTION --flashback")


@wording
def resisted(event: resistance.Resisted) -> Iterator[str | Line]:
    victim = event.victim_name
    if event.defence:
        yield f"{event.name} spends a defence ({event.defence}), with no roll and no stress."
    if succeeded(event.outcome):
        threat = "death" if event.death else "the consequence"
        yield toned(f"{victim} avoids {threat} altogether.", "good")
    elif not event.death:
        yield toned(f"{victim} avoids part of the consequence.", "mixed")
        yield advice("If the rest marks the sheet", f"wo suffer {event.victim} KIND")
    elif event.outcome == "mixed":
        yield toned(f"{victim} lives, but is out of the scene and may be maimed.", "mixed")


@wording
def clock_disputed(event: resistance.ClockDisputed) -> Words:
    took = f"{event.name} took {counted(event.ticks, 'tick')}"
    return advice(f"{took}. Take one back", f"wo clock tick {event.clock} -1")


@wording
def spell_cast(event: using.SpellCast) -> Words:
    return (
        f"{event.name} casts a tier {event.tier} spell{f' of {event.path}' if event.path else ''}."
    )


@wording
def struggled(event: drives.Struggled) -> Words:
    leaders = listed(event.leaders)
    if event.winner:
        return toned(f"{leaders} prevails, and tells how.", "good")
    again = (
        "and roll different actions" if event.goes_on else "so struggle again with other actions"
    )
    return toned(f"{leaders} tie, {again}.", "mixed")
