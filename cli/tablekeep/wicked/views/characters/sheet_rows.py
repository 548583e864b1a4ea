"""The smaller records that a character sheet is made of."""

from typing import Annotated

from tablekeep.core.effects.situation import CardInForce, Cue
from tablekeep.core.record import SPARSE, Record
from tablekeep.core.world import Entry, World
from tablekeep.views.report import Named
from tablekeep.wicked.rules.characters import content, powers, tracks
from tablekeep.wicked.rules.characters.character import Character, gold_cap, heart_cap
from tablekeep.wicked.rules.characters.rules import ACTION_RULES, STRESS, XP
from tablekeep.wicked.rules.effects.language import WICKED, changes_a_roll, is_invoked
from tablekeep.wicked.rules.effects.situation import WickedSituation


class SheetEntry(Named):
    """A pack entry on a sheet."""

    text: str
    """What it is or does."""


class SheetAbility(SheetEntry):
    """An ability on a sheet."""

    core: bool
    """Whether it is a calling's core ability."""
    on_roll: bool
    """Whether it changes a roll when named with `--use`."""
    on_demand: bool
    """Whether `wo use` does something with it apart from any roll."""
    uses_left: int | None = None
    """The uses left, if they are limited."""
    rule: Annotated[str, SPARSE] = ""
    """Its effects in words, if it has no text."""
    ways: Annotated[tuple[str, ...], SPARSE] = ()
    """The other ways in which `wo use` invokes it."""
    uses: int | None = None
    """How many uses it has in all, if they are limited."""


class SheetAction(Named):
    """An action on a sheet."""

    dots: int
    """Its rating."""
    practice_xp: int
    """The XP towards its first dot."""
    own: Annotated[bool, SPARSE] = False
    """Whether only their calling has it."""


class SheetAttribute(Record):
    """An attribute on a sheet."""

    name: str
    """The attribute's name."""
    shocked: bool
    """Whether it is shocked."""
    actions: tuple[SheetAction, ...]
    """The actions under it."""


class SheetDefence(Record):
    """A defence on a sheet."""

    id: str
    """What `wo resist --defence` calls it."""
    against: str
    """What it is good against."""
    used: bool
    """Whether it is spent this cycle."""


class Limits(Record):
    """The length of each track, with the character's abilities and the house rules applied."""

    dots: int
    """An action's dots."""
    stress: int
    """Stress."""
    dark_hearts: int
    """Dark hearts."""
    gold: int
    """Gold."""
    gear: int
    """Items of gear."""
    supply_items: int
    """Items on the supply list."""
    supply_slots: int
    """Supply slots."""
    wicked_xp: int
    """The wicked XP for an ability."""
    reckless_xp: int
    """The reckless XP for an action dot."""
    practice_xp: int
    """The practice XP for a first dot."""


def named(entry: Entry) -> SheetEntry:
    return SheetEntry.copied_from(entry)


def sheet_ability(world: World, character: Character, ability: content.Ability) -> SheetAbility:
    card = CardInForce(f"abilities/{ability.id}", ability, ability.effects)
    plain = [effect for effect in ability.effects if not effect.way]
    limits = map(Cue(WickedSituation(world), card, character).uses_left, plain)
    invoked = list(filter(is_invoked, plain))
    return SheetAbility.copied_from(
        ability,
        rule="" if ability.text else _rule(world, ability),
        on_roll=any(changes_a_roll(effect) for effect in invoked),
        ways=ability.effects.ways,
        on_demand=any(not changes_a_roll(effect) for effect in invoked),
        uses=max((effect.uses for effect in plain if effect.uses is not None), default=None),
        uses_left=max((left for left in limits if left is not None), default=None),
    )


def _rule(world: World, ability: content.Ability) -> str:
    from tablekeep.views.core.effects.sentences import Teller

    return Teller(WICKED, world).line(ability.effects)


def sheet_attribute(world: World, character: Character, attribute: Entry) -> SheetAttribute:
    actions = tuple(
        SheetAction.copied_from(
            action,
            dots=character.dots(action.id),
            practice_xp=character.practice_xp.get(action.id, 0),
            own=bool(action.calling),
        )
        for action in content.actions_of(world, character.calling)
        if action.attribute == attribute.id
    )
    return SheetAttribute(
        name=attribute.name, shocked=attribute.id in character.shock, actions=actions
    )


def sheet_limits(world: World, character: Character) -> Limits:
    xp = world.one(XP)
    return Limits(
        dots=world.one(ACTION_RULES).max_dots,
        stress=world.one(STRESS).max,
        dark_hearts=heart_cap(world, character),
        gold=gold_cap(world, character),
        gear=powers.gear_slots(world, character),
        supply_items=powers.supply_items(world, character),
        supply_slots=powers.supply_slots(world, character),
        wicked_xp=xp.wicked,
        reckless_xp=xp.reckless,
        practice_xp=xp.practice,
    )


def conditions_of(world: World, character: Character) -> tuple[str, ...]:
    alive = not character.dead
    conditions = {
        "dead": character.dead,
        "bloodied": alive and character.bloodied,
        "shocked": alive and character.shock and not character.bloodied,
        "feral": alive and tracks.is_feral(world, character),
        "secret": character.secret,
    }
    return tuple(name for name, holds in conditions.items() if holds)
