"""What happens when a room is finished, and what recovery does for the dungeon (W23)."""

from collections.abc import Sequence

from tablekeep.core.chance import Dice
from tablekeep.core.events import Event, concerning
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.verbs import carry_out
from tablekeep.wicked.rules.dungeon.building import add_room
from tablekeep.wicked.rules.dungeon.minions import MINIONS, Minions, give_morale
from tablekeep.wicked.rules.dungeon.orders import heal, upgrades_of
from tablekeep.wicked.rules.dungeon.powers import RoomType, type_of
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.dungeon.stocking import attract
from tablekeep.wicked.rules.effects import ActivePower


def build_room(
    world: World,
    type: RoomType | None,
    dice: Dice,
    name: str = "",
    *,
    off: Sequence[str] = (),
    between: bool = False,
    text: str = "",
    secret: bool = False,
) -> list[Event]:
    """Add a room as `add_room` does, and carry out what its type does when it is built."""
    added = add_room(world, type, name, off=off, between=between, text=text, secret=secret)
    if type is None or secret:
        return [added]
    dungeon = world.one(DUNGEON)
    effects = type.on_built + type.on_built_per_tier * dungeon.tier
    source = ActivePower(power=type, used=dungeon.used, subjects=(dungeon.subject(added.room),))
    return [added, *carry_out(world, source, effects, None, dice)]


def recover(world: World, dice: Dice) -> list[Event]:
    """Mend and rest the minions, and attract a creature to the lowest empty lair."""
    events: list[Event] = []
    for pack in world[MINIONS]:
        replaced = any(upgrade.replaced for upgrade in upgrades_of(world, pack))
        if replaced if pack.destroyed else pack.bloodied:
            events.append(heal(pack))
        if not pack.destroyed:
            pack.used.clear()
            events += _rest(world, pack, dice)
    return [*events, *attract(world, dice)]


def _rest(world: World, pack: Minions, dice: Dice) -> list[Event]:
    """What a pack's own room does for it. Here `morale` is for that pack alone."""
    rooms = world.one(DUNGEON).rooms
    if pack.room is None or pack.room not in rooms or rooms[pack.room].secret:
        return []
    type = type_of(world, pack.room)
    if type is None:
        return []
    effects = [effect for held in type.garrison for effect in held.on_recovery]
    cheered = [give_morale(world, pack, why=type.name) for effect in effects if effect.morale]
    others = [effect.replace(morale=False) for effect in effects]
    events = carry_out(world, ActivePower(power=type, used=pack.used), others, None, dice)
    events = [*(change for change in cheered if change.amount), *events]
    return concerning(events, world.one(DUNGEON).subject(pack.room))
