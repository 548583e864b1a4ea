"""Revealing hidden things to the players, and hiding them again (W2)."""

from collections.abc import Callable, Iterator, MutableMapping
from functools import partial
from typing import Any, TypeVar

from tablekeep.core.errors import Ambiguous, NotFound, Refusal
from tablekeep.core.events import Event
from tablekeep.core.names import fold, suggestion
from tablekeep.core.record import Record
from tablekeep.core.world import Kind, World
from tablekeep.wicked.rules.characters.character import CHARACTERS
from tablekeep.wicked.rules.clocks import CLOCKS
from tablekeep.wicked.rules.cycle.factions import FACTIONS, clocks_of
from tablekeep.wicked.rules.cycle.facts import FACTS
from tablekeep.wicked.rules.cycle.plan import PLAN
from tablekeep.wicked.rules.cycle.projects import PROJECTS
from tablekeep.wicked.rules.dungeon.minions import MINIONS
from tablekeep.wicked.rules.dungeon.parties import PARTIES
from tablekeep.wicked.rules.dungeon.state import DUNGEON, Defence, Prisoner

Fixture = TypeVar("Fixture", Defence, Prisoner)

FOLDERS: tuple[Kind[Any], ...] = (FACTS, CLOCKS, FACTIONS, CHARACTERS, MINIONS, PROJECTS, PARTIES)
"""The kinds of thing that have a file each and a `secret` key."""


class Hideable(Record):
    """Anything in the campaign that can be kept from the players."""

    path: str
    """Its kind and id, such as `clocks/alarm`."""
    noun: str
    name: str
    secret: bool
    mark: Callable[[bool], None]

    @property
    def id(self) -> str:
        return self.path.rpartition("/")[2]

    def answers_to(self, name: str) -> bool:
        return fold(name) in map(fold, (self.path, self.id, self.name))

    def has_words(self, words: str) -> bool:
        return f"-{fold(words)}-" in f"-{fold(self.id)}-"


class Exposure(Record):
    """What both revealing and hiding say."""

    thing: str
    """Its kind and id, such as `clocks/alarm`."""
    noun: str
    """What sort of thing it is."""
    name: str
    """Its name."""


class Revealed(Exposure, Event, tag="revealed", public=True):
    """The players learnt of something that was hidden."""

    how: str = ""
    """How they won it, such as by torture or for gold."""


class Hidden(Exposure, Event, tag="hidden"):
    """Something was hidden from the players."""


def hideable(world: World) -> Iterator[Hideable]:
    for kind in FOLDERS:
        for thing in world[kind]:
            yield _flagged(thing, f"{kind.name}/{thing.id}", kind.noun, thing.name, thing.secret)
    for party in world[PARTIES]:
        for id, member in party.members.items():
            path = f"{PARTIES.name}/{party.id}/{id}"
            yield _flagged(member, path, "adventurer", member.name, member.secret)
    if PLAN.name in world[PLAN] and (plan := world.one(PLAN)).goal:
        yield _flagged(plan, PLAN.name, PLAN.noun, plan.goal, plan.secret)
    for id, room in world.one(DUNGEON).rooms.items():
        yield _flagged(room, f"rooms/{id}", "room", room.name, bool(room.secret))
        yield from _fixtures(room.defences, "defences", "defence")
        yield from _fixtures(room.held, "prisoners", "prisoner")


def reveal(world: World, name: str, how: str = "") -> Revealed:
    thing = _find(world, name, secret=True)
    thing.mark(False)
    return Revealed(thing=thing.path, noun=thing.noun, name=thing.name, how=how)


def hide(world: World, name: str) -> list[Hidden]:
    """Hide something. A faction's clocks would give it away, so they go with it."""
    thing = _find(world, name, secret=False)
    thing.mark(True)
    events = [Hidden(thing=thing.path, noun=thing.noun, name=thing.name)]
    folder, _, id = thing.path.partition("/")
    for clock in clocks_of(world, world[FACTIONS][id]) if folder == FACTIONS.name else ():
        if not clock.secret:
            events += hide(world, f"{CLOCKS.name}/{clock.id}")
    return events


def _find(world: World, name: str, *, secret: bool) -> Hideable:
    things = list(hideable(world))
    named = [thing for thing in things if thing.answers_to(name)]
    named = named or [thing for thing in things if thing.has_words(name)]
    fitting = [thing for thing in named if thing.secret == secret]
    state = "hidden" if secret else "open"
    if len(fitting) > 1:
        paths = ", ".join(thing.path for thing in fitting)
        raise Ambiguous(f"More than one {state} thing is called {name}.", f"Use one of: {paths}.")
    if fitting:
        return fitting[0]
    if named:
        raise Refusal(
            f"{named[0].name} is {'open' if secret else 'hidden'} already.",
            "`wo fact list` shows all that is hidden.",
        )
    ids = [thing.id for thing in things if thing.secret == secret]
    raise NotFound(f"Nothing {state} is called {name}.", suggestion(name, ids))


def _flagged(thing: object, path: str, noun: str, name: str, secret: bool) -> Hideable:
    mark = partial(setattr, thing, "secret")
    return Hideable(path=path, noun=noun, name=name, secret=secret, mark=mark)


def _fixtures(held: MutableMapping[str, Fixture], folder: str, noun: str) -> Iterator[Hideable]:
    """Defences and prisoners are immutable, so marking one puts a copy in its place."""

    def mark(id: str, secret: bool) -> None:
        held[id] = held[id].replace(secret=secret or None)

    for id, thing in held.items():
        path = f"{folder}/{id}"
        yield Hideable(
            path=path, noun=noun, name=thing.name, secret=bool(thing.secret), mark=partial(mark, id)
        )
