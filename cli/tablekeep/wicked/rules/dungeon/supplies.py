"""Supply that is the dungeon's or a card's: shared until it runs out, or steady (W50)."""

import re
from collections.abc import Iterator, Mapping

from tablekeep.core.effects.situation import CardInForce
from tablekeep.core.errors import AlreadyExists, Refusal
from tablekeep.core.events import Event
from tablekeep.core.names import fold, slug
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.characters.powers import in_force
from tablekeep.wicked.rules.dungeon.state import DUNGEON, DUNGEON_RULES, SharedSupply
from tablekeep.wicked.rules.effects.language import STEADY_SUPPLY
from tablekeep.wicked.rules.effects.situation import WickedSituation
from tablekeep.wicked.rules.names import find_id

_PICK = re.compile(r"\{([^{}]+)\}")


class OfSupply(Record):
    """What every event or row about a shared supply says."""

    name: str
    """What it is."""
    left: int | None
    """The draws that are left; null if it is steady."""


class SupplyStocked(OfSupply, Event, tag="supply_new", public=True):
    """The dungeon gained a shared supply."""


class SupplyDrawn(OfSupply, Event, tag="supply_drawn", public=True):
    """Someone drew on a shared supply."""


class SupplyRemoved(OfSupply, Event, tag="supply_remove", public=True):
    """A shared supply is gone."""


def stock(world: World, name: str, size: int | None) -> SupplyStocked:
    """Lay in a supply, which with no `size` is steady. It takes the place of one that ran out."""
    shelf = world.one(DUNGEON).supply
    id = _id_of(name, shelf)
    if id in shelf and shelf[id].left != 0:
        raise AlreadyExists(
            f"The dungeon already has a supply of {shelf[id].name}.",
            f"Add --if-missing to keep it, or drop it with `wo supply remove {id}`.",
        )
    shelf[id] = SharedSupply(name=name, size=size)
    return SupplyStocked.copied_from(shelf[id])


def _id_of(name: str, shelf: Mapping[str, SharedSupply]) -> str:
    return next((id for id in shelf if fold(shelf[id].name) == fold(name)), slug(name, "supply"))


def top_up(world: World, name: str) -> SupplyStocked:
    usual, had = world.one(DUNGEON_RULES).shared_supply, world.one(DUNGEON).supply
    supply = had.get(_id_of(name, had))
    if supply is None or supply.left == 0:
        return stock(world, name, usual)
    supply.size = supply.size and supply.size + usual
    return SupplyStocked.copied_from(supply)


def draw(supply: SharedSupply) -> SupplyDrawn:
    if supply.left == 0:
        raise Refusal(
            f"The shared supply of {supply.name} has run out (W50).",
            "When there is more, add it with `wo supply new`.",
        )
    supply.drawn += supply.size is not None
    return SupplyDrawn.copied_from(supply)


def remove(world: World, name: str) -> SupplyRemoved:
    shelf = world.one(DUNGEON).supply
    return SupplyRemoved.copied_from(shelf.pop(find_id(shelf, name, "shared supply")))


def steady(world: World, character: Character | None = None) -> Iterator[tuple[str, CardInForce]]:
    """What the cards of the dungeon, and of one character or all, never run out of."""
    at, dungeon = WickedSituation(world), world.one(DUNGEON)
    for cue, _, items in at.always(STEADY_SUPPLY, character or dungeon, in_force(world, character)):
        picks = {name: ", ".join(made) for name, made in cue.keeper.picked.items() if made}
        for item in items:
            parts = _PICK.split(item)
            if all(name in picks for name in parts[1::2]):
                parts[1::2] = [picks[name] for name in parts[1::2]]
                yield "".join(parts), cue.card
