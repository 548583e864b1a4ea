"""Abilities, dots and magic paths: those left open at creation, and those bought (W18-W21)."""

from tablekeep.core.errors import NotFound, Refusal
from tablekeep.core.events import Event
from tablekeep.core.names import suggestion
from tablekeep.core.record import Count, Record
from tablekeep.core.tables import TableId
from tablekeep.core.world import Kind, World
from tablekeep.wicked.rules.characters.character import Character, OfCharacter, abilities_of
from tablekeep.wicked.rules.characters.content import (
    ABILITIES,
    ACTIONS,
    PATHS,
    Ability,
    MagicPath,
    RatedAction,
)
from tablekeep.wicked.rules.characters.powers import open_schools
from tablekeep.wicked.rules.characters.rules import ACTION_RULES, XP
from tablekeep.wicked.rules.characters.tracks import add_dots, give_xp
from tablekeep.wicked.rules.labels import Why, named


class Learned(OfCharacter, Event, tag="ability", public=True):
    """An ability was learned."""

    ability: str
    """The ability's id."""
    ability_name: str
    """The ability's name."""
    text: str
    """What the ability does."""


class Mastered(OfCharacter, Event, tag="magic_path", public=True):
    """A magic path was mastered."""

    path: str
    """The path's id."""
    path_name: str
    """The path's name."""


def advance(world: World, character: Character, name: str, *, force: bool = False) -> list[Event]:
    """Take the ability, action dot or magic path called `name`. `force` waives cost and limits."""
    character.must_be_alive()
    if id := world[ACTIONS].match(name):
        return _raise(world, character, world[ACTIONS][id], force)
    if id := world[ABILITIES].match(name):
        return learn(world, character, world[ABILITIES][id], force=force)
    if id := world[PATHS].match(name):
        return [master(world, character, world[PATHS][id], force=force)]
    own = [ability.id for ability in learnable(world, character)]
    names = dict.fromkeys(own + world[ACTIONS].ids() + world[ABILITIES].ids() + world[PATHS].ids())
    raise NotFound(
        f"No ability, action or magic path is called {name}.", suggestion(name, names)
    ).among(
        name, world[ACTIONS].candidates(), world[ABILITIES].candidates(), world[PATHS].candidates()
    )


def learnable(world: World, character: Character) -> list[Ability]:
    """The abilities of their own calling that they lack."""
    held = abilities_of(world, character)
    return [a for a in world[ABILITIES] if a.calling == character.calling and a not in held]


def learn(
    world: World, character: Character, ability: Ability, *, force: bool = False
) -> list[Event]:
    if ability in abilities_of(world, character):
        raise Refusal(f"{character.name} already has {ability.name}.", "Choose another ability.")
    events: list[Event] = []
    if not force:
        _check_calling(world, character, ability)
        if not open_abilities(world, character):
            cost = world.one(XP).wicked
            _check_xp(character, character.wicked_xp, cost, "wicked", "an ability (W20)")
            events.append(give_xp(world, character, -cost, named(ability.name)))
    character.abilities.append(ability.id)
    learned = Learned(
        **character.about, ability=ability.id, ability_name=ability.name, text=ability.text
    )
    return [learned, *events]


def master(world: World, character: Character, path: MagicPath, *, force: bool = False) -> Mastered:
    if path.id in character.paths:
        raise Refusal(f"{character.name} has already mastered {path.name}.", "Choose another.")
    if not force and path.school not in open_schools(world, character):
        raise Refusal(
            f"No ability gives {character.name} another path of {path.school}.",
            "Learn one that does, or overrule with --force.",
        )
    character.paths.append(path.id)
    return Mastered(**character.about, path=path.id, path_name=path.name)


def _raise(world: World, character: Character, action: RatedAction, force: bool) -> list[Event]:
    most, cost = world.one(ACTION_RULES).max_dots, world.one(XP).reckless
    if character.dots(action.id) >= most:
        raise Refusal(
            f"{character.name}'s {action.name} has all {most} dots (W5).",
            "Choose another action, or raise rules.action.max_dots.",
        )
    if not character.dots(action.id) and (ratings := open_dots(world, character)):
        return [add_dots(character, action, Why("left_open"), min(most, ratings[0]))]
    if force:
        return [add_dots(character, action, Why("gms_word"))]
    _check_xp(character, character.reckless_xp, cost, "reckless", "an action dot (W21)")
    return [
        add_dots(character, action, Why("reckless_xp")),
        give_xp(world, character, -cost, named(action.name), "reckless"),
    ]


def _check_calling(world: World, character: Character, ability: Ability) -> None:
    if ability.calling == character.calling:
        return
    hint = "Choose one of their own calling's, or overrule with --force."
    if ability.core:
        raise Refusal(f"{ability.name} is another calling's core ability (W20).", hint)
    most = world.one(XP).foreign_abilities
    if sum(world[ABILITIES][id].calling != character.calling for id in character.abilities) >= most:
        raise Refusal(f"{character.name} may have only {most} from other callings (W20).", hint)


def _check_xp(character: Character, held: int, cost: int, track: str, purchase: str) -> None:
    if held < cost:
        raise Refusal(
            f"{character.name} has {held} of the {cost} {track} XP for {purchase}.",
            "Earn the rest, or overrule with --force.",
        )


class CreationTables(Record):
    """The tables that a random character is drawn from."""

    names: TableId
    """Names."""
    vile_friends: TableId
    """Vile friends."""
    gear: TableId
    """Gear."""
    supply: TableId
    """Supply items."""


class CreationRules(Record):
    """What a new character has (W18)."""

    dots: tuple[Count, ...]
    """The ratings to share out among the actions."""
    abilities: Count
    """The abilities to choose, besides the calling's core ones."""
    dark_hearts: Count
    """The dark hearts to start with."""
    gold: Count
    """The gold for a character who takes no valuable item."""
    valuables: Count
    """The valuable items that can be taken in place of gold."""
    tables: CreationTables
    """The tables that a random character is drawn from."""


CREATION = Kind("rules", "creation", CreationRules)


def open_abilities(world: World, character: Character) -> int:
    """How many of a new character's abilities are still to be chosen."""
    chosen = sum(not world[ABILITIES][id].core for id in character.abilities)
    return max(0, world.one(CREATION).abilities - chosen)


def open_dots(world: World, character: Character) -> list[int]:
    """The starting ratings that no action has been given."""
    rated = sorted((dots for dots in character.actions.values() if dots), reverse=True)
    left = sorted(world.one(CREATION).dots)
    for dots in rated:
        if left:
            left.remove(next((rating for rating in left if rating >= dots), left[-1]))
    return left[::-1]


def still_open(world: World, character: Character) -> tuple[str, ...]:
    missing = {
        "race": not character.race,
        "impulse": not character.impulse,
        "revelry": not character.revelry,
        "vile_friend": not character.vile_friend,
        "actions": open_dots(world, character),
        "abilities": open_abilities(world, character),
        "paths": open_schools(world, character),
        "gear": not character.gear,
        "supply": not character.supply,
    }
    return tuple(key for key, is_open in missing.items() if is_open)
