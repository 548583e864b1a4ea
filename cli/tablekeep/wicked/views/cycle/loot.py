"""The words for loot, and the haul as it stands."""

from collections.abc import Iterator, Mapping

from tablekeep.core.world import World
from tablekeep.views.report import Report
from tablekeep.views.wording import (
    Line,
    Words,
    advice,
    aside,
    counted,
    faces,
    listed,
    toned,
    under,
    wording,
)
from tablekeep.wicked.rules.cycle import loot
from tablekeep.wicked.rules.cycle.loot import ItemLooted, LootCounted, LootLeft, Overdid
from tablekeep.wicked.rules.cycle.state import CYCLE


class LootStatus(Report):
    """The loot that is yet to be rolled or shared out."""

    counted: Mapping[str, int]
    """The dice of the next loot roll, by where they came from."""
    apart: Mapping[str, int]
    """The dice, by source, of the separate roll after an invasion that calamity brought."""
    dice: tuple[int, ...]
    """The faces that have been rolled, and that nobody has taken."""
    worth: str
    """What those are worth, in words."""

    def show(self) -> Iterator[str | Line]:
        for sources, command in (self.counted, "roll"), (self.apart, "roll --apart"):
            if sources:
                yield f"{sum(sources.values())}d to roll:"
                yield from (under(f"{dice:+}d {why}") for why, dice in sources.items())
                yield advice("Roll it", f"wo loot {command}")
        if self.dice:
            yield f"To share out: {self.worth} {faces(self.dice)}."
            yield advice("Share it out", "wo loot take WHO DIE...", "wo loot deal")
        if not (self.counted or self.apart or self.dice):
            yield "No loot is waiting."
            yield advice("Raid for some, or add it", "wo loot add SOURCE")


def haul(world: World) -> LootStatus:
    cycle, worth = world.one(CYCLE), on_the_table(loot.left(world))
    dice = tuple(cycle.shares)
    return LootStatus(counted=cycle.loot, apart=cycle.loot_apart, dice=dice, worth=worth)


def on_the_table(left: LootLeft) -> str:
    shares = [
        (left.items, counted(left.items, "valuable item")),
        (left.gold, f"{left.gold} gold"),
        (left.revelry, f"{left.revelry} revelry"),
    ]
    return listed([text for number, text in shares if number])


@wording
def gained(event: LootCounted) -> Words:
    roll = "The invasion's own loot" if event.apart else "Loot"
    return f"{roll} {event.amount:+}d ({event.why}): {event.total}d to roll."


@wording
def left(event: LootLeft) -> Words:
    shares = on_the_table(event)
    return f"To share out: {shares}." if shares else "No loot is left to share out."


@wording
def item(event: ItemLooted) -> Words:
    kind = "powerful" if event.powerful else "valuable"
    what = f": {event.item}" if event.item else ", yet to be named"
    return toned(f"{event.name} takes a {kind} item{what}.", "good")


@wording
def overdid(event: Overdid) -> Iterator[str | Line]:
    revelry = f" ({event.revelry.lower()})" if event.revelry else ""
    yield toned(f"{event.name} overdoes it{revelry}, and cannot resist the upshot.", "bad")
    yield from (aside(f"- {option}").replace(hang=2) for option in event.options)
    yield advice("Settle it", f"wo suffer {event.character}")
