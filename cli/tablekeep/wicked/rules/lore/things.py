"""People, places, rumours, and whatever other kinds of thing a pack adds to the world."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from tablekeep.core.chance import Dice
from tablekeep.core.errors import AlreadyExists, Refusal
from tablekeep.core.events import Event
from tablekeep.core.names import fold, slug
from tablekeep.core.record import EMPTY, SPARSE, Record, Ref, fresh
from tablekeep.core.tables import TableId
from tablekeep.core.world import Entry, Kind, Merging, Thing, World
from tablekeep.wicked.rules.cycle.factions import FACTIONS, Faction
from tablekeep.wicked.rules.gen.lots import draw, unused_name


class LoreKind(Entry):
    """A kind of thing in the world, such as a person. Its name is the word for one of them."""

    plural: str = ""
    """The heading for all of them; by default the name and an s."""
    thread: bool = False
    """Whether a recap lists one among the open threads, until it is settled."""
    names: TableId | None = None
    """The table from which `wo gen` draws a name."""
    known: Mapping[str, TableId] = EMPTY
    """What it draws for the open text: each label, with its table."""
    hidden: Mapping[str, TableId] = EMPTY
    """The same for the GM's notes."""


class Lore(Thing):
    """A person, a place, a rumour, or a thing of any other kind in `world_kinds`."""

    kind: Annotated[str, Ref("world_kinds")]
    """What kind of thing it is."""
    text: str = ""
    """What the players may know of it. `[[Name]]` links to anything in the campaign."""
    aliases: Annotated[list[str], SPARSE] = fresh(list)
    """Other names that commands and links accept. A rename adds the old one."""
    tags: Annotated[list[str], SPARSE] = fresh(list)
    """Words to find it by. Players see them."""
    relations: Annotated[dict[str, list[str]], SPARSE] = fresh(dict)
    """What it has to do with other things, such as `at: [world/mill]`. Any label will do."""
    settled: Annotated[bool, SPARSE] = False
    """Whether it has stopped being an open thread."""
    secret: bool = False
    """Whether it is hidden from the players."""


LORE_KINDS = Kind("pack", "world_kinds", LoreKind, "world kind")
LORE = Kind(
    "folder",
    "world",
    Lore,
    "thing in the world",
    merging=Merging(sets=("aliases", "tags", "relations")),
)


class OfLore(Record):
    """What every event about a thing in the world says."""

    thing: str
    """Its id."""
    noun: str
    """The name of its kind."""
    name: str
    """Its name."""


class LoreAdded(OfLore, Event, tag="world_new", public=True):
    """A person, a place, a rumour or the like was written down."""


class LoreChanged(OfLore, Event, tag="world_change"):
    """What is written of a thing in the world was changed."""


class LoreRemoved(OfLore, Event, tag="world_remove", public=True):
    """A thing was taken out of the world."""


class Amendment(Record):
    """What to change. Text goes on a line of its own, unless it is to `overwrite`."""

    text: str | None = None
    notes: str | None = None
    overwrite: bool = False
    tags: Sequence[str] = ()
    untag: Sequence[str] = ()
    relations: Sequence[tuple[str, str]] = ()
    """Labels and references."""
    unrelate: Sequence[str] = ()
    """Labels or references."""
    settled: bool | None = None


def noun_of(world: World, thing: Lore) -> str:
    return world[LORE_KINDS][thing.kind].name.lower()


def owner(world: World, thing: Lore) -> Faction | None:
    names = (name.removeprefix(f"{FACTIONS.name}/") for name in thing.relations.get("faction", ()))
    return next((world[FACTIONS][id] for id in map(world[FACTIONS].match, names) if id), None)


def named(kind: LoreKind, name: str, id: str = "") -> Lore:
    return Lore(id=slug(id or name, kind.id), name=name, kind=kind.id)


def add(world: World, thing: Lore) -> LoreAdded:
    if (other := world[LORE].get(thing.id)) and other.kind != thing.kind:
        raise Refusal(
            f"The {noun_of(world, other)} {other.name} has the id {thing.id}.",
            "Choose another name, or another id with --id.",
        )
    if other:
        raise AlreadyExists(
            f"There is already a {noun_of(world, other)} called {other.name}.",
            "Add to it with `edit`, choose another --id, or add --if-missing to keep it.",
        )
    world[LORE].add(thing)
    return LoreAdded.copied_from(thing, thing=thing.id, noun=noun_of(world, thing))


def amend(thing: Lore, change: Amendment) -> None:
    if change.text is not None:
        thing.text = str(_extended(None if change.overwrite else thing.text, change.text))
    if change.notes is not None:
        thing.notes = _extended(None if change.overwrite else thing.notes, change.notes) or None
    dropped = set(map(fold, change.untag))
    tags = {fold(tag): tag for tag in (*thing.tags, *change.tags)}
    thing.tags = [tag for key, tag in tags.items() if key not in dropped]
    kept = {
        label: [ref for ref in refs if {label, ref}.isdisjoint(change.unrelate)]
        for label, refs in thing.relations.items()
    }
    for label, ref in change.relations:
        kept[label] = list(dict.fromkeys([*kept.get(label, ()), ref]))
    thing.relations = {label: refs for label, refs in kept.items() if refs}
    thing.settled = thing.settled if change.settled is None else change.settled


def edit(world: World, thing: Lore, change: Amendment) -> LoreChanged:
    before = thing.copy()
    amend(thing, change)
    keys = ("text", "notes", "tags", "relations", "settled")
    if all(getattr(before, key) == getattr(thing, key) for key in keys):
        raise Refusal(
            f"That changes nothing of {thing.name}.", f"See it with `wo show {thing.id}`."
        )
    return LoreChanged.copied_from(thing, thing=thing.id, noun=noun_of(world, thing))


def remove(world: World, thing: Lore) -> LoreRemoved:
    """Take a thing out of the world, and out of the others' relations."""
    world[LORE].remove(thing.id)
    for other in world[LORE]:
        amend(other, Amendment(unrelate=[thing.subject.ref]))
    return LoreRemoved.copied_from(thing, thing=thing.id, noun=noun_of(world, thing))


def drawn(world: World, dice: Dice, kind: LoreKind, name: str = "") -> Lore:
    """A thing by lot. It is not yet in the campaign."""
    if not (name or kind.names):
        raise Refusal(
            f"There is no table of names for a {kind.name.lower()}.",
            "Give --name, or give its kind `names:` in its pack.",
        )

    def details(tables: Mapping[str, str]) -> str:
        return "\n".join(f"{label}: {draw(world, id, dice)}" for label, id in tables.items())

    thing = named(kind, name or unused_name(world, str(kind.names), dice, kind.id, world[LORE]))
    thing.text, thing.notes = details(kind.known), details(kind.hidden) or None
    return thing


def _extended(old: object, more: str) -> object:
    """Notes written by hand may have any shape, and none of it is lost."""
    if not old or not more:
        return old or more
    if isinstance(old, str):
        return f"{old.rstrip()}\n{more}"
    return [*old, more] if isinstance(old, list) else [old, more]
