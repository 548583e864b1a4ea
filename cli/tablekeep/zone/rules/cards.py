"""What packs define: stalkers, gear, and the cards of the four decks."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, TypeAlias

from tablekeep.core.cards import Card
from tablekeep.core.dice import Expr
from tablekeep.core.effects import walk
from tablekeep.core.errors import Flaw
from tablekeep.core.names import suggestion
from tablekeep.core.record import Between, Count, Record, Ref
from tablekeep.core.world import Entry, Kind, World
from tablekeep.zone.rules.effects import ACTS, BONUSES, Colour, ZoneEffect, check_verbs
from tablekeep.zone.rules.maps import MAPS, PLACES, SETUP
from tablekeep.zone.rules.settings import GEAR_RULES, check_bases

EventType: TypeAlias = Literal["movement", "fight", "item"]


class Stalker(Entry):
    """A character that a player can take (Z1)."""

    effects: tuple[ZoneEffect, ...] = ()
    """The perk: bonuses, and `money`, `gear` or `artifact` to start with."""


class Gear(Entry):
    """An item from the catalogue (Z4)."""

    slot: str
    """The slot that the item goes in."""
    price: Count
    """What the item costs."""
    sold_at: tuple[Annotated[str, Ref("places")], ...] | None = None
    """The bases that sell the item. Left out, all do."""
    attack: Expr | None = None
    """A weapon's attack, or the dice that a grenade adds to one strike."""
    heals: Expr | None = None
    """What a medkit heals. It is spent."""
    effects: tuple[ZoneEffect, ...] = ()
    """The item's bonuses while it is in its slot."""


class MonsterSide(Record):
    """A monster in one colour (Z14)."""

    health: Annotated[int, Between(1, 1000)]
    """The damage that kills the monster."""
    attack: Expr
    """The monster's attack roll."""
    defence: Count = 0
    """Taken off each strike that the monster suffers."""
    poison: Count = 0
    """Added to each of the monster's strikes, whatever the roll and the defence."""
    strikes_first: bool = False
    """Whether the monster strikes before the stalker."""
    trophy: Count
    """What a base pays for the monster."""

    def poison_against(self, antidote: int) -> int:
        return self.poison and max(0, self.poison - antidote)


class Monster(Card):
    """A monster card, with its three sides (Z14)."""

    green: MonsterSide
    """The monster's weakest side."""
    yellow: MonsterSide
    """The monster's middle side."""
    red: MonsterSide
    """The monster's strongest side."""

    def side(self, colour: Colour) -> MonsterSide:
        return self.green if colour == "green" else self.yellow if colour == "yellow" else self.red


class Contract(Card):
    """A job that a base pays for (Z8)."""

    places: Annotated[tuple[Annotated[str, Ref("places")], ...], Between(1, 10)]
    """The sites to pass through and the other places to visit."""
    fees: Mapping[str, Count]
    """The fee at each base."""

    def fee_at(self, base: str) -> int:
        """The fee at a base, or the lowest fee if the card names none there (Z8)."""
        return self.fees[base] if base in self.fees else min(self.fees.values())


class EventCard(Card):
    """Something that happens after a move (Z12)."""

    type: EventType | None = None
    """What sort of event the card is. Left out, its effects decide."""
    epicentre: bool = True
    """Whether the card applies in the Epicentre. If not, the next card replaces it there."""
    hazard: str = ""
    """A danger, such as `radiation`, to which a bonus can make a stalker `immune`."""
    effects: tuple[ZoneEffect, ...] = ()
    """What the card does, in order."""

    def event_type(self) -> EventType:
        """Its type, as written or as its effects suggest."""
        if self.type:
            return self.type
        effects = [effect for _, effect in walk(self.effects)]
        if any(effect.fight or effect.ambush for effect in effects):
            return "fight"
        moves = any(effect.move or effect.teleport or effect.lose_turns for effect in effects)
        return "movement" if moves else "item"


class Artifact(Card):
    """A find from the Zone (Z25)."""

    element: bool = False
    """Whether the artifact is an Element, and so counts towards victory."""
    price: Count
    """What a base pays for the artifact at the full rate."""
    effects: tuple[ZoneEffect, ...] = ()
    """The artifact's bonuses while it is carried."""


def _check_stalker(stalker: Stalker, world: World) -> Iterator[Flaw]:
    return check_verbs(stalker.effects, BONUSES | {"money", "gear", "artifact"}, "a stalker")


def _check_slot(path: tuple[str | int, ...], slot: str, world: World) -> Iterator[Flaw]:
    slots = world.one(GEAR_RULES).slots
    if slot not in slots:
        yield Flaw(path, f"there is no slot called {slot}. {suggestion(slot, slots)}")


def _check_gear(gear: Gear, world: World) -> Iterator[Flaw]:
    yield from _check_slot(("slot",), gear.slot, world)
    yield from check_verbs(gear.effects, BONUSES, "gear")
    if gear.slot == world.one(GEAR_RULES).weapon_slot and not gear.attack:
        yield Flaw(("slot",), "a weapon needs an attack, such as 1d6")
    if gear.attack and gear.heals:
        yield Flaw(("heals",), "an item attacks or heals, not both")
    for index, id in enumerate(gear.sold_at or ()):
        if world[PLACES][id].type != "base":
            yield Flaw(("sold_at", index), f"{id} is not a base")


def _check_contract(contract: Contract, world: World) -> Iterator[Flaw]:
    yield from check_bases("fees", contract.fees, world)
    if not contract.fees:
        yield Flaw(("fees",), "a contract needs a fee for at least one base")
    for index, id in enumerate(contract.places):
        if id in contract.places[:index]:
            yield Flaw(("places", index), f"{id} is named twice")
        yield from _check_outside(("places", index), id, world)


def _check_outside(path: tuple[str | int, ...], place: str, world: World) -> Iterator[Flaw]:
    if world[PLACES][place].hex in world[MAPS][world.one(SETUP).map].epicentre:
        yield Flaw(path, f"{place} is in the Epicentre, which only Elements open")


def _check_event(card: EventCard, world: World) -> Iterator[Flaw]:
    yield from check_verbs(card.effects, ACTS, "an event")
    for path, effect in walk(card.effects):
        if effect.lose_gear:
            yield from _check_slot((*path, "lose_gear"), effect.lose_gear, world)
        if effect.teleport:
            yield from _check_outside((*path, "teleport"), effect.teleport, world)


def _check_artifact(artifact: Artifact, world: World) -> Iterator[Flaw]:
    return check_verbs(artifact.effects, BONUSES, "an artifact")


STALKERS = Kind("pack", "stalkers", Stalker, "stalker", _check_stalker)
GEAR = Kind("pack", "gear", Gear, "item", _check_gear)
MONSTERS = Kind("pack", "monsters", Monster, "monster")
CONTRACTS = Kind("pack", "contracts", Contract, "contract", _check_contract)
EVENTS = Kind("pack", "events", EventCard, "event", _check_event)
ARTIFACTS = Kind("pack", "artifacts", Artifact, "artifact", _check_artifact)
