"""What an effect can cost. Minions pay with what their master has."""

from tablekeep.core.effects.amounts import KnownAmount
from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.events import Event
from tablekeep.wicked.rules.characters import powers, tracks
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.dungeon import stocking
from tablekeep.wicked.rules.dungeon.minions import Minions, give_morale
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.effects import verbs
from tablekeep.wicked.rules.effects.language import WICKED, AttributeId
from tablekeep.wicked.rules.effects.roll_terms import WickedCue
from tablekeep.wicked.rules.effects.verbs import WickedFiring
from tablekeep.wicked.rules.labels import named


def _has(name: str) -> object:
    return lambda cue, who, price: cue.count(name, who) >= cue.number(price, who)


def _bears_stress(cue: WickedCue, who: Bearer, price: KnownAmount) -> bool:
    payer, world = powers.payer(cue.at.world, who), cue.at.world
    due = payer and tracks.ability_cost(world, payer, cue.number(price, who))
    return not (payer and due and tracks.stressed_out(world, payer))


@WICKED.cost("{cost: {stress: 1}, dice: +1}", affords=_bears_stress)
def cost_stress(firing: WickedFiring, who: Bearer, price: KnownAmount) -> list[Event]:
    """Mark stress. It is free for the feral, and cannot be paid with a full track."""
    world = firing.at.world
    payer = powers.payer(world, who)
    due = payer and tracks.ability_cost(world, payer, firing.number(price, who))
    return tracks.give_stress(world, payer, due, named(firing.title)) if payer and due else []


@WICKED.cost("{cost: {dark_hearts: 1}, effect: +2}", affords=_has("dark_hearts"))
def cost_dark_hearts(firing: WickedFiring, who: Character, price: KnownAmount) -> list[Event]:
    """Spend dark hearts."""
    return verbs.dark_hearts(firing, who, -firing.number(price, who))


@WICKED.cost("{cost: {gold: 1}, stress: -2}", affords=_has("gold"))
def cost_gold(firing: WickedFiring, who: Character, price: KnownAmount) -> list[Event]:
    """Spend gold."""
    return verbs.gold(firing, who, -firing.number(price, who))


@WICKED.cost("{cost: {hoard: 2}, to: all, dark_hearts: +1}", affords=_has("hoard"))
def cost_hoard(firing: WickedFiring, who: Bearer, price: KnownAmount) -> list[Event]:
    """Spend gold from the hoard."""
    return verbs.hoard(firing, who, -firing.number(price, who))


@WICKED.cost("{by: minions, cost: {morale: 1}, effect: +1}", affords=_has("morale"))
def cost_morale(firing: WickedFiring, who: Minions, price: KnownAmount) -> list[Event]:
    """Spend a pack's morale."""
    return [give_morale(firing.at.world, who, -firing.number(price, who), named(firing.title))]


def _has_supply(cue: WickedCue, who: Character, price: KnownAmount) -> bool:
    return who.supply_used + cue.number(price, who) <= powers.supply_slots(cue.at.world, who)


@WICKED.cost("{cost: {supply: 1}, position: +1}", affords=_has_supply)
def cost_supply(firing: WickedFiring, who: Character, price: KnownAmount) -> list[Event]:
    """Mark supply slots."""
    return verbs.supply(firing, who, -firing.number(price, who))


def _is_unshocked(cue: WickedCue, who: Character, attribute: str) -> bool:
    return attribute not in who.shock


@WICKED.cost("{cost: {shock: muscles}, dice: +2}", affords=_is_unshocked)
def cost_shock(firing: WickedFiring, who: Character, attribute: AttributeId) -> list[Event]:
    """Take shock to this attribute, which must have none."""
    return verbs.shock(firing, who, attribute)


@WICKED.cost("{cost: {prisoners: 1}, to: all, dark_hearts: +1}", affords=_has("prisoners"))
def cost_prisoners(firing: WickedFiring, who: Bearer, price: KnownAmount) -> list[Event]:
    """Give up prisoners whom the players know of, the lowest tier first."""
    world = firing.at.world
    held = [pair for room in world.one(DUNGEON).rooms.values() for pair in room.held.items()]
    known = sorted((each.tier, id) for id, each in held if not each.secret)
    return [e for _, id in known[: firing.number(price, who)] for e in stocking.remove(world, id)]
