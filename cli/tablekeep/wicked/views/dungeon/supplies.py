"""Shared and steady supply, in words and as a list."""

from collections.abc import Iterator

from tablekeep.core.world import World
from tablekeep.views.report import Report
from tablekeep.views.wording import Line, advice, aside, counted, toned, worded
from tablekeep.wicked.rules.dungeon import supplies
from tablekeep.wicked.rules.dungeon.state import DUNGEON


def _stock(supply: supplies.OfSupply) -> str:
    if supply.left is None:
        return f"{supply.name}: steady"
    return f"{supply.name}: {counted(supply.left, 'draw') + ' left' if supply.left else 'run out'}"


worded(supplies.SupplyStocked, lambda e: toned(f"New shared supply. {_stock(e)}.", "good"))
worded(supplies.SupplyDrawn, lambda e: aside(f"{_stock(e)}."))
worded(supplies.SupplyRemoved, lambda e: f"Removed the shared supply of {e.name}.")


class SupplyRow(supplies.OfSupply):
    """A shared or a steady supply."""

    source: str | None = None
    """The name of the room or the ability that gives it."""
    owner: str | None = None
    """The name of the one character who can draw it."""


class SupplyList(Report):
    """What can be drawn as supply, besides the characters' own lists."""

    supply: tuple[SupplyRow, ...]
    """Each supply."""

    def show(self) -> Iterator[str | Line]:
        given: dict[str, list[str]] = {}
        for row in self.supply:
            if row.source:
                whose = f"{row.owner}'s " if row.owner else ""
                given.setdefault(f"{whose}{row.source}", []).append(row.name)
            else:
                yield _stock(row)
        for source, items in given.items():
            yield Line(text=f"{source}, steady: {', '.join(items)}", hang=2)
        if self.supply:
            yield advice("Draw one, for a supply slot", "wo use WHO ITEM")
        else:
            yield from ("No shared supply yet.", advice("Lay one in", "wo supply new NAME"))


def supply_list(world: World) -> SupplyList:
    dungeon = world.one(DUNGEON)
    rows = [SupplyRow.copied_from(each) for each in dungeon.supply.values()]
    for item, card in supplies.steady(world):
        owner = None if card.keeper is dungeon else getattr(card.keeper, "name", None)
        rows.append(SupplyRow(name=item, left=None, source=card.entry.name, owner=owner))
    return SupplyList(supply=tuple(rows))
