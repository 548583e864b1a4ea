"""Revealing hidden things to the players, and hiding them again (W2)."""

from collections.abc import Callable, Iterator, MutableMapping
from functools import partial
from typing import Any, TypeVar

from tablekeep.core.errors import Ambiguous, Candidate, NotFound, Refusal
from tablekeep.core.events import Event, Subject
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
from tablekeep.wicked.rules.dungeon.parties import PARTIES, foes
from tablekeep.wicked.rules.dungeon.state import DUNGEON, Defence, Dungeon, Prisoner
from tablekeep.wicked.rules.lore.things import LORE, noun_of

Fixture = TypeVar("Fixture", Defence, Prisoner)

FOLDERS: tuple[Kind[Any], ...] = (
    FACTS,
    CLOCKS,
    FACTIONS,
    CHARACTERS,
    MINIONS,
    PROJECTS,
    PARTIES,
    LORE,
)
"""The kinds of thing that have a file each and a `secret` key."""


class Hideable(Record):
    """Anything in the campaign that can be kept from the players."""

    path: str
    """Its kind and id, such as `clocks/alarm`."""
    noun: str
    subject: Subject
    secret: bool
    """Its own mark. The subject is also secret if what holds it is."""
    holder: Subject | None = None
    thing: object
    mark: Callable[[bool], None]

    @property
    def name(self) -> str:
        return self.subject.name

    @property
    def id(self) -> str:
        return self.path.rpartition("/")[2]

    def answers_to(self, name: str) -> bool:
        return fold(name) in map(fold, (self.path, self.id, self.name))

    def has_words(self, words: str) -> bool:
        return f"-{fold(words)}-" in f"-{fold(self.id)}-"


class OfHideable(Record):
    """What both revealing and hiding say."""

    thing: str
    """Its kind and id, such as `clocks/alarm`."""
    noun: str
    """What sort of thing it is."""
    name: str
    """The thing's name."""


class Revealed(OfHideable, Event, tag="revealed", public=True):
    """The players learnt of something that was hidden."""

    how: str = ""
    """How they won it, such as by torture or for gold."""
    hidden_with: str | None = None
    """The name of a secret thing that holds it, and so keeps it hidden for now."""


class Hidden(OfHideable, Event, tag="hidden"):
    """Something was hidden from the players."""


def hideable(world: World) -> Iterator[Hideable]:
    holders = {
        f"{CLOCKS.name}/{id}": each.subject for each in world[FACTIONS] for id in each.clocks
    }
    for kind in FOLDERS:
        for thing in world[kind]:
            ref = thing.subject.ref
            noun = noun_of(world, thing) if kind is LORE else kind.noun
            yield _flagged(thing, ref, noun, thing.subject, holders.get(ref))
    for character in world[CHARACTERS]:
        for id, item in (character.secret_items or {}).items():
            path = f"{CHARACTERS.name}/{character.id}/{id}"
            yield _flagged(item, path, "item", character.item_subject(id), character.subject)
    for party in world[PARTIES]:
        for foe in foes(world, party):
            path, (subject,) = f"{PARTIES.name}/{party.id}/{foe.id}", foe.about["subjects"]
            yield _flagged(foe.member, path, "adventurer", subject, party.subject)
    if PLAN.name in world[PLAN] and (plan := world.one(PLAN)).goal:
        yield _flagged(plan, PLAN.name, PLAN.noun, plan.subject)
    dungeon = world.one(DUNGEON)
    for id, room in dungeon.rooms.items():
        yield _flagged(room, f"rooms/{id}", "room", dungeon.subject(id))
        yield from _fixtures(dungeon, id, room.defences, "defence")
        yield from _fixtures(dungeon, id, room.held, "prisoner")


def reveal(world: World, name: str, how: str = "") -> Revealed:
    thing = _find(world, name, secret=True)
    thing.mark(False)
    shown = thing.subject._replace(secret=False)
    event = Revealed(thing=thing.path, noun=thing.noun, name=shown.name, how=how, subjects=(shown,))
    if thing.holder and thing.holder.secret:
        return event.replace(hidden_with=thing.holder.name).concerning(thing.holder)
    return event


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
    known = [Candidate(one.path, (one.name, one.id)) for one in things if one.secret == secret]
    raise NotFound(f"Nothing {state} is called {name}.", suggestion(name, ids)).among(name, known)


def _flagged(
    thing: Any, path: str, noun: str, subject: Subject, holder: Subject | None = None
) -> Hideable:
    mark, secret = partial(setattr, thing, "secret"), bool(thing.secret)
    return Hideable(
        path=path, noun=noun, subject=subject, secret=secret, holder=holder, thing=thing, mark=mark
    )


def _fixtures(
    dungeon: Dungeon, room: str, held: MutableMapping[str, Fixture], noun: str
) -> Iterator[Hideable]:
    """A room's defences or prisoners. They are immutable, so marking one replaces it."""

    def mark(id: str, secret: bool) -> None:
        held[id] = held[id].replace(secret=secret or None)

    for id, thing in held.items():
        subjects = dungeon.subject(room, id), dungeon.subject(room)
        yield _flagged(thing, f"{noun}s/{id}", noun, *subjects).replace(mark=partial(mark, id))
