"""The tracks of a sheet: stress, dark hearts, gold and XP (W14, W15, W19-W22)."""

from typing import Annotated, Literal, TypeAlias, TypeVar

from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.core.record import SPARSE
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.character import (
    Character,
    CountChange,
    OfCharacter,
    gold_cap,
    heart_cap,
)
from tablekeep.wicked.rules.characters.content import CALLINGS, IMPULSES, RatedAction
from tablekeep.wicked.rules.characters.rules import STRESS, XP
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.effects.language import XP_QUESTION
from tablekeep.wicked.rules.labels import UNSAID, Why, named


class TrackChange(OfCharacter, CountChange):
    """What every change to a track says."""

    max: int
    """The most that it can hold."""
    overflow: int = 0
    """What did not fit; negative if it could not be cleared."""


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


def give_stress(world: World, character: Character, amount: int, why: Why = UNSAID) -> list[Event]:
    """Mark or clear stress. A full track stays full until recovery."""
    rules = world.one(STRESS)
    least = rules.max if rules.stays_full and stressed_out(world, character) else 0
    return _move_stress(world, character, amount, why, least)


def set_stress(world: World, character: Character, total: int, why: Why) -> list[Event]:
    """Put stress at `total`, even from a full track."""
    events = _move_stress(world, character, total - character.stress, why, 0)
    if not stressed_out(world, character):
        character.feral = None
    return events


def _move_stress(
    world: World, character: Character, amount: int, why: Why, least: int
) -> list[Event]:
    rules, before = world.one(STRESS), character.stress
    marked = _mark(StressChanged, character, before, amount, rules.max, why, least)
    character.stress = marked.total
    if before < rules.max <= character.stress and not character.dead:
        return [marked, *go_feral(world, character)]
    return [marked]


def go_feral(world: World, character: Character) -> list[Event]:
    character.feral = "due"
    return [feral_notice(world, character), *give_reckless_xp(world, character, Why("going_feral"))]


def feral_notice(world: World, character: Character) -> WentFeral:
    impulse = character.impulse and world[IMPULSES][character.impulse].name
    return WentFeral(**character.about, impulse=impulse)


def must_have_stress(world: World, character: Character, purpose: str) -> None:
    if stressed_out(world, character):
        raise Refusal(
            f"{character.name}'s stress is full, so they cannot {purpose} (W14).",
            f"It clears at recovery. To overrule, run `wo adjust {character.id} stress -1`.",
        )


def spend_stress(world: World, character: Character, amount: int, why: Why) -> list[Event]:
    """Pay for something by choice, which a full track forbids."""
    if amount <= 0:
        return []
    must_have_stress(world, character, f"spend any on {why}")
    return give_stress(world, character, amount, why)


def ability_cost(world: World, character: Character, cost: int) -> int:
    """What an ability costs now: nothing for the feral."""
    lasting = world.one(STRESS).feral_free == "recovery" and stressed_out(world, character)
    return 0 if lasting or is_feral(world, character) else cost


def give_hearts(
    world: World, character: Character, amount: int, why: Why = UNSAID
) -> HeartsChanged:
    most = max(heart_cap(world, character), character.dark_hearts)
    marked = _mark(HeartsChanged, character, character.dark_hearts, amount, most, why)
    character.dark_hearts = marked.total
    return marked


def give_gold(world: World, character: Character, amount: int, why: Why = UNSAID) -> GoldChanged:
    marked = _mark(GoldChanged, character, character.gold, amount, gold_cap(world, character), why)
    character.gold = marked.total
    if marked.overflow > 0:
        world.one(DUNGEON).hoard += marked.overflow
    return marked


def spend_gold(world: World, character: Character, amount: int, why: Why) -> GoldChanged:
    if amount > character.gold:
        character.must_have(world, "gold")
        raise Refusal(
            f"{character.name} has {character.gold} gold, and needs {amount} for {why} (W19).",
            f"Gold comes from loot. To overrule, run `wo adjust {character.id} gold +1`.",
        )
    return give_gold(world, character, -amount, why)


def _mark(
    event: type[M], whose: Character, before: int, amount: int, most: int, why: Why, least: int = 0
) -> M:
    total = max(least, min(most, before + amount))
    overflow = before + amount - total
    change = total - before
    return event(**whose.about, amount=change, total=total, max=most, overflow=overflow, why=why)


Spendable: TypeAlias = Literal["wicked", "reckless"]
Track: TypeAlias = Literal[Spendable, "practice"]


class XpGained(OfCharacter, CountChange, Event, tag="xp", public=True):
    """Experience was gained."""

    track: Track
    """The kind of experience."""
    needed: int
    """What an advance takes."""
    once: str = ""
    """For a session's questions, the session and the character. A merge counts them once."""
    title: Annotated[str, SPARSE] = ""
    """What their calling calls the track, if it has a name of its own."""


class DotGained(OfCharacter, Event, tag="dot", public=True):
    """An action gained dots."""

    action: str
    """The action's id."""
    action_name: str
    """The action's name."""
    dots: int
    """Its dots now."""
    why: Why
    """The cause."""


def xp_questions(world: World, character: Character) -> list[str]:
    """What to ask the character's player at the end of a session."""
    if character.lacks(world, "wicked_xp"):
        return []
    extra = character.granted(world, XP_QUESTION)
    return [*world.one(XP).questions, *dict.fromkeys(extra)]


def give_xp(
    world: World, character: Character, amount: int, why: Why = UNSAID, track: Spendable = "wicked"
) -> XpGained:
    character.must_have(world, "wicked_xp" if track == "wicked" else "reckless_xp")
    rules = world.one(XP)
    needed = rules.wicked if track == "wicked" else rules.reckless
    before = character.wicked_xp if track == "wicked" else character.reckless_xp
    total = max(0, before + amount)
    if not rules.carry_over:
        total = min(total, max(needed, before))
    if track == "wicked":
        character.wicked_xp = total
    else:
        character.reckless_xp = total
    gained = XpGained(
        **character.about, track=track, amount=total - before, total=total, needed=needed, why=why
    )
    title = world[CALLINGS][character.calling].dot_xp if track == "reckless" else ""
    return gained.replace(title=title) if title else gained


def give_reckless_xp(world: World, character: Character, why: Why) -> list[Event]:
    if character.lacks(world, "reckless_xp") or world[CALLINGS][character.calling].dot_xp:
        return []
    if world.one(XP).reckless_once_a_session:
        if character.reckless_this_session:
            return []
        character.reckless_this_session = True
    return [give_xp(world, character, world.one(XP).reckless_gain, why, "reckless")]


def practise(world: World, character: Character, action: RatedAction) -> list[Event]:
    """Count a roll of an action that has no dots."""
    if character.dots(action.id):
        return []
    needed, total = world.one(XP).practice, character.practice_xp.get(action.id, 0) + 1
    if total >= needed:
        return [add_dots(character, action, Why("practice"))]
    character.practice_xp[action.id] = total
    why = named(action.name)
    gained = XpGained(
        **character.about, track="practice", amount=1, total=total, needed=needed, why=why
    )
    return [gained]


def add_dots(character: Character, action: RatedAction, why: Why, amount: int = 1) -> DotGained:
    character.practice_xp.pop(action.id, None)
    character.actions[action.id] = dots = character.dots(action.id) + amount
    name = action.name
    return DotGained(**character.about, action=action.id, action_name=name, dots=dots, why=why)
