"""Putting imported things into a campaign of Wicked Ones."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from tablekeep.core.codec import encode
from tablekeep.core.names import fresh_id, slug
from tablekeep.core.world import Kind, Thing, World
from tablekeep.imports.entries import refuse_clashes
from tablekeep.imports.foundry.catalogue import Catalogue
from tablekeep.imports.foundry.documents import Doc
from tablekeep.imports.foundry.importing import Importer
from tablekeep.store.campaign import Campaign
from tablekeep.store.disk.files import without_suffix
from tablekeep.store.disk.resources import schema
from tablekeep.store.homebrew.events import Imported, ImportOutcome
from tablekeep.store.saved_world import SavedWorld
from tablekeep.store.schema.shape import conform
from tablekeep.wicked.foundry import actors, sandbox
from tablekeep.wicked.rules.clocks import Clock
from tablekeep.wicked.rules.cycle.factions import Faction
from tablekeep.wicked.rules.cycle.plan import PLAN, Plan
from tablekeep.wicked.rules.dungeon import building
from tablekeep.wicked.rules.dungeon.state import DUNGEON, Dungeon, Room
from tablekeep.wicked.rules.kinds import KINDS

READERS: dict[str, Callable[[Doc, Catalogue], Iterator[Thing | Dungeon | Plan]]] = {
    "character": actors.character,
    "minion_pack": actors.minions,
    "party": actors.party,
    "dungeon": sandbox.dungeon,
    "faction": sandbox.faction,
    "clock": sandbox.clock,
}
_KIND_OF = {kind.type: kind for kind in KINDS if kind.in_campaign}


class ImportedThing(NamedTuple):
    doc: Doc
    kind: Kind[Any]
    id: str
    thing: Thing | Dungeon | Plan


def read_things(docs: Sequence[Doc], catalogue: Catalogue) -> list[ImportedThing]:
    """What the documents become, each with an id that no other in the file has."""
    found: list[ImportedThing] = []
    taken: dict[Kind[Any], set[str]] = {kind: set() for kind in _KIND_OF.values()}
    for doc in docs:
        things = list(READERS[doc.type](doc, catalogue))
        for thing in things:
            kind = _KIND_OF[type(thing)]
            id = kind.name
            if isinstance(thing, Thing):
                id = thing.id = fresh_id(thing.name, kind.noun, taken[kind])
                if id != slug(thing.name, kind.noun):
                    doc.remark(f"another {kind.noun} in the file has this name, so this is {id}")
            elif id in taken[kind]:
                doc.problem(f"a campaign has one {kind.noun}; import a file with only one")
            if isinstance(things[0], Faction) and isinstance(thing, Clock):
                things[0].clocks.append(id)
            taken[kind].add(id)
            found.append(ImportedThing(doc, kind, id, thing))
    return found


def place(
    world: World, campaign: Campaign, found: Sequence[ImportedThing], *, replace: bool, secret: bool
) -> list[Imported]:
    events, clashes = [], []
    paths = SavedWorld(campaign)
    for doc, kind, id, thing in found:
        old = world[kind].find(id) if id in world[kind] else None
        thing = _keeping_own(world, old, thing, secret=secret)
        how: ImportOutcome = "added"
        if old is not None and not _is_untouched(world, kind, old):
            how = "unchanged" if encode(old) == encode(thing) else "replaced"
        if how == "replaced":
            clashes.append(without_suffix(paths.path(kind, id)))
        world[kind].put(id, thing)
        name = getattr(thing, "name", doc.name)
        file = paths.path(kind, id)
        events.append(Imported(kind=kind.name, id=id, name=name, file=file, how=how))
    for doc, kind, id, _ in found:
        _check(world, campaign, doc, kind, id)
    if not replace:
        refuse_clashes(clashes)
    return events


def _keeping_own(world: World, old: Any, new: Any, *, secret: bool) -> Any:
    """`new`, with what only this campaign knows: that it is hidden, its notes, a dungeon's map."""
    if not isinstance(new, Dungeon):
        new.secret = secret or bool(old and old.secret)
    if old is None:
        return new
    if isinstance(old.notes, list) and new.notes:
        new.notes = old.notes + [note for note in new.notes if note not in old.notes]
    elif old.notes:
        new.notes = [old.notes, *new.notes] if new.notes else old.notes
    if isinstance(new, Dungeon):
        _keep_map(world, old, new)
    return new


def _keep_map(world: World, old: Dungeon, new: Dungeon) -> None:
    built = {room.type for room in old.rooms.values()}
    lacking = [room for room in new.rooms.values() if room.type and room.type not in built]
    new.rooms, new.hoard, new.used = dict(old.rooms), old.hoard, old.used
    site = World(world)
    site.put(DUNGEON, new)
    for room in lacking:
        new.rooms[building.add_room(site, Room(name=room.name)).room].type = room.type


def _is_untouched(world: World, kind: Kind[Any], old: Any) -> bool:
    """Whether it is only what every new campaign starts with."""
    if kind is DUNGEON:
        return bool(encode(old) == encode(building.new_dungeon(World(world), old.name)))
    return kind is PLAN and encode(old) == encode(Plan())


def _check(world: World, campaign: Campaign, doc: Doc, kind: Kind[Any], id: str) -> None:
    """Here a flaw can be pinned on the imported file, rather than on one that was never written."""
    thing = world[kind][id]
    data = encode(thing, stored=True)
    _, flaws = conform(data, schema(kind.name), lambda _: None, campaign.content.resolve)
    for flaw in flaws or (kind.check(thing, world) if kind.check else ()):
        doc.problem(flaw.message)


IMPORTER = Importer(types=READERS.keys(), read=read_things, place=place)
