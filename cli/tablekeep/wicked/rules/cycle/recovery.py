"""What recovery does for the characters, the minions and the dungeon (W23)."""

from tablekeep.core.chance import Dice
from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.effects.chain import Chain
from tablekeep.core.effects.lasting import renew
from tablekeep.core.effects.situation import Occasion
from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters import harm
from tablekeep.wicked.rules.characters.character import Character, OfCharacter, living_characters
from tablekeep.wicked.rules.dungeon.minions import MINIONS
from tablekeep.wicked.rules.dungeon.orders import heal, upgrades_of
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.dungeon.stocking import attract
from tablekeep.wicked.rules.effects import cast
from tablekeep.wicked.rules.effects.language import KEEPS_STRESS
from tablekeep.wicked.rules.effects.situation import WickedSituation


class Recovered(OfCharacter, Event, tag="recovered", public=True):
    """A character went through recovery."""

    stress: int
    """The stress that was cleared."""
    cleared: tuple[str, ...]
    """The other keys of the sheet that were reset."""


def recover(world: World, dice: Dice) -> list[Event]:
    enemies = [who for who in cast.whole(world) if who.sort in ("adventurer", "party", "faction")]
    events = renew(WickedSituation(world), "cycle", enemies)
    events += [e for each in living_characters(world) for e in recover_character(world, each, dice)]
    return events + mend_dungeon(world, dice) + _begin_anew(world, world.one(DUNGEON), dice)


def recover_character(world: World, character: Character, dice: Dice) -> list[Event]:
    marked = {
        "shock": character.shock,
        "bloodied": character.bloodied,
        "supply_used": character.supply_used,
        "defences_used": character.defences_used,
        "used": any(key.partition("/")[2] in ("", "invasion") for key in character.used),
    }
    cleared = tuple(key for key, value in marked.items() if value)
    eased = 0 if character.granted(world, KEEPS_STRESS) else character.stress
    event = Recovered(**character.about, stress=eased, cleared=cleared)
    character.stress -= eased
    character.supply_used = 0
    character.shock, character.defences_used = [], []
    character.readied = {}
    character.bloodied = False
    character.feral = character.feral if character.stress else None
    return [event, *harm.set_aside(character), *_begin_anew(world, character, dice)]


def _begin_anew(world: World, who: Bearer, dice: Dice) -> list[Event]:
    """End what lasted for the cycle, and carry out what recovery sets off."""
    at = WickedSituation(world)
    who.renew_uses("invasion")
    return renew(at, "cycle", [who]) + Chain(at, dice).fire("recovery", Occasion(who))


def mend_dungeon(world: World, dice: Dice) -> list[Event]:
    """Mend and rest the minions, and attract a creature to the lowest empty lair."""
    events: list[Event] = []
    for pack in world[MINIONS]:
        replaced = any(upgrade.replaced for upgrade in upgrades_of(world, pack))
        if replaced if pack.destroyed else pack.bloodied:
            events.append(heal(pack))
        if not pack.destroyed:
            events += _begin_anew(world, pack, dice)
    return [*events, *attract(world, dice)]
