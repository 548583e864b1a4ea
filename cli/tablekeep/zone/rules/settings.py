"""The sections of `rules:`, but for `setup`, which is in `maps`. The pack gives every number."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from tablekeep.core.dice import Expr
from tablekeep.core.errors import Flaw
from tablekeep.core.names import suggestion
from tablekeep.core.record import Between, Count, Record
from tablekeep.core.world import Kind, World
from tablekeep.zone.rules.maps import PLACES, SETUP
from tablekeep.zone.rules.values import COLOURS, BaseId, Colour, Percent, Positive, SlotName


class DeckRules(Record):
    """Where used cards go, and what happens when a deck runs out (Z2)."""

    shuffle_used: bool
    """Whether a used card is shuffled in, not put at the bottom."""
    recycle_contracts: bool
    """Whether handed-in contracts are shuffled back once all that are left have been declined."""
    copy_trophies: bool
    """Whether a copy of a random trophy is met when no monster is left to draw."""
    artifact_money: Count
    """The greens found in place of an artifact when none is left to draw."""


class Slot(Record):
    """A place on a stalker's card for one kind of gear."""

    holds: Positive
    """How many items fit."""
    group: str = ""
    """The heading that the slot is shown under."""


class EquipmentRules(Record):
    """Slots and selling (Z4)."""

    slots: Mapping[str, Slot]
    """The slots by name."""
    weapon_slot: SlotName
    """The slot whose item gives the attack. An item with an attack in another slot is thrown."""
    bare_hands: Expr
    """The attack with no weapon."""
    resale_percent: Percent
    """What gear sells for, in per cent of its price."""
    swap_anywhere: bool
    """Whether gear may be swapped outside a base. It never may in a fight."""


class VictoryRules(Record):
    """What opens the Epicentre (Z5)."""

    elements: Annotated[int, Between(0, 100)]
    """How many different Elements it takes."""


class ExpressRules(Record):
    """The short game (Z5)."""

    enabled: bool
    """Whether these values stand in for the usual ones."""
    elements: Annotated[int, Between(0, 100)]
    """How many different Elements open the Epicentre."""
    reputation: Mapping[BaseId, Count]
    """The reputation from which each base deals."""


class BaseRules(Record):
    """Business at the bases (Z6, Z9, Z10, Z25)."""

    reputation: Mapping[BaseId, Count]
    """The reputation from which each base deals. A base left out deals with anyone."""
    artifact_percent: Mapping[BaseId, Count]
    """What each base pays for artifacts, in per cent: 0 if it buys none, 100 if left out."""
    rest_percent: Percent
    """What a rest heals, in per cent of full health."""
    sell_duplicates: bool
    """Whether a second copy of an Element must be sold."""
    events: bool
    """Whether a move that ends at a base draws an event."""


class ContractRules(Record):
    """Taking and finishing contracts (Z7, Z8)."""

    reputation: Count
    """The reputation that one earns."""
    required: bool
    """Whether a stalker needs one to leave a base that deals."""
    draw_on_arrival: bool
    """Whether one may be drawn on reaching a base, as well as at the start of a turn."""
    any_order: bool
    """Whether the contract's places may be done in any order."""
    abandon_takes_turn: bool
    """Whether giving one up takes the turn."""
    hand_in_on_arrival: bool
    """Whether a finished one is handed in without being asked."""


class TravelRules(Record):
    """Crossing the map (Z11, Z12). Each terrain has its own cost."""

    steps: Positive
    """The steps of a turn."""
    share_hexes: bool
    """Whether a move may end on another stalker's hex. At a named place it always may."""
    staying_draws: bool
    """Whether staying put outside a base draws an event."""
    being_moved_draws: bool
    """Whether an event that moves a stalker, and brings no fight or delay, draws one more."""
    trading: bool = False
    """Whether stalkers on one hex may trade with each other."""


class FightRules(Record):
    """Healing, winning and fleeing (Z10, Z18-Z20)."""

    artifacts: Mapping[str, Count]
    """How many artifacts a monster of each colour guards."""
    medkits: bool
    """Whether a medkit may be used in place of a strike."""
    flee_roll: Expr
    """The roll to flee."""
    flee_needs: Mapping[str, Count]
    """Each total that fleeing may need, and the reputation from which it does."""
    flee_fumble: int
    """A roll of this or less fails, whatever the bonus."""
    flee_again: bool
    """Whether fleeing may be tried once blows have been struck."""
    flee_leaves_site: bool
    """Whether fleeing inside a site puts the stalker outside it."""
    stalemate_retreats: bool
    """Whether a fight that neither side can win costs ground, as fleeing does."""


class DeathRules(Record):
    """What is lost at 0 health (Z21)."""

    money_percent: Percent
    """The money lost, in per cent."""
    loses_contract: bool
    """Whether the contract is lost."""
    loses_trophies: bool
    """Whether the trophies are lost."""
    loses_gear: bool
    """Whether all gear is lost."""
    loses_artifacts: bool
    """Whether the artifacts are lost, Elements too."""
    loses_reputation: bool
    """Whether reputation falls to 0."""


class SiteRules(Record):
    """Exploring (Z22-Z24)."""

    roll: Expr
    """How many cells a turn advances."""
    exits: Mapping[str, Positive]
    """The cell that is the exit of each track."""
    artifacts: Count
    """How many artifacts the exit gives, to a stalker whose contract names the site."""
    reward_again: bool
    """Whether passing a site again on the same contract gives them again."""


class EpicentreRules(Record):
    """The last stretch (Z26)."""

    colour: Colour
    """The colour of every monster there."""
    may_flee: bool
    """Whether stalkers may flee there."""
    may_walk_back: bool
    """Whether stalkers may turn round."""


def check_bases(key: str, by_base: Mapping[str, int], world: World) -> Iterator[Flaw]:
    """Flaws for the keys of `by_base` that are no base."""
    bases = [place.id for place in world[PLACES] if place.type == "base"]
    for id in by_base:
        if id not in bases:
            yield Flaw((key, id), f"{id} is not a base. {suggestion(id, bases)}")


def _check_colours(key: str, by_colour: Mapping[str, int]) -> Iterator[Flaw]:
    if set(by_colour) != set(COLOURS):
        yield Flaw((key,), f"{key} needs exactly these keys: {', '.join(COLOURS)}")


def _check_gear(rules: EquipmentRules, world: World) -> Iterator[Flaw]:
    slot = rules.slots.get(rules.weapon_slot)
    if slot is None or slot.holds != 1:
        path = ("slots", rules.weapon_slot, "holds") if slot else ("weapon_slot",)
        yield Flaw(path, f"{rules.weapon_slot} must be a slot that holds 1 item")


def _check_express(rules: ExpressRules, world: World) -> Iterator[Flaw]:
    return check_bases("reputation", rules.reputation, world)


def _check_business(rules: BaseRules, world: World) -> Iterator[Flaw]:
    yield from check_bases("reputation", rules.reputation, world)
    yield from check_bases("artifact_percent", rules.artifact_percent, world)


def _check_fights(rules: FightRules, world: World) -> Iterator[Flaw]:
    yield from _check_colours("artifacts", rules.artifacts)
    for total in rules.flee_needs:
        if not (total.isdecimal() and len(total) < 5):
            yield Flaw(("flee_needs", total), f"{total} is not a total, such as 3")
    if 0 not in rules.flee_needs.values():
        yield Flaw(("flee_needs",), "one total must apply from reputation 0")


def _check_sites(rules: SiteRules, world: World) -> Iterator[Flaw]:
    return _check_colours("exits", rules.exits)


DECK_RULES = Kind("rules", "decks", DeckRules)
GEAR_RULES = Kind("rules", "gear", EquipmentRules, check=_check_gear)
VICTORY = Kind("rules", "victory", VictoryRules)
EXPRESS = Kind("rules", "express", ExpressRules, check=_check_express)
BASES = Kind("rules", "bases", BaseRules, check=_check_business)
CONTRACT_RULES = Kind("rules", "contracts", ContractRules)
TRAVEL = Kind("rules", "travel", TravelRules)
FIGHTS = Kind("rules", "fights", FightRules, check=_check_fights)
DEATH = Kind("rules", "death", DeathRules)
SITES = Kind("rules", "sites", SiteRules, check=_check_sites)
EPICENTRE = Kind("rules", "epicentre", EpicentreRules)

SECTIONS = (
    SETUP, DECK_RULES, GEAR_RULES, VICTORY, EXPRESS, BASES, CONTRACT_RULES, TRAVEL, FIGHTS, DEATH,
    SITES, EPICENTRE,
)  # fmt: skip
