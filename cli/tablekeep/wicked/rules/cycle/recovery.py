"""What recovery does for the characters, the minions and the dungeon (W23)."""

from collections.abc import Iterable

from tablekeep.core.chance import Dice
from tablekeep.core.events import Event, concerning
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.character import Character, OfCharacter, active_characters
from tablekeep.wicked.rules.characters.powers import abilities
from tablekeep.wicked.rules.characters.verbs import carry_out
from tablekeep.wicked.rules.dungeon.minions import MINIONS, Minions, give_morale
from tablekeep.wicked.rules.dungeon.orders import heal, upgrades_of
from tablekeep.wicked.rules.dungeon.powers import dungeon_powers, type_of
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.dungeon.stocking import attract
from tablekeep.wicked.rules.effects import ActivePower
from tablekeep.wicked.rules.labels import named


class Recovered(OfCharacter, Event, tag="recovered", public=True):
    """A character went through recovery."""

    stress: int
    """The stress that was cleared."""
    cleared: tuple[str, ...]
    """The other keys of the sheet that were reset."""


def recover(world: World, dice: Dice) -> list[Event]:
    world.one(DUNGEON).used.clear()
    events = [e for each in active_characters(world) for e in recover_character(world, each, dice)]
    return events + mend_dungeon(world, dice) + _triggered(world, dungeon_powers(world), dice)


def recover_character(world: World, character: Character, dice: Dice) -> list[Event]:
    marked = {
        "shock": character.shock,
        "bloodied": character.bloodied,
        "supply_used": character.supply_used,
        "defences_used": character.defences_used,
        "used": character.used,
    }
    cleared = tuple(key for key, value in marked.items() if value)
    event = Recovered(**character.about, stress=character.stress, cleared=cleared)
    character.stress = character.supply_used = 0
    character.shock, character.defences_used = [], []
    character.used, character.readied = {}, {}
    character.bloodied = False
    character.feral = character.consequence = None
    return [event, *_triggered(world, abilities(world, character), dice)]


def _triggered(world: World, sources: Iterable[ActivePower], dice: Dice) -> list[Event]:
    return [
        event
        for source in sources
        for effect in source.power.effects
        for event in carry_out(world, source, effect.on_recovery, None, dice)
    ]


def mend_dungeon(world: World, dice: Dice) -> list[Event]:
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
    why = named(type.name)
    cheered = [give_morale(world, pack, why=why) for effect in effects if effect.morale]
    others = [effect.replace(morale=False) for effect in effects]
    events = carry_out(world, ActivePower(power=type, used=pack.used), others, None, dice)
    events = [*(change for change in cheered if change.amount), *events]
    return concerning(events, world.one(DUNGEON).subject(pack.room))
