"""A wicked one, as its file holds it."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, TypedDict, TypeVar

from tablekeep.core.effects.amounts import Amount
from tablekeep.core.effects.bearers import Bearer, Mention
from tablekeep.core.effects.effect import Effect
from tablekeep.core.effects.situation import CardInForce, Cue
from tablekeep.core.effects.words import Modifier
from tablekeep.core.errors import Flaw, Refusal
from tablekeep.core.events import Subject
from tablekeep.core.record import SPARSE, Between, Count, Record, Ref, State, fresh
from tablekeep.core.world import Kind, Merging, Thing, World
from tablekeep.wicked.rules.characters.content import (
    ABILITIES,
    ACTIONS,
    CALLINGS,
    RACES,
    Ability,
    SheetPart,
    actions_of,
)
from tablekeep.wicked.rules.characters.rules import ACTION_RULES, GOLD, HEARTS, STRESS
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.effects.language import (
    BORROWS,
    GOLD_CAP,
    HEART_CAP,
    STATES,
    ActionId,
    AttributeId,
    Power,
    check_bearer,
)
from tablekeep.wicked.rules.effects.situation import WickedSituation
from tablekeep.wicked.rules.labels import UNSAID, Why
from tablekeep.wicked.rules.pool import Position

T = TypeVar("T")


class Consequence(Record):
    """What a roll left to be resisted or suffered."""

    position: Position
    """The position of the roll, which says how bad it is."""
    action: ActionId | None = None
    """The action that caused it."""
    rolled: bool = True
    """Whether this character made the roll, and did not only assist."""
    barred_by: str | None = None
    """The name of the ability that forbids resisting it."""
    clock: str | None = None
    """The id of the danger clock that it ticked."""
    ticks: int | None = None
    """The ticks that the danger clock took."""


class SecretItem(State):
    """An item that a secret project made."""

    name: str
    """The item's name. Each item on the sheet that has these words is hidden."""
    secret: bool = True
    """Whether it is still hidden from the players."""


class AboutCharacter(TypedDict):
    character: str
    name: str
    subjects: tuple[Subject, ...]


class OfCharacter(Record):
    """What every event about a character says. `**character.about` fills it in."""

    character: str
    """The character's id."""
    name: str
    """The character's name."""


class CountChange(Record):
    """What every event says that changes a running count."""

    amount: int
    """The change."""
    total: int
    """The count after it."""
    why: Why = UNSAID
    """The cause."""


class Character(Thing, Bearer):
    """A wicked one."""

    sort = "character"

    calling: Annotated[str, Ref("callings")]
    """Their calling."""
    player: str | None = None
    """Who plays them."""
    race: Annotated[str, Ref("races")] | None = None
    """What kind of monster they are."""
    impulse: Annotated[str, Ref("impulses")] | None = None
    """Their dark impulse."""
    revelry: Annotated[str, Ref("revelries")] | None = None
    """How they enjoy loot."""
    vile_friend: str | None = None
    """Someone outside the dungeon who will deal with them."""
    actions: dict[ActionId, Count] = fresh(dict)
    """The dots in each action. One that is left out has none."""
    stress: Count = 0
    """The stress that is marked."""
    dark_hearts: Count = 0
    """The dark hearts that they hold."""
    gold: Count = 0
    """The gold that they hold."""
    abilities: list[Annotated[str, Ref("abilities")]] = fresh(list)
    """Their abilities. They have their calling's core one even if it is left out."""
    paths: list[Annotated[str, Ref("magic_paths")]] = fresh(list)
    """The magic paths that they have mastered."""
    swaps: Annotated[list[ActionId], Between(2, 2)] | None = None
    """The two actions that trade their dots, for an ability that swaps them."""
    gear: list[str] = fresh(list)
    """What they always carry."""
    supply: list[str] = fresh(list)
    """What they can produce by marking a supply slot."""
    valuables: list[str] = fresh(list)
    """Valuable and powerful items, and what they have brewed, crafted or bought."""
    wicked_xp: Count = 0
    """XP towards an ability."""
    reckless_xp: Count = 0
    """XP towards an action dot."""
    practice_xp: dict[ActionId, Count] = fresh(dict)
    """XP towards the first dot of each action."""
    reckless_this_session: bool = False
    """Whether they have had this session's reckless XP, where a house rule limits it."""
    shock: list[AttributeId] = fresh(list)
    """The attributes that are shocked."""
    bloodied: bool = False
    """Whether they are bloodied."""
    feral: Literal["due", "done"] | None = None
    """With a full stress track: whether their feral act is still to come."""
    dead: bool = False
    """Whether they are dead."""
    supply_used: Count = 0
    """The supply slots that are marked."""
    defences_used: list[Mention] = fresh(list)
    """The defences spent this cycle: `gear`, or the id of an ability or room."""
    used: dict[str, Count] = fresh(dict)
    """How often each limited ability has been used since its uses last started afresh."""
    readied: dict[Mention, str] = fresh(dict)
    """What has been invoked for their next roll that it fits, and the id of who invoked it."""
    consequence: Consequence | None = None
    """What their last roll left open."""
    death_due: Annotated[bool, SPARSE] = False
    """Whether play has gone past a deadly consequence that is still to be settled."""
    away: Annotated[bool, SPARSE] = False
    """Whether they are sitting out, and so left out of what everyone gets or is asked."""
    secret_items: dict[str, SecretItem] | None = None
    """Those of their items that were made in secret."""
    secret: bool = False
    """Whether they are hidden from the players."""

    @property
    def about(self) -> AboutCharacter:
        return {"character": self.id, "name": self.name, "subjects": self.subjects}

    def item_subject(self, id: str) -> Subject:
        item = (self.secret_items or {})[id]
        return self.subject.part(f"secret_items/{id}", item.name, item.secret)

    def dots(self, action: str) -> int:
        return self.actions.get(action, 0)

    def lacks(self, world: World, part: SheetPart) -> bool:
        return part in world[CALLINGS][self.calling].lacks

    def must_have(self, world: World, part: SheetPart) -> None:
        if self.lacks(world, part):
            calling = world[CALLINGS][self.calling]
            raise Refusal(
                f"{self.name} the {calling.name.lower()} has no "
                f"{part.replace('_xp', ' XP')} (W36).",
                f"`wo character callings {calling.id}` has what they go by instead.",
            )

    def has_action(self, world: World, action: str) -> bool:
        is_open = world[ACTIONS][action].calling in (None, self.calling)
        return is_open and action not in world[CALLINGS][self.calling].lacks_actions

    def must_have_action(self, world: World, action: str) -> None:
        if not self.has_action(world, action):
            raise Refusal(
                f"{world[ACTIONS][action].name} is not one of {self.name}'s actions (W36).",
                f"Choose from: {', '.join(each.id for each in actions_of(world, self.calling))}.",
            )

    def granted(self, world: World, modifier: Modifier[T]) -> list[T]:
        """What each of their cards, and the dungeon's, gives of a modifier that is always on."""
        return [value for _, _, value in self._always(world, modifier)]

    def bonus(self, world: World, modifier: Modifier[Amount]) -> int:
        """Such a modifier, added up: `grok.bonus(world, LOOT_GOLD)`."""
        return sum(cue.number(value, self) for cue, _, value in self._always(world, modifier))

    def _always(self, world: World, modifier: Modifier[T]) -> Iterator[tuple[Cue[Any], Effect, T]]:
        at = WickedSituation(world)
        return at.always(modifier, self, [*at.in_force(self), *at.in_force(world.one(DUNGEON))])

    def must_be_alive(self) -> None:
        if self.dead:
            knell = f"A last action is `wo character knell {self.id} ACTION`. "
            raise Refusal(
                f"{self.name} is dead.",
                f"{knell if self.dark_hearts else ''}"
                f"To overrule the death, run `wo set characters/{self.id} dead false`.",
            )


def _check(character: Character, world: World) -> Iterator[Flaw]:
    limits = {"stress": (character.stress, world.one(STRESS).max)}
    # Only a character with more than is usual needs the abilities and rooms to be read.
    if character.dark_hearts > world.one(HEARTS).max:
        limits["dark_hearts"] = (character.dark_hearts, heart_cap(world, character))
    if character.gold > world.one(GOLD).max or character.lacks(world, "gold"):
        limits["gold"] = (character.gold, gold_cap(world, character))
    for key, (value, most) in limits.items():
        if value > most:
            yield Flaw((key,), f"{key} must be from 0 to {most}, not {value}")
    most = world.one(ACTION_RULES).max_dots
    for action, dots in character.actions.items():
        if dots > most:
            yield Flaw(("actions", action), f"{action} must be from 0 to {most}, not {dots}")
        elif dots and not character.has_action(world, action):
            yield Flaw(("actions", action), f"the calling {character.calling} has no {action}")
    for index, ability in enumerate(character.abilities):
        if ability in character.abilities[:index]:
            yield Flaw(("abilities", index), f"{ability} is listed twice")
    yield from check_bearer(character, world)


_MERGING = Merging(
    levels=("actions", "states"),  # Two branches that spend one full track on a dot gain one dot.
    sums={key: key for key in ("stress", "dark_hearts", "gold", "wicked_xp", "reckless_xp")},
    sets=("abilities", "paths", "shock", "defences_used"),
    fleeting=("consequence", "death_due", "feral", "readied"),
)
CHARACTERS = Kind("folder", "characters", Character, "character", _check, _MERGING)


def living_characters(world: World) -> list[Character]:
    """Those who are alive, and known to the players."""
    return [each for each in world[CHARACTERS] if not each.dead and not each.secret]


def active_characters(world: World) -> list[Character]:
    """The characters in play: the living who are not sitting out."""
    return [each for each in living_characters(world) if not each.away]


def core_abilities(world: World, calling: str) -> list[Ability]:
    return [each for each in world[ABILITIES] if each.core and each.calling == calling]


def abilities_of(world: World, character: Character) -> list[Ability]:
    """The character's abilities. A sheet written by hand may leave out the core one."""
    listed = [world[ABILITIES][id] for id in character.abilities]
    if any(ability.core and ability.calling == character.calling for ability in listed):
        return listed
    return [*core_abilities(world, character.calling), *listed]


def cards_of(world: World, character: Character) -> list[CardInForce]:
    """Their abilities, and then their calling and their race."""
    held: list[tuple[str, Power]] = [
        (ABILITIES.name, each) for each in abilities_of(world, character)
    ]
    for id in character.states:
        lent = (e.get(BORROWS) for e in world[STATES][id].effects) if id in world[STATES] else ()
        names = (name for pick in filter(None, lent) for name in character.picked.get(pick, ()))
        found = (world[ABILITIES][name] for name in names if name in world[ABILITIES])
        held += [(ABILITIES.name, each) for each in found if (ABILITIES.name, each) not in held]
    held.append((CALLINGS.name, world[CALLINGS][character.calling]))
    if character.race:
        held.append((RACES.name, world[RACES][character.race]))
    subjects = character.subjects
    return [CardInForce(f"{kind}/{e.id}", e, e.effects, character, subjects) for kind, e in held]


def gold_cap(world: World, character: Character) -> int:
    if character.lacks(world, "gold"):
        return 0
    return max(0, world.one(GOLD).max + character.bonus(world, GOLD_CAP))


def heart_cap(world: World, character: Character) -> int:
    return max(0, world.one(HEARTS).max + character.bonus(world, HEART_CAP))
