"""What recovery gives back to the characters (W23)."""

from collections.abc import Iterable

from tablekeep.core.chance import Dice
from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.character import Character, OfCharacter
from tablekeep.wicked.rules.characters.powers import abilities
from tablekeep.wicked.rules.characters.verbs import carry_out
from tablekeep.wicked.rules.dungeon.powers import dungeon_powers
from tablekeep.wicked.rules.effects import ActivePower


class Recovered(OfCharacter, Event, tag="recovered", public=True):
    """A character went through recovery."""

    stress: int
    """The stress that was cleared."""
    cleared: tuple[str, ...]
    """The other keys of the sheet that were reset."""


def recover(world: World, character: Character, dice: Dice) -> list[Event]:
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


def recover_dungeon(world: World, dice: Dice) -> list[Event]:
    """What the rooms and the theme do at recovery, once for everyone."""
    return _triggered(world, dungeon_powers(world), dice)


def _triggered(world: World, sources: Iterable[ActivePower], dice: Dice) -> list[Event]:
    return [
        event
        for source in sources
        for effect in source.power.effects
        for event in carry_out(world, source, effect.on_recovery, None, dice)
    ]
