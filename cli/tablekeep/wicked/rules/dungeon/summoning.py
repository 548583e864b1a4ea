"""Minions whom a spell calls up for a task or a scene (W25)."""

from collections.abc import Sequence

from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.belongings import Payment
from tablekeep.wicked.rules.characters.content import ACTIONS
from tablekeep.wicked.rules.dungeon import recruiting
from tablekeep.wicked.rules.dungeon.invasion.state import under_way
from tablekeep.wicked.rules.dungeon.minions import (
    MINION_RULES,
    MINIONS,
    UPGRADES,
    Minions,
    OfMinions,
)


class Vanished(OfMinions, Event, tag="minions_vanished", public=True):
    """Summoned minions' time ran out."""


def summon(world: World, pack: Minions, tier: int, extra: Sequence[str]) -> list[Event]:
    """Add `pack` for a while. `extra` is an action, or an upgrade and what it calls for."""
    tiers = world.one(MINION_RULES).summons
    if not 1 <= tier <= len(tiers):
        raise Refusal(f"No spell of tier {tier} summons (W25).", f"Give from 1 to {len(tiers)}.")
    spell = tiers[tier - 1]
    if extra and not spell.extra:
        raise Refusal(
            f"A tier {tier} summoning gives no upgrade or extra action (W25).", "Leave it out."
        )
    pack.summoned, pack.members = spell.lasts, spell.members
    joined, *events = recruiting.recruit(world, pack, force=True)
    pack.morale = 0  # which comes with being recruited
    if invasion := under_way(world):
        invasion.aware.append(pack.id)
    if len(extra) == 1 and (action := world[ACTIONS].match(extra[0])):
        pack.actions[action] = spell.extra
    elif extra:
        upgrade = world[UPGRADES].find(extra[0], world[ACTIONS])
        events += recruiting.upgrade(world, pack, upgrade, extra[1:], Payment(free=True))
    dots = {world[ACTIONS][id].name: dots for id, dots in pack.actions.items()}
    return [joined.replace(actions=dots, summoned=spell.lasts), *events]


def dismiss(world: World, pack: Minions) -> Vanished:
    world[MINIONS].remove(pack.id)
    return Vanished(**pack.about)


def dismiss_all(world: World) -> list[Event]:
    return [dismiss(world, pack) for pack in list(world[MINIONS]) if pack.summoned]
