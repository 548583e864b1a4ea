"""The cards in force for a character or for the dungeon, and what they add up to."""

from collections.abc import Container, Iterable, Sequence

from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.effects.situation import CardInForce
from tablekeep.core.errors import Candidate
from tablekeep.core.events import Subject
from tablekeep.core.names import fold
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.character import CHARACTERS, Character, active_characters
from tablekeep.wicked.rules.characters.content import PATHS
from tablekeep.wicked.rules.characters.rules import GEAR
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.effects import language
from tablekeep.wicked.rules.effects.situation import WickedSituation
from tablekeep.wicked.rules.labels import Why, named

GEAR_DEFENCE = "gear"


def in_force(world: World, character: Character | None = None) -> list[CardInForce]:
    """The dungeon's cards, after one character's or else everyone's."""
    at, owners = WickedSituation(world), [character] if character else active_characters(world)
    return [card for owner in (*owners, world.one(DUNGEON)) for card in at.in_force(owner)]


def payer(world: World, who: Bearer) -> Character | None:
    """The character who pays for what `who` does: itself, or a minion pack's master."""
    if isinstance(who, Character):
        return who
    master = getattr(who, "master", None)
    return world[CHARACTERS][master] if master and master in world[CHARACTERS] else None


def match_power(cards: Iterable[CardInForce], name: str) -> CardInForce | None:
    """A calling or a race is found only if it does something: a supply item may share its name."""
    for card in cards:
        entry = card.entry
        is_named = fold(name) in map(fold, (entry.id, entry.name, *entry.aliases))
        if is_named and (card.effects or not card.ref.startswith(("callings/", "races/"))):
            return card
    return None


def candidates(cards: Iterable[CardInForce]) -> list[Candidate]:
    """What `match_power` could find among `cards`."""
    return [Candidate.of(c.entry.id, c.entry) for c in cards if match_power([c], c.entry.id)]


def invocable(cards: Iterable[CardInForce]) -> list[str]:
    """The ids of the cards that there is any point in naming."""
    ids = (card.entry.id for card in cards if any(map(language.is_invoked, card.effects)))
    return list(dict.fromkeys(ids))


def subjects_of(cards: Iterable[CardInForce], ids: Container[str]) -> list[Subject]:
    """The rooms and characters that have these cards, for an event that names the cards."""
    return [subject for card in cards if card.entry.id in ids for subject in card.subjects]


def gear_slots(world: World, character: Character) -> int:
    if character.lacks(world, "gear"):
        return 0
    return max(0, world.one(GEAR).items + character.bonus(world, language.GEAR_SLOTS))


def supply_items(world: World, character: Character) -> int:
    if character.lacks(world, "supply"):
        return 0
    return max(0, world.one(GEAR).supply_items + character.bonus(world, language.SUPPLY_ITEMS))


def supply_slots(world: World, character: Character) -> int:
    if character.lacks(world, "supply"):
        return 0
    return max(0, world.one(GEAR).supply_slots + character.bonus(world, language.SUPPLY_SLOTS))


def defences(
    world: World, character: Character, cards: Sequence[CardInForce] = ()
) -> dict[str, Why]:
    """What each defence is good against, by `gear` or the id of the card that gives it.

    `cards` are those in force, if they have been gathered already.
    """
    is_geared = world.one(GEAR).defence and not character.lacks(world, "gear")
    found = {GEAR_DEFENCE: Why("gear_defence")} if is_geared else {}
    given = WickedSituation(world).always(
        language.DEFENCE, character, cards or in_force(world, character)
    )
    return found | {cue.card.entry.id: named(against) for cue, _, against in given}


def ready_defences(
    world: World, character: Character, cards: Sequence[CardInForce] = ()
) -> list[str]:
    return [id for id in defences(world, character, cards) if id not in character.defences_used]


def open_schools(world: World, character: Character) -> list[str]:
    """The school of each magic path that the character may master and has yet to choose."""
    schools = character.granted(world, language.MAGIC)
    for id in character.paths:
        if world[PATHS][id].school in schools:
            schools.remove(world[PATHS][id].school)
    return schools
