"""Gaining the three kinds of experience (W20-W22)."""

from typing import Literal, TypeAlias

from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.character import Character, OfCharacter
from tablekeep.wicked.rules.characters.content import RatedAction
from tablekeep.wicked.rules.characters.powers import always_on
from tablekeep.wicked.rules.characters.rules import XP

Spendable: TypeAlias = Literal["wicked", "reckless"]
Track: TypeAlias = Literal[Spendable, "practice"]


class XpGained(OfCharacter, Event, tag="xp", public=True):
    """Experience was gained."""

    track: Track
    """The kind of experience."""
    amount: int
    """The change."""
    total: int
    """What the track holds now."""
    needed: int
    """What an advance takes."""
    why: str = ""
    """The cause."""


class DotGained(OfCharacter, Event, tag="dot", public=True):
    """An action gained dots."""

    action: str
    """The action's id."""
    action_name: str
    """The action's name."""
    dots: int
    """Its dots now."""
    why: str
    """The cause."""


def questions(world: World, character: Character) -> list[str]:
    """What to ask the character's player at the end of a session."""
    extra = [effect.xp_question for _, effect in always_on(world, character) if effect.xp_question]
    return [*world.one(XP).questions, *dict.fromkeys(extra)]


def give_xp(
    world: World, character: Character, amount: int, why: str = "", track: Spendable = "wicked"
) -> XpGained:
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
    return XpGained(
        **character.about, track=track, amount=total - before, total=total, needed=needed, why=why
    )


def give_reckless_xp(world: World, character: Character, why: str) -> list[Event]:
    if world.one(XP).reckless_once_a_session:
        if character.reckless_this_session:
            return []
        character.reckless_this_session = True
    return [give_xp(world, character, world.one(XP).reckless_gain, why, "reckless")]


def end_session(character: Character) -> None:
    character.reckless_this_session = False


def practise(world: World, character: Character, action: RatedAction) -> list[Event]:
    """Count a roll of an action that has no dots."""
    if character.dots(action.id):
        return []
    needed, total = world.one(XP).practice, character.practice_xp.get(action.id, 0) + 1
    if total >= needed:
        return [add_dots(character, action, "practice")]
    character.practice_xp[action.id] = total
    gained = XpGained(
        **character.about, track="practice", amount=1, total=total, needed=needed, why=action.name
    )
    return [gained]


def add_dots(character: Character, action: RatedAction, why: str, amount: int = 1) -> DotGained:
    character.practice_xp.pop(action.id, None)
    character.actions[action.id] = dots = character.dots(action.id) + amount
    return DotGained(
        **character.about, action=action.id, action_name=action.name, dots=dots, why=why
    )
