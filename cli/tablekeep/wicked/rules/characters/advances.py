"""Abilities, dots and magic paths: those left open at creation, and those bought (W18-W21)."""

from collections.abc import Mapping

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
    CALLINGS,
    PATHS,
    Ability,
    MagicPath,
    RatedAction,
    actions_of,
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
    action = world[ACTIONS].match(name)
    if action and character.has_action(world, action):
        return _raise(world, character, world[ACTIONS][action], force)
    if id := world[ABILITIES].match(name):
        return learn(world, character, world[ABILITIES][id], force=force)
    if id := world[PATHS].match(name):
        return [master(world, character, world[PATHS][id], force=force)]
    if action:
        character.must_have_action(world, action)
    own = [e.id for e in (*learnable(world, character), *actions_of(world, character.calling))]
    names = dict.fromkeys(own + world[ABILITIES].ids() + world[PATHS].ids())
    raise NotFound(
        f"No ability, action or magic path is called {name}.", suggestion(name, names)
    ).among(
        name, world[ACTIONS].candidates(), world[ABILITIES].candidates(), world[PATHS].candidates()
    )


def learnable(world: World, character: Character) -> list[Ability]:
    """The abilities of their own calling that they lack, and are ready for."""
    held = abilities_of(world, character)
    own = (a for a in world[ABILITIES] if a.is_for(character.calling) and a not in held)
    return [ability for ability in own if not _unready(world, character, ability)]


def _unready(world: World, character: Character, ability: Ability) -> str:
    """Why it is too soon to learn an ability, if it is."""
    for action, dots in ability.needs_dots.items():
        if character.dots(action) < dots:
            return f"{ability.name} takes {dots} dots in {world[ACTIONS][action].name} (W39)."
    if not ability.after:
        return ""
    if all(held.id != ability.after for held in abilities_of(world, character)):
        return f"{ability.name} comes after {world[ABILITIES][ability.after].name} (W46)."
    if open_abilities(world, character):
        return f"{ability.name} is a later step, and no starting ability (W46)."
    return ""


def learn(
    world: World, character: Character, ability: Ability, *, force: bool = False
) -> list[Event]:
    if ability in abilities_of(world, character):
        raise Refusal(f"{character.name} already has {ability.name}.", "Choose another ability.")
    events: list[Event] = []
    if not force:
        _check_calling(world, character, ability)
        if reason := _unready(world, character, ability):
            raise Refusal(reason, "Choose another ability, or overrule with --force.")
        if not open_abilities(world, character):
            character.must_have(world, "wicked_xp")
            cost = world.one(XP).wicked
            _check_xp(character, character.wicked_xp, cost, "wicked XP", "an ability (W20)")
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
    ratings = open_dots(world, character, own=bool(action.calling))
    if ratings and not character.dots(action.id):
        return [add_dots(character, action, Why("left_open"), min(most, ratings[0]))]
    if force:
        return [add_dots(character, action, Why("gms_word"))]
    character.must_have(world, "reckless_xp")
    title = world[CALLINGS][character.calling].dot_xp
    _check_xp(character, character.reckless_xp, cost, title or "reckless XP", "an action dot (W21)")
    return [
        add_dots(character, action, named(title) or Why("reckless_xp")),
        give_xp(world, character, -cost, named(action.name), "reckless"),
    ]


def _check_calling(world: World, character: Character, ability: Ability) -> None:
    if ability.is_for(character.calling):
        return
    hint = "Choose one of their own calling's, or overrule with --force."
    if ability.core:
        raise Refusal(f"{ability.name} is another calling's core ability (W20).", hint)
    if (calling := world[CALLINGS][ability.calling]).rare:
        raise Refusal(f"{ability.name} is only for a {calling.name.lower()} (W36).", hint)
    most = world.one(XP).foreign_abilities
    foreign = sum(not world[ABILITIES][id].is_for(character.calling) for id in character.abilities)
    if foreign >= most:
        raise Refusal(f"{character.name} may have only {most} from other callings (W20).", hint)


def _check_xp(character: Character, held: int, cost: int, track: str, purchase: str) -> None:
    if held < cost:
        raise Refusal(
            f"{character.name} has {held} of the {cost} {track} for {purchase}.",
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


def starting_abilities(world: World, calling: str) -> int:
    own = world[CALLINGS][calling].starting_abilities
    return world.one(CREATION).abilities if own is None else own


def starting_dots(world: World, calling: str, *, own: bool = False) -> list[int]:
    """The ratings for the common actions, or for the calling's `own`, the best first."""
    entry = world[CALLINGS][calling]
    dots = entry.own_dots if own else entry.dots
    return sorted(world.one(CREATION).dots if dots is None else dots, reverse=True)


def open_abilities(world: World, character: Character) -> int:
    """How many of a new character's abilities are still to be chosen."""
    chosen = sum(not world[ABILITIES][id].core for id in character.abilities)
    return max(0, starting_abilities(world, character.calling) - chosen)


def ratings_in(world: World, actions: Mapping[str, int], *, own: bool) -> list[int]:
    """The dots of the common actions, or of those that are a calling's `own`, the best first."""
    rated = (n for id, n in actions.items() if n and bool(world[ACTIONS][id].calling) == own)
    return sorted(rated, reverse=True)


def open_dots(world: World, character: Character, *, own: bool = False) -> list[int]:
    """The starting ratings that no action has been given."""
    left = starting_dots(world, character.calling, own=own)[::-1]
    for dots in ratings_in(world, character.actions, own=own):
        if left:
            left.remove(next((rating for rating in left if rating >= dots), left[-1]))
    return left[::-1]


def still_open(world: World, character: Character) -> tuple[str, ...]:
    missing = {
        "race": not character.race,
        "impulse": not character.impulse,
        "revelry": not character.revelry,
        "vile_friend": not character.vile_friend,
        "actions": open_dots(world, character) or open_dots(world, character, own=True),
        "abilities": open_abilities(world, character),
        "paths": open_schools(world, character),
        "gear": not character.gear,
        "supply": not character.supply,
    }
    lacking = world[CALLINGS][character.calling].lacks
    return tuple(key for key, is_open in missing.items() if is_open and key not in lacking)
