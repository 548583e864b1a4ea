"""Making a character from a player's choices, with lots drawn for the rest if wanted (W18)."""

from collections.abc import Mapping
from typing import Any

from tablekeep.core.chance import Dice
from tablekeep.core.data import Data
from tablekeep.core.errors import Refusal, Usage
from tablekeep.core.events import Event
from tablekeep.core.names import fold, slug
from tablekeep.core.record import EMPTY, Record
from tablekeep.core.table_rolls import pick
from tablekeep.core.tables import TABLES
from tablekeep.core.world import Kind, World
from tablekeep.wicked.rules.characters import advances, belongings, content, powers
from tablekeep.wicked.rules.characters.character import (
    CHARACTERS,
    Character,
    OfCharacter,
    core_abilities,
    gold_cap,
)
from tablekeep.wicked.rules.characters.rules import ACTION_RULES, HEARTS
from tablekeep.wicked.rules.dungeon.minions import MINIONS


class Choices(Record):
    """What a player has decided, in their own spelling. The rest stays open."""

    name: str = ""
    calling: str | None = None
    player: str | None = None
    race: str | None = None
    impulse: str | None = None
    revelry: str | None = None
    vile_friend: str | None = None
    actions: Mapping[str, int] = EMPTY
    abilities: tuple[str, ...] = ()
    paths: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()
    supply: tuple[str, ...] = ()
    valuables: tuple[str, ...] = ()
    notes: str | None = None
    secret: bool = False
    force: bool = False
    """Whether the GM waives the limits on a new character."""


class CharacterAdded(OfCharacter, Event, tag="character_new", public=True):
    """A character joined the campaign."""

    calling: str
    """The name of their calling."""
    race: str | None = None
    """The name of their race."""
    open: tuple[str, ...] = ()
    """The keys of the sheet that are still to be chosen."""


class CharacterRemoved(OfCharacter, Event, tag="character_remove", public=True):
    """A character's sheet was removed."""


def build(world: World, choices: Choices) -> Character:
    """A character who is not yet in the campaign."""
    if not choices.name.strip():
        raise Usage("A character needs a name.", "Give one, or add --random.")
    if not choices.calling:
        callings = ", ".join(each.id for each in content.all_callings(world))
        raise Usage("A character needs a calling.", f"Add --calling with one of: {callings}.")
    rules, calling = world.one(advances.CREATION), world[content.CALLINGS].find(choices.calling)
    character = Character(
        id=slug(choices.name, CHARACTERS.noun),
        name=" ".join(choices.name.split()),
        calling=calling.id,
        player=choices.player,
        race=world[content.RACES].find(choices.race).id if choices.race else None,
        impulse=world[content.IMPULSES].find(choices.impulse).id if choices.impulse else None,
        revelry=world[content.REVELRIES].find(choices.revelry).id if choices.revelry else None,
        vile_friend=choices.vile_friend,
        dark_hearts=min(rules.dark_hearts, world.one(HEARTS).max),
        abilities=[ability.id for ability in core_abilities(world, calling.id)],
        notes=choices.notes,
        secret=choices.secret,
    )
    _check_nature(world, character, calling)
    character.impulse = character.impulse or content.fixed_impulse(world, calling)
    character.actions = _ratings(world, character, choices)
    _teach(world, character, choices)
    _equip(world, character, choices)
    return character


def draw(world: World, choices: Choices, dice: Dice) -> Character:
    """A character with lots drawn for everything that `choices` leaves open."""
    tables = world.one(advances.CREATION).tables
    name, callings = choices.name or _unused_name(world, dice), world[content.CALLINGS]
    common = [each.id for each in callings if not each.rare]
    calling = callings.find(choices.calling or dice.pick(common or callings.ids()))
    natures = {
        key: getattr(choices, key) or _lot(world[kind].ids(), dice)
        for key, kind in open_natures(world, calling).items()
    }
    character = build(
        world,
        choices.replace(
            **natures,
            name=name,
            calling=calling.id,
            vile_friend=choices.vile_friend or _lot(pick(world, tables.vile_friends, dice), dice),
        ),
    )
    for own in (False, True):
        unrated = dice.shuffled(
            id
            for id, dots in character.actions.items()
            if not dots and bool(world[content.ACTIONS][id].calling) == own
        )
        unrated.sort(key=lambda id: id != calling.best_at)
        ratings = advances.open_dots(world, character, own=own)
        character.actions |= zip(unrated, ratings, strict=False)
    options = dice.shuffled(advances.learnable(world, character))
    character.abilities += [a.id for a in options[: advances.open_abilities(world, character)]]
    for school in powers.open_schools(world, character):
        paths = [p.id for p in content.paths_of(world, school) if p.id not in character.paths]
        character.paths += dice.shuffled(paths)[:1]
    for items, table, most in (
        (character.gear, tables.gear, powers.gear_slots(world, character)),
        (character.supply, tables.supply, powers.supply_items(world, character)),
    ):
        fresh = [item for item in pick(world, table, dice, most) if item not in items]
        items.extend(fresh[: max(0, most - len(items))])
    _draw_picks(world, character, dice)
    return character


def open_natures(world: World, calling: content.Calling) -> dict[str, Kind[Any]]:
    """Which of a race, an impulse and a revelry the calling leaves to its player."""
    kinds: dict[str, Kind[Any]] = {
        "race": content.RACES,
        "impulse": content.IMPULSES,
        "revelry": content.REVELRIES,
    }
    settled = (*calling.lacks, *["impulse"] * bool(content.fixed_impulse(world, calling)))
    return {key: kind for key, kind in kinds.items() if key not in settled}


def core_picks(world: World, calling: str) -> list[Data]:
    """What the calling's core abilities leave to be picked from a list, as the pack writes it."""
    effects = (effect for ability in core_abilities(world, calling) for effect in ability.effects)
    return [
        e.verbs["pick"] for e in effects if "options" in e.verbs.get("pick", ()) and not e.trigger
    ]


def add(world: World, character: Character) -> CharacterAdded:
    world[CHARACTERS].add(character)
    return CharacterAdded(
        **character.about,
        calling=world[content.CALLINGS][character.calling].name,
        race=world[content.RACES][character.race].name if character.race else None,
        open=advances.still_open(world, character),
    )


def remove(world: World, character: Character) -> CharacterRemoved:
    for pack in world[MINIONS]:
        if pack.master == character.id:
            pack.master = None  # it now serves the whole dungeon
    world[CHARACTERS].remove(character.id)
    return CharacterRemoved(**character.about)


def _check_nature(world: World, character: Character, calling: content.Calling) -> None:
    for key in ("race", "impulse", "revelry"):
        if getattr(character, key):
            character.must_have(world, key)
    if content.fixed_impulse(world, calling) and character.impulse not in (None, calling.impulse):
        raise Refusal(
            f"The impulse of a {calling.name.lower()} is always {calling.impulse} (W36).",
            "Leave out --impulse.",
        )


def _draw_picks(world: World, character: Character, dice: Dice) -> None:
    for each in core_picks(world, character.calling):
        taken = [option for options in character.picked.values() for option in options]
        options = sorted(dice.shuffled(each["options"]), key=taken.__contains__)
        character.picked[each["name"]] = options[: each.get("count", 1)]


def _ratings(world: World, character: Character, choices: Choices) -> dict[str, int]:
    given = {world[content.ACTIONS].find(name).id: dots for name, dots in choices.actions.items()}
    if len(given) < len(choices.actions):
        raise Usage("An action is given twice.", "Give each action's dots once.")
    most = world.one(ACTION_RULES).max_dots
    if any(not 0 <= dots <= most for dots in given.values()):
        raise Refusal(f"An action has from 0 to {most} dots (W5).", "Give fewer dots.")
    for id in filter(given.get, given):
        character.must_have_action(world, id)
    for own in (False, True):
        spread = advances.starting_dots(world, character.calling, own=own)
        rated = advances.ratings_in(world, given, own=own)
        over = len(rated) > len(spread) or any(a > b for a, b in zip(rated, spread, strict=False))
        if over and not choices.force:
            raise Refusal(
                f"A new character's dots {'in the actions of their calling ' * own}are "
                f"{'/'.join(map(str, spread)) or 0}, not {'/'.join(map(str, rated))} (W18).",
                "Share them out again, or overrule with --force.",
            )
    return {a.id: given.get(a.id, 0) for a in content.actions_of(world, character.calling)}


def _teach(world: World, character: Character, choices: Choices) -> None:
    for ability in map(world[content.ABILITIES].find, choices.abilities):
        if ability.id in character.abilities:
            continue
        if not choices.force and not advances.open_abilities(world, character):
            raise Refusal(
                "A new character has their core ability and "
                f"{advances.starting_abilities(world, character.calling)} more (W18).",
                "Leave one out, or overrule with --force.",
            )
        advances.learn(world, character, ability, force=choices.force)
    for name in choices.paths:
        advances.master(world, character, world[content.PATHS].find(name), force=choices.force)


def _equip(world: World, character: Character, choices: Choices) -> None:
    rules = world.one(advances.CREATION)
    if len(choices.valuables) > rules.valuables and not choices.force:
        raise Refusal(
            f"A new character has at most {rules.valuables} valuable item (W18).",
            "Leave one out, or overrule with --force.",
        )
    character.valuables = list(choices.valuables)
    character.gold = 0 if choices.valuables else min(rules.gold, gold_cap(world, character))
    for item in choices.gear:
        belongings.take(world, character, item, "gear", force=choices.force)
    for item in choices.supply:
        belongings.take(world, character, item, "supply", force=choices.force)


def _lot(options: list[str], dice: Dice) -> str | None:
    return dice.pick(options) if options else None


def _unused_name(world: World, dice: Dice) -> str:
    table = world[TABLES][world.one(advances.CREATION).tables.names]
    taken = set(map(fold, world[CHARACTERS].ids()))
    for name in pick(world, table.id, dice, count=None):
        if fold(slug(name, CHARACTERS.noun)) not in taken:
            return name
    raise Refusal(f"Every name in {table.name} is taken.", "Give the character a name.")
