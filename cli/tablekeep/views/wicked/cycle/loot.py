"""The words for loot."""

from collections.abc import Iterator

from tablekeep.views.wicked.characters.asides import aside
from tablekeep.views.wording import Line, Words, counted, listed, wording
from tablekeep.wicked.cycle.loot import ItemLooted, LootCounted, LootLeft, Overdid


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
    return Line(text=f"{event.name} takes a {kind} item: {event.item}.", tone="good")


@wording
def overdid(event: Overdid) -> Iterator[str | Line]:
    revelry = f" with {event.revelry.lower()}" if event.revelry else ""
    yield Line(text=f"{event.name} overdoes it{revelry}, and cannot resist the upshot.", tone="bad")
    yield from (line for option in event.options for line in aside(f"- {option}"))
    yield from aside(f"Settle it with `wo suffer {event.character}`.")
