"""Spending experience on abilities and action dots, and choosing magic paths (W20, W21)."""

from tablekeep.core.errors import NotFound, Refusal
from tablekeep.core.events import Event
from tablekeep.core.names import suggestion
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.character import Character, OfCharacter, known_abilities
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
from tablekeep.wicked.rules.characters.starting import open_abilities, open_dots
from tablekeep.wicked.rules.characters.xp import add_dots, give_xp


class Learned(OfCharacter, Event, tag="ability", public=True):
    """An ability was learned."""

    ability: str
    """Its id."""
    ability_name: str
    """Its name."""
    text: str
    """What it does."""


class Mastered(OfCharacter, Event, tag="magic_path", public=True):
    """A magic path was mastered."""

    path: str
    """Its id."""
    path_name: str
    """Its name."""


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
    names = dict.fromkeys(
        [*own, *world[ACTIONS].ids(), *world[ABILITIES].ids(), *world[PATHS].ids()]
    )
    raise NotFound(f"No ability, action or magic path is called {name}.", suggestion(name, names))


def learnable(world: World, character: Character) -> list[Ability]:
    """The abilities of their own calling that they lack."""
    held = known_abilities(world, character)
    return [a for a in world[ABILITIES] if a.calling == character.calling and a not in held]


def learn(
    world: World, character: Character, ability: Ability, *, force: bool = False
) -> list[Event]:
    if ability in known_abilities(world, character):
        raise Refusal(f"{character.name} already has {ability.name}.", "Choose another ability.")
    events: list[Event] = []
    if not force:
        _check_calling(world, character, ability)
        if not open_abilities(world, character):
            cost = world.one(XP).wicked
            _check_xp(character, character.wicked_xp, cost, "wicked", "an ability (W20)")
            events.append(give_xp(world, character, -cost, ability.name))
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
        return [add_dots(character, action, "left open at creation", min(most, ratings[0]))]
    if force:
        return [add_dots(character, action, "the GM's word")]
    _check_xp(character, character.reckless_xp, cost, "reckless", "an action dot (W21)")
    return [
        add_dots(character, action, "reckless XP"),
        give_xp(world, character, -cost, action.name, "reckless"),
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
