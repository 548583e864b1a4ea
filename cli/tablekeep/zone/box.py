"""The box: the rules, the board and the cards, which no game changes and many can share."""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache

from tablekeep.core.dice import Expr
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.zone import cards, rules
from tablekeep.zone.board import Board, Hex
from tablekeep.zone.effects import BONUSES, ZoneEffect
from tablekeep.zone.maps import MAPS, PLACES, Map, Place, Terrain, board_of, ground


class Stats(Record):
    """What a stalker's perk, gear in use and artifacts add up to. See `ZoneEffect`."""

    attack: Expr
    max_health: int
    steps: int
    defence: int = 0
    antidote: int = 0
    healing: int = 0
    regenerate: int = 0
    explore: int = 0
    flee: int = 0
    discount: int = 0
    fees: int = 0
    trophies: int = 0
    immune: frozenset[str]
    elements: int
    """How many different Elements."""


class _Share:
    """What one card adds to a stalker's totals."""

    def __init__(
        self, effects: Iterable[ZoneEffect], weapon: Expr | None = None, element: str = ""
    ) -> None:
        bonuses = [pair for effect in effects for pair in vars(effect).items()]
        self.points = [(k, n) for k, n in bonuses if k in BONUSES and isinstance(n, int)]
        self.immune = [hazard for k, hazard in bonuses if k == "immune" and hazard]
        self.weapon = weapon
        self.element = element


_plus = lru_cache(maxsize=1024)(Expr.__add__)


class Box:
    """Everything from the packs, at hand. What is dear to work out waits until it is needed."""

    def __init__(self, world: World) -> None:
        self.world = World(world)  # the packs without the state, so no deck can be seen through it
        self.stalkers = world[cards.STALKERS]
        self.gear = world[cards.GEAR]
        self.monsters = world[cards.MONSTERS]
        self.contracts = world[cards.CONTRACTS]
        self.events = world[cards.EVENTS]
        self.artifacts = world[cards.ARTIFACTS]
        self.places = world[PLACES]

        self.setup = world.one(rules.SETUP)
        self.deck_rules = world.one(rules.DECK_RULES)
        self.gear_rules = world.one(rules.GEAR_RULES)
        self.bases = world.one(rules.BASES)
        self.contract_rules = world.one(rules.CONTRACT_RULES)
        self.travel = world.one(rules.TRAVEL)
        self.fights = world.one(rules.FIGHTS)
        self.death = world.one(rules.DEATH)
        self.sites = world.one(rules.SITES)
        self.epicentre = world.one(rules.EPICENTRE)

        express = world.one(rules.EXPRESS)
        self.elements = (express if express.enabled else world.one(rules.VICTORY)).elements
        self.thresholds = (express if express.enabled else self.bases).reputation
        self._perk = cache(lambda id: _Share(self.stalkers[id].effects if id else ()))
        self._item = cache(self._share_of_item)
        self._find = cache(self._share_of_artifact)

    @cached_property
    def map(self) -> Map:
        return self.world[MAPS][self.setup.map]

    @cached_property
    def ground(self) -> dict[Hex, Terrain]:
        return ground(self.map, self.world)

    @cached_property
    def board(self) -> Board:
        return board_of(self.map, self.world)

    @cached_property
    def place_at(self) -> dict[Hex, Place]:
        return {place.hex: place for place in self.places}

    @cached_property
    def base_at(self) -> dict[Hex, Place]:
        return {hex: place for hex, place in self.place_at.items() if place.type == "base"}

    @cached_property
    def start(self) -> Place:
        return self.places[self.setup.start]

    def stats(self, stalker: str, gear: Iterable[str] = (), artifacts: Iterable[str] = ()) -> Stats:
        """The totals of a stalker who uses `gear` and carries `artifacts` (Z1).

        With no `stalker`, there is no perk.
        """
        attack = self.gear_rules.bare_hands
        sums = {"attack": 0, "max_health": self.setup.health, "steps": self.travel.steps}
        immune: list[str] = []
        elements = set()
        for share in (self._perk(stalker), *map(self._item, gear), *map(self._find, artifacts)):
            for name, points in share.points:
                sums[name] = sums.get(name, 0) + points
            immune += share.immune
            attack = share.weapon or attack
            if share.element:
                elements.add(share.element)
        return Stats(
            attack=_plus(attack, sums.pop("attack")),
            max_health=max(1, sums.pop("max_health")),
            steps=max(1, sums.pop("steps")),
            immune=frozenset(immune),
            elements=len(elements),
            **sums,
        )

    def _share_of_item(self, id: str) -> _Share:
        gear = self.gear[id]
        return _Share(gear.effects, weapon=gear.attack if self.is_weapon(gear) else None)

    def _share_of_artifact(self, id: str) -> _Share:
        artifact = self.artifacts[id]
        return _Share(artifact.effects, element=id if artifact.element else "")

    def is_weapon(self, gear: cards.Gear) -> bool:
        return gear.slot == self.gear_rules.weapon_slot

    def is_grenade(self, gear: cards.Gear) -> bool:
        """Whether an item is thrown, to add its dice to one strike (Z20)."""
        return gear.attack is not None and not self.is_weapon(gear)

    def price(self, gear: cards.Gear, discount: int) -> int:
        """What an item costs: never less than it sells for."""
        return gear.price * max(100 - discount, self.gear_rules.resale_percent) // 100

    def flee_needs(self, reputation: int) -> int:
        """The total that fleeing needs at this reputation (Z19)."""
        steps = self.fights.flee_needs.items()
        return max((since, int(total)) for total, since in steps if since <= reputation)[1]

    def can_stand(self, hex: Hex) -> bool:
        return hex in self.place_at or hex in self.board.costs

    def label(self, hex: Hex) -> str:
        """What players call a hex."""
        return self.place_at[hex].name if hex in self.place_at else hex
