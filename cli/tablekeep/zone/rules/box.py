"""The box: the rules, the board and the cards, which no game changes and many can share."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import Any

from tablekeep.core.effects.situation import CardInForce, cards_of
from tablekeep.core.world import Kind, World
from tablekeep.zone.rules import cards, settings
from tablekeep.zone.rules.board import Board, Hex
from tablekeep.zone.rules.effects.language import ZONE
from tablekeep.zone.rules.maps import (
    MAPS,
    PLACES,
    SETUP,
    TERRAINS,
    Map,
    MapPlace,
    Terrain,
    board_of,
    ground,
)
from tablekeep.zone.rules.stats import Stats


class Box:
    """The rules, map and cards from the packs. Anything costly is worked out on first use."""

    def __init__(self, world: World) -> None:
        self.world = World(world)  # the packs without the state, so no deck can be seen through it
        self.stalkers = world[cards.STALKERS]
        self.gear = world[cards.GEAR]
        self.monsters = world[cards.MONSTERS]
        self.contracts = world[cards.CONTRACTS]
        self.events = world[cards.EVENTS]
        self.artifacts = world[cards.ARTIFACTS]
        self.places = world[PLACES]
        self.place_at = {place.hex: place for place in self.places if place.hex}
        """The places that are on the map. Cards may name others."""
        self.hex_of = {place.id: hex for hex, place in self.place_at.items()}
        self.base_at = {hex: it for hex, it in self.place_at.items() if it.type == "base"}

        self.setup = world.one(SETUP)
        self.deck_rules = world.one(settings.DECK_RULES)
        self.gear_rules = world.one(settings.GEAR_RULES)
        self.bases = world.one(settings.BASES)
        self.contract_rules = world.one(settings.CONTRACT_RULES)
        self.travel = world.one(settings.TRAVEL)
        self.fights = world.one(settings.FIGHTS)
        self.death = world.one(settings.DEATH)
        self.sites = world.one(settings.SITES)
        self.epicentre = world.one(settings.EPICENTRE)

        express = world.one(settings.EXPRESS)
        self.elements = (express if express.enabled else world.one(settings.VICTORY)).elements
        self.reputation_needed = (express if express.enabled else self.bases).reputation
        self.slot_of = cache(lambda id: self.gear[id].slot)
        # Medkits, grenades and most artifacts come and go and change no total.
        self._item_counts = cache(lambda id: self.gear[id].effects or self.is_weapon(self.gear[id]))
        self._find_counts = cache(lambda id: self.artifacts[id].effects)
        self._is_element = cache(lambda id: self.artifacts[id].element)
        self._bonuses = cache(self._fixed_bonuses)
        self._geared = lru_cache(maxsize=4096)(self._add_up_gear)
        self._totals = lru_cache(maxsize=4096)(self._add_up)
        self._boards = lru_cache(maxsize=64)(lambda own: board_of(self.map, self.world, dict(own)))
        self.monster_stats = cache(lambda id, side: Stats.of_monster(self.monsters[id].side(side)))
        self.cards = cache(self._cards)
        self.cards_of = lru_cache(maxsize=1024)(self._cards_of)
        self.cards_at = cache(self._cards_at)

    @cached_property
    def map(self) -> Map:
        return self.world[MAPS][self.setup.map]

    @cached_property
    def ground(self) -> dict[Hex, Terrain]:
        return ground(self.map, self.world)

    @cached_property
    def terrains(self) -> list[Terrain]:
        """The kinds of ground that the map has, the easiest first."""
        used = {terrain.id: terrain for terrain in self.ground.values()}.values()
        return sorted(used, key=lambda one: (one.cost is None, one.cost or 0, one.name))

    @cached_property
    def board(self) -> Board:
        return board_of(self.map, self.world)

    def board_with(self, own_costs: Mapping[str, int]) -> Board:
        return self._boards(frozenset(own_costs.items())) if own_costs else self.board

    def _cards(self, kind: Kind[Any], id: str) -> tuple[CardInForce, ...]:
        """Each of an entry's lists of effects."""
        return tuple(cards_of(kind, self.world[kind][id]))

    def _cards_of(self, kind: Kind[Any], ids: Sequence[str]) -> list[CardInForce]:
        return [self.cards(kind, id)[0] for id in ids]

    def _cards_at(self, hex: Hex) -> list[CardInForce]:
        """The cards of a hex's place and of its terrain."""
        entries = ((PLACES, self.place_at.get(hex)), (TERRAINS, self.ground.get(hex)))
        return [self.cards(kind, entry.id)[0] for kind, entry in entries if entry]

    @cached_property
    def start(self) -> MapPlace:
        return self.places[self.setup.start]

    def stats(self, stalker: str, gear: Iterable[str] = (), artifacts: Sequence[str] = ()) -> Stats:
        """What a perk, `gear` in use and `artifacts` give whatever happens (Z1).

        With no `stalker`, there is no perk.
        """
        return self.sums(stalker, gear, artifacts).within_limits()

    def sums(self, stalker: str, gear: Iterable[str], artifacts: Sequence[str]) -> Stats:
        """The same before any limit applies, since more may yet be added."""
        items = tuple(sorted(filter(self._item_counts, gear)))
        finds = tuple(sorted(filter(self._find_counts, artifacts)))
        elements = len(set(filter(self._is_element, artifacts)))
        return self._totals(stalker, items, finds, elements)

    def _add_up(
        self, stalker: str, gear: Sequence[str], finds: Sequence[str], elements: int
    ) -> Stats:
        bonuses = [bonus for id in finds for bonus in self._bonuses(cards.ARTIFACTS, id)]
        return self._geared(stalker, gear).plus([*bonuses, ("elements", elements)])

    def _add_up_gear(self, stalker: str, gear: Sequence[str]) -> Stats:
        items = map(self.gear.__getitem__, reversed(gear))
        weapons = (item.attack for item in items if item.attack and self.is_weapon(item))
        bare = Stats(
            attack=next(weapons, self.gear_rules.bare_hands),
            max_health=self.setup.health,
            steps=self.travel.steps,
        )
        held = ((cards.GEAR, gear), (cards.STALKERS, [stalker]))
        return bare.plus(
            [bonus for kind, ids in held for id in ids if id for bonus in self._bonuses(kind, id)]
        )

    def _fixed_bonuses(self, kind: Kind[Any], id: str) -> list[tuple[str, object]]:
        return [
            (name, effect.value(ZONE.modifiers[name]))
            for effect in self.world[kind][id].effects.standing
            if effect.is_fixed
            for name in effect.modifiers
        ]

    def is_weapon(self, gear: cards.Gear) -> bool:
        return gear.slot == self.gear_rules.weapon_slot

    def is_grenade(self, gear: cards.Gear) -> bool:
        """Whether an item is thrown, to add its dice to one strike (Z20)."""
        return gear.attack is not None and not self.is_weapon(gear)

    def is_supply(self, gear: cards.Gear) -> bool:
        """Whether an item is gone once it is used: a medkit or a grenade."""
        return bool(gear.heals) or self.is_grenade(gear)

    def price(self, gear: cards.Gear, discount: int) -> int:
        """What an item costs: never less than it sells for."""
        return gear.price * max(100 - discount, self.gear_rules.resale_percent) // 100

    def resale_price(self, gear: cards.Gear) -> int:
        return gear.price * self.gear_rules.resale_percent // 100

    def flee_needs(self, reputation: int) -> int:
        """The total that fleeing needs at this reputation (Z19)."""
        steps = self.fights.flee_needs.items()
        return max((since, int(total)) for total, since in steps if since <= reputation)[1]

    def can_stand(self, hex: Hex) -> bool:
        return hex in self.place_at or hex in self.board.costs

    def label(self, hex: Hex) -> str:
        """What players call a hex."""
        return self.place_at[hex].name if hex in self.place_at else hex
