"""What packs define: stalkers, gear, and the cards of the four decks."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, TypeAlias

from tablekeep.core.cards import Card
from tablekeep.core.data import Data
from tablekeep.core.dice import Expr
from tablekeep.core.effects.effect import Costs, Ruled, Written
from tablekeep.core.errors import Flaw
from tablekeep.core.names import suggestion
from tablekeep.core.record import Between, Count, Record, Ref
from tablekeep.core.world import Kind, World
from tablekeep.zone.rules.effects import language
from tablekeep.zone.rules.effects.language import ZoneEffects
from tablekeep.zone.rules.maps import MAPS, PLACES, SETUP
from tablekeep.zone.rules.settings import GEAR_RULES, check_bases
from tablekeep.zone.rules.values import COLOURS, BaseId, Colour, Hazard, SlotName

EventType: TypeAlias = Literal["movement", "fight", "item"]


class Stalker(Ruled):
    """A character that a player can take (Z1)."""

    placement = language.ON_STALKER

    effects: ZoneEffects = ZoneEffects()
    """The perk. Verbs with no trigger, such as `money` or `gear`, give what it starts with."""

    def starting_money(self) -> int:
        """The greens that the perk is sure to start with."""
        sure = (e for e in self.effects if not (e.trigger or e.conditions or e.is_limited or e.to))
        return sum(greens for e in sure if isinstance(greens := e.verbs.get("money"), int))


class Gear(Ruled):
    """An item from the catalogue (Z4)."""

    placement = language.ON_GEAR

    slot: SlotName
    """The slot that the item goes in."""
    price: Count
    """What the item costs."""
    sold_at: tuple[Annotated[str, Ref("places")], ...] | None = None
    """The bases that sell the item. Left out, all do."""
    attack: Expr | None = None
    """A weapon's attack, or the dice that a grenade adds to one strike."""
    heals: Expr | None = None
    """What a medkit heals. It is spent."""
    effects: ZoneEffects = ZoneEffects()
    """What the item does while it is in its slot."""


class MonsterSide(Record):
    """A monster's numbers in one colour (Z14)."""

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


class RuledSide(MonsterSide):
    """A monster in one colour (Z14)."""

    effects: ZoneEffects = ZoneEffects()
    """What the monster does in this colour."""


class Monster(Card, Ruled):
    """A monster card, with its three sides (Z14)."""

    green: RuledSide
    """The monster's weakest side."""
    yellow: RuledSide
    """The monster's middle side."""
    red: RuledSide
    """The monster's strongest side."""
    effects: ZoneEffects = ZoneEffects()
    """What the monster does in every colour."""

    def written(self) -> list[Written]:
        sides = {(colour, "effects"): self.side(colour).effects for colour in COLOURS}
        lists = {("effects",): self.effects} | sides
        return [Written(path, effects, language.ON_MONSTER) for path, effects in lists.items()]

    def side(self, colour: Colour) -> RuledSide:
        return self.green if colour == "green" else self.yellow if colour == "yellow" else self.red


class Contract(Card, Ruled):
    """A job that a base pays for (Z8)."""

    placement = language.ON_CONTRACT

    places: Annotated[tuple[Annotated[str, Ref("places")], ...], Between(0, 10)] = ()
    """The sites to pass through and the other places to visit."""
    fees: Mapping[BaseId, Count]
    """The fee at each base."""
    cost: Costs = Costs()
    """What must be handed over with it, as for a bounty."""
    effects: ZoneEffects = ZoneEffects()
    """What the contract does while it is held."""

    def fee_at(self, base: str) -> int:
        """The fee at a base, or the lowest fee if the card names none there (Z8)."""
        return self.fees[base] if base in self.fees else min(self.fees.values())


class EventCard(Card, Ruled):
    """Something that happens after a move (Z12)."""

    type: EventType | None = None
    """What sort of event the card is. Left out, its effects decide."""
    epicentre: bool = True
    """Whether the card applies in the Epicentre. If not, the next card replaces it there."""
    hazard: Hazard = ""
    """A danger, such as `radiation`, to which a bonus can make a stalker `immune`."""
    keep: bool = False
    """Whether the stalker keeps the card, and has its effects, until `zone use` plays it."""
    effects: ZoneEffects = ZoneEffects()
    """What the card does, in order."""

    def written(self) -> list[Written]:
        placement = language.ON_KEPT_EVENT if self.keep else language.ON_EVENT
        return [Written(("effects",), self.effects, placement)]

    def event_type(self) -> EventType:
        """Its type, as written or as its effects suggest."""
        if self.type:
            return self.type
        verbs = {verb for effect in self.effects.walk() for verb in effect.verbs}
        if verbs & {"fight", "ambush"}:
            return "fight"
        return "movement" if verbs & {"move", "teleport", "lose_turns"} else "item"


class Artifact(Card, Ruled):
    """A find from the Zone (Z25)."""

    placement = language.ON_ARTIFACT

    element: bool = False
    """Whether the artifact is an Element, and so counts towards victory."""
    price: Count
    """What a base pays for the artifact at the full rate."""
    effects: ZoneEffects = ZoneEffects()
    """What the artifact does while it is carried."""


def check_slot(slot: str, world: World) -> str:
    slots = world.one(GEAR_RULES).slots
    return "" if slot in slots else f"there is no slot called {slot}. {suggestion(slot, slots)}"


def _check_gear(gear: Gear, world: World) -> Iterator[Flaw]:
    if problem := check_slot(gear.slot, world):
        yield Flaw(("slot",), problem)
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
        if problem := check_outside(id, world):
            yield Flaw(("places", index), problem)
    if not (contract.places or contract.cost):
        yield Flaw(("places",), "a contract needs `places` to go to, or a `cost` to hand over")


def check_outside(place: str, world: World) -> str:
    inside = world[PLACES][place].hex in world[MAPS][world.one(SETUP).map].epicentre
    return f"{place} is in the Epicentre, which only Elements open" if inside else ""


def fit_to_the_map(world: World) -> Iterator[tuple[Kind[Any], str, Data]]:
    """Put the places where the map has them, and deal no contract that leads off it."""
    hexes = world[MAPS][world.one(SETUP).map].places
    if hexes is None:
        hexes = {place.id: place.hex for place in world[PLACES] if place.hex}
    for id in world[PLACES].ids():
        yield PLACES, id, {"hex": hexes.get(id, "")}
    for contract in world[CONTRACTS]:
        if not hexes.keys() >= set(contract.places):
            yield CONTRACTS, contract.id, {"copies": 0}


STALKERS = Kind("pack", "stalkers", Stalker, "stalker")
GEAR = Kind("pack", "gear", Gear, "item", _check_gear)
MONSTERS = Kind("pack", "monsters", Monster, "monster")
CONTRACTS = Kind("pack", "contracts", Contract, "contract", _check_contract)
EVENTS = Kind("pack", "events", EventCard, "event")
ARTIFACTS = Kind("pack", "artifacts", Artifact, "artifact")
