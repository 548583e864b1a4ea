"""Minions at work: their rolls, what their upgrades give, and the harm that they take (W30)."""

from typing import Literal, TypeAlias

from tablekeep.core.chance import Dice
from tablekeep.core.effects.situation import CardInForce, Occasion
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.content import ACTIONS
from tablekeep.wicked.rules.characters.invoking import about_to
from tablekeep.wicked.rules.characters.rollers import NonCharacter
from tablekeep.wicked.rules.dungeon import minions
from tablekeep.wicked.rules.dungeon.invasion.state import under_way
from tablekeep.wicked.rules.dungeon.powers import room_card
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.effects.language import DEFENCE, SUPPLY_SLOTS, WickedEffects
from tablekeep.wicked.rules.labels import Why, named
from tablekeep.wicked.rules.pool import Part

Condition: TypeAlias = Literal["fit", "bloodied", "destroyed"]


class ConditionChanged(minions.OfMinions, Event, tag="minions_condition", public=True):
    """A minion pack was bloodied, destroyed or made whole."""

    condition: Condition
    """The state that it is now in."""
    returns: bool | None = None
    """Whether it has fallen, and is one that can be recruited again."""


class UpgradeUsed(minions.OfMinions, Event, tag="minions_used", public=True):
    """A minion pack spent a defence or a supply slot."""

    upgrade: str
    """The id of the upgrade that gives it."""
    upgrade_name: str
    """The upgrade's name."""
    left: int
    """The uses left this cycle."""


def as_roller(
    world: World, pack: minions.Minions, action: str | None, *, morale: bool = False
) -> tuple[NonCharacter, list[Event]]:
    """The pack as the roller of an action roll, and the spending of its morale."""
    rules = world.one(minions.MINION_RULES)
    pack.must_be_alive()
    parts = []
    if action:
        name = named(world[ACTIONS][action].name)
        parts.append(Part(reason=name, dice=pack.actions.get(action, 0)))
    if pack.bloodied:
        parts.append(Part(reason=Why("bloodied"), dice=rules.bloodied_dice))
    events: list[Event] = []
    if morale:
        part, spent = spend_morale(world, pack)
        parts, events = [*parts, part], [spent]
    roller = NonCharacter(
        name=named(pack.name),
        by="minions",
        parts=tuple(parts),
        pack=pack,
        master=minions.master_of(world, pack),
        subjects=pack.subjects,
    )
    return roller, events


def spend_morale(world: World, pack: minions.Minions) -> tuple[Part, Event]:
    """The dice that a pack's morale adds to an action or a fortune roll, and its spending."""
    pack.must_be_alive()
    if not pack.morale:
        raise Refusal(
            f"{pack.name}: the pack has no morale to spend (W30).",
            f"Leave out --morale, or overrule with `wo adjust {pack.id} morale +1`.",
        )
    part = Part(reason=Why("morale"), dice=world.one(minions.MINION_RULES).morale_dice)
    return part, minions.give_morale(world, pack, -1, Why("for_the_roll"))


def must_be_aware(world: World, pack: minions.Minions) -> None:
    invasion = under_way(world)
    if invasion and pack.id not in invasion.aware:
        raise Refusal(
            f"{pack.name}: the pack does not know of the invaders yet (W34).",
            f"They will when the invaders are next door, or after `wo invasion alarm {pack.id}`.",
        )


def upgrades_of(world: World, pack: minions.Minions) -> list[minions.Upgrade]:
    """The pack's upgrades, each narrowed to the downtime activity that was chosen for it."""
    found = []
    for id, choice in pack.upgrades.items():
        upgrade = world[minions.UPGRADES][id]
        if upgrade.one_activity:
            narrowed = [{**effect, "downtime": choice} for effect in upgrade.effects.data]
            upgrade = upgrade.replace(effects=WickedEffects.parse(narrowed))
        found.append(upgrade)
    return found


def uses_left(pack: minions.Minions, upgrade: minions.Upgrade) -> int | None:
    """How often an upgrade can still be used this cycle; None if it has no limit."""
    slots = (e.get(SUPPLY_SLOTS) for e in upgrade.effects)
    most = sum(bool(e.get(DEFENCE)) + (e.uses or 0) for e in upgrade.effects if not e.trigger)
    most += sum(count for count in slots if isinstance(count, int))
    return max(0, most - pack.used.get(upgrade.id, 0)) if most else None


def use_upgrade(pack: minions.Minions, upgrade: minions.Upgrade) -> UpgradeUsed:
    pack.must_be_alive()
    if upgrade.id not in pack.upgrades:
        raise Refusal(
            f"{pack.name}: the pack is not {upgrade.name}.",
            f"Buy it with `wo minions upgrade {pack.id} {upgrade.id}`.",
        )
    left = uses_left(pack, upgrade)
    if left is None:
        raise Refusal(f"{upgrade.name} is always in force.", "There is nothing to mark.")
    if not left:
        raise Refusal(f"{upgrade.name} has no uses left this cycle.", "It comes back at recovery.")
    pack.used[upgrade.id] = pack.used.get(upgrade.id, 0) + 1
    return UpgradeUsed(**pack.about, upgrade=upgrade.id, upgrade_name=upgrade.name, left=left - 1)


def condition(pack: minions.Minions) -> Condition:
    return "destroyed" if pack.destroyed else "bloodied" if pack.bloodied else "fit"


def wound(world: World, pack: minions.Minions, dice: Dice) -> list[Event]:
    """Bloody a pack, unless an effect stops that."""
    pack.must_be_alive()
    events, happens = about_to(world, "wound", Occasion(pack), dice)
    return [*events, harm(world, pack)] if happens and not pack.destroyed else events


def harm(world: World, pack: minions.Minions, *, destroy: bool = False) -> ConditionChanged:
    pack.must_be_alive()
    pack.destroyed = destroy or (
        pack.bloodied and world.one(minions.MINION_RULES).bloodied_twice_destroys
    )
    pack.bloodied = not pack.destroyed
    returns = pack.destroyed and can_return(world, pack)
    return ConditionChanged(**pack.about, condition=condition(pack), returns=returns or None)


def can_return(world: World, pack: minions.Minions) -> bool:
    """Whether a pack that falls is to be recruited again, and is not simply replaced."""
    upgrades = upgrades_of(world, pack)
    return any(each.returns for each in upgrades) and not any(each.replaced for each in upgrades)


def heal(pack: minions.Minions) -> ConditionChanged:
    pack.bloodied = pack.destroyed = False
    return ConditionChanged(**pack.about, condition="fit")


def cards_of(world: World, pack: minions.Minions) -> list[CardInForce]:
    """A pack's upgrades, the room that it is defending, and the triggers of its own room."""
    cards = [
        CardInForce(f"{minions.UPGRADES.name}/{upgrade.id}", upgrade, upgrade.effects, pack)
        for upgrade in upgrades_of(world, pack)
    ]
    dungeon, invasion = world.one(DUNGEON), under_way(world)
    post = invasion.posts.get(pack.id) if invasion else None
    for id in dict.fromkeys((post, pack.room)):
        if id is None or id not in dungeon.rooms or not dungeon.rooms[id].type:
            continue
        card = room_card(world, dungeon, id, "garrison")._replace(keeper=pack)
        if id == post and (id == pack.room or not getattr(card.entry, "packs", 0)):
            cards.append(card)
        elif id == pack.room and not dungeon.rooms[id].secret:
            triggered = WickedEffects(effect for effect in card.effects if effect.trigger)
            cards += [card._replace(effects=triggered)] if triggered else []
    return cards
