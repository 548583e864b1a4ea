"""Stress, dark hearts and gold: the tracks that everything else marks (W14, W15, W19)."""

from typing import TypeVar

from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.character import Character, OfCharacter, gold_cap
from tablekeep.wicked.rules.characters.content import IMPULSES
from tablekeep.wicked.rules.characters.rules import HEARTS, STRESS
from tablekeep.wicked.rules.characters.xp import give_reckless_xp
from tablekeep.wicked.rules.dungeon.state import DUNGEON


class TrackChange(OfCharacter):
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


class StressChanged(TrackChange, Event, tag="stress", public=True):
    """Stress was marked or cleared."""


class HeartsChanged(TrackChange, Event, tag="dark_hearts", public=True):
    """Dark hearts were gained or spent."""


class GoldChanged(TrackChange, Event, tag="gold", public=True):
    """Gold was gained or spent. Overflow goes to the hoard."""


class WentFeral(OfCharacter, Event, tag="feral", public=True):
    """The stress track is full, and the dark impulse takes over."""

    impulse: str | None = None
    """The name of their impulse."""


M = TypeVar("M", StressChanged, HeartsChanged, GoldChanged)


def stressed_out(world: World, character: Character) -> bool:
    return character.stress >= world.one(STRESS).max


def is_feral(world: World, character: Character) -> bool:
    """Whether the character's next action is their feral act."""
    return character.feral == "due" and stressed_out(world, character)


def give_stress(world: World, character: Character, amount: int, why: str = "") -> list[Event]:
    """Mark or clear stress. A full track stays full until recovery."""
    rules, before = world.one(STRESS), character.stress
    least = rules.max if rules.stays_full and stressed_out(world, character) else 0
    marked = _mark(StressChanged, character, before, amount, rules.max, why, least)
    character.stress = marked.total
    if before < rules.max <= character.stress and not character.dead:
        return [marked, *go_feral(world, character)]
    return [marked]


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
    most = world.one(HEARTS).max
    marked = _mark(HeartsChanged, character, character.dark_hearts, amount, most, why)
    character.dark_hearts = marked.total
    return marked


def give_gold(world: World, character: Character, amount: int, why: str = "") -> GoldChanged:
    marked = _mark(GoldChanged, character, character.gold, amount, gold_cap(world, character), why)
    character.gold = marked.total
    if marked.overflow > 0:
        world.one(DUNGEON).hoard += marked.overflow
    return marked


def spend_gold(world: World, character: Character, amount: int, why: str) -> GoldChanged:
    if amount > character.gold:
        raise Refusal(
            f"{character.name} has {character.gold} gold, and needs {amount} for {why} (W19).",
            f"Gold comes from loot. To overrule, run `wo adjust {character.id} gold +1`.",
        )
    return give_gold(world, character, -amount, why)


def _mark(
    event: type[M], whose: Character, before: int, amount: int, most: int, why: str, least: int = 0
) -> M:
    total = max(least, min(most, before + amount))
    overflow = before + amount - total
    return event(
        **whose.about, amount=total - before, total=total, max=most, overflow=overflow, why=why
    )
