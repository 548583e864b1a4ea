"""Stress, dark hearts and gold: the tracks that everything else marks (W14, W15, W19)."""

from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.wicked.characters.character import Character, Personal
from tablekeep.wicked.characters.content import IMPULSES
from tablekeep.wicked.characters.powers import gold_cap
from tablekeep.wicked.characters.rules import HEARTS, STRESS
from tablekeep.wicked.characters.xp import give_reckless_xp
from tablekeep.wicked.dungeon.state import DUNGEON


class Marked(Record):
    """What every change to a track says."""

    amount: int
    """The change."""
    total: int
    """What the track holds now."""
    max: int
    """The most that it can hold."""
    overflow: int = 0
    """What did not fit; negative if it could not be cleared."""
    why: str = ""
    """The cause."""


class StressChanged(Personal, Marked, Event, tag="stress", public=True):
    """Stress was marked or cleared."""


class HeartsChanged(Personal, Marked, Event, tag="dark_hearts", public=True):
    """Dark hearts were gained or spent."""


class GoldChanged(Personal, Marked, Event, tag="gold", public=True):
    """Gold was gained or spent. Overflow goes to the hoard."""


class WentFeral(Personal, Event, tag="feral", public=True):
    """The stress track is full, and the dark impulse takes over."""

    impulse: str | None = None
    """The name of their impulse."""


def stressed_out(world: World, character: Character) -> bool:
    return character.stress >= world.one(STRESS).max


def is_feral(world: World, character: Character) -> bool:
    """Whether the character's next action is their feral act."""
    return character.feral == "due" and stressed_out(world, character)


def give_stress(world: World, character: Character, amount: int, why: str = "") -> list[Event]:
    """Mark or clear stress. A full track stays full until recovery."""
    rules, before = world.one(STRESS), character.stress
    most = rules.max
    if before < most or not rules.stays_full:
        character.stress = max(0, min(most, before + amount))
    change = character.stress - before
    events: list[Event] = [
        StressChanged(
            **character.about,
            amount=change,
            total=character.stress,
            max=most,
            overflow=amount - change,
            why=why,
        )
    ]
    if before < most <= character.stress and not character.dead:
        events += go_feral(world, character)
    return events


def go_feral(world: World, character: Character) -> list[Event]:
    character.feral = "due"
    return [feral_notice(world, character), *give_reckless_xp(world, character, "going feral")]


def feral_notice(world: World, character: Character) -> WentFeral:
    impulse = character.impulse and world[IMPULSES][character.impulse].name
    return WentFeral(**character.about, impulse=impulse)


def must_have_stress(world: World, character: Character, purpose: str) -> None:
    if stressed_out(world, character):
        raise Refusal(
            f"{character.name}'s stress is full, so they cannot {purpose} (W14).",
            f"It clears at recovery. To overrule, run `wo adjust {character.id} stress -1`.",
        )


def spend_stress(world: World, character: Character, amount: int, why: str) -> list[Event]:
    """Pay for something by choice, which a full track forbids."""
    if amount <= 0:
        return []
    must_have_stress(world, character, f"spend any on {why}")
    return give_stress(world, character, amount, why)


def ability_cost(world: World, character: Character, cost: int) -> int:
    """What an ability costs now: nothing for the feral."""
    lasting = world.one(STRESS).feral_free == "recovery" and stressed_out(world, character)
    return 0 if lasting or is_feral(world, character) else cost


def give_hearts(world: World, character: Character, amount: int, why: str = "") -> HeartsChanged:
    most, before = world.one(HEARTS).max, character.dark_hearts
    character.dark_hearts = max(0, min(most, before + amount))
    change = character.dark_hearts - before
    return HeartsChanged(
        **character.about,
        amount=change,
        total=character.dark_hearts,
        max=most,
        overflow=amount - change,
        why=why,
    )


def give_gold(world: World, character: Character, amount: int, why: str = "") -> GoldChanged:
    most, before = gold_cap(world, character), character.gold
    character.gold = max(0, min(most, before + amount))
    change = character.gold - before
    if amount > change:
        world.one(DUNGEON).hoard += amount - change
    return GoldChanged(
        **character.about,
        amount=change,
        total=character.gold,
        max=most,
        overflow=amount - change,
        why=why,
    )


def spend_gold(world: World, character: Character, amount: int, why: str) -> GoldChanged:
    if amount > character.gold:
        raise Refusal(
            f"{character.name} has {character.gold} gold, and needs {amount} for {why} (W19).",
            f"Gold comes from loot. To overrule, run `wo adjust {character.id} gold +1`.",
        )
    return give_gold(world, character, -amount, why)
