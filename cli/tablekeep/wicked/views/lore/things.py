"""The words for people, places and rumours, and the list of them."""

from collections.abc import Iterator
from itertools import groupby

from tablekeep.core.links import unlinked
from tablekeep.core.names import capital
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.views.report import Named, Report
from tablekeep.views.wording import (
    Line,
    advice,
    aligned,
    dotted,
    field,
    prose,
    toned,
    under,
    worded,
)
from tablekeep.wicked.rules.lore.index import Index
from tablekeep.wicked.rules.lore.things import (
    LORE,
    LORE_KINDS,
    Lore,
    LoreAdded,
    LoreChanged,
    LoreRemoved,
    noun_of,
)
from tablekeep.wicked.views.notes import notes_text


class Relation(Record):
    """What one thing has to do with another."""

    label: str
    """The relation, such as `at`."""
    thing: str | None
    """The other's kind and id, such as `world/mill`; null if nothing has that name."""
    name: str
    """The other's name."""


class LoreSheet(Named, Report):
    """A person, a place, a rumour or the like."""

    kind: str
    """The id of its kind."""
    noun: str
    """The word for one of its kind."""
    heading: str
    """The word for all of them."""
    text: str
    """What the players may know of it."""
    notes: str | None
    """The GM's notes. Left out for players."""
    tags: tuple[str, ...]
    """Its tags."""
    relations: tuple[Relation, ...]
    """Its relations. For players, only those to things that they know of."""
    settled: bool
    """Whether it has stopped being an open thread."""
    secret: bool
    """Whether it is hidden from the players."""

    @property
    def marks(self) -> list[str]:
        return [*self.tags, *["settled"] * self.settled, *["secret"] * self.secret]

    def related(self) -> dict[str, str]:
        """The names under each label."""
        return {
            label: ", ".join(each.name + " (unknown)" * (not each.thing) for each in group)
            for label, group in groupby(self.relations, lambda each: each.label)
        }

    def show(self) -> Iterator[Line]:
        yield toned(dotted(unlinked(self.name), self.noun, *self.marks), "great")
        yield from map(prose, unlinked(self.text).splitlines())
        for label, names in self.related().items():
            yield field(capital(label), names)
        yield field("GM's notes", unlinked(self.notes or ""))


class LoreList(Report):
    """Things in the world, kind by kind."""

    things: tuple[LoreSheet, ...]
    """Each of them."""

    def show(self) -> Iterator[str | Line]:
        for heading, group in groupby(self.things, lambda each: each.heading):
            yield f"{heading}:"
            rows = [
                (unlinked(each.name), dotted(*each.marks, each.related().get("at")))
                for each in group
            ]
            yield from map(under, aligned(rows))
        if not self.things:
            yield "Nothing of that is in the world yet."
            yield advice("Add someone", "wo npc new NAME", "wo gen npc")


def lore_sheet(world: World, index: Index, thing: Lore) -> LoreSheet:
    kind = world[LORE_KINDS][thing.kind]
    relations = [
        Relation(label=tie.label, thing=None, name=tie.typed)
        if tie.target is None
        else Relation(label=tie.label, thing=tie.target.ref, name=unlinked(tie.target.name))
        for tie in index.ties_from(index.things[thing.subject.ref])
        if not tie.is_in_text
    ]
    return LoreSheet.copied_from(
        thing,
        noun=noun_of(world, thing),
        heading=kind.plural or f"{kind.name}s",
        text=index.fit_to_read(thing.text),
        notes=notes_text(thing.notes, players=index.players),
        tags=tuple(thing.tags),
        relations=tuple(relations),
    )


def lore_list(world: World, *, players: bool) -> LoreList:
    kinds, index = world[LORE_KINDS].ids(), Index(world, players=players)
    shown = [each for each in world[LORE] if not (players and each.secret)]
    shown.sort(key=lambda each: (kinds.index(each.kind), each.name.casefold()))
    return LoreList(things=tuple(lore_sheet(world, index, each) for each in shown))


worded(LoreAdded, lambda e: f"New {'secret ' * e.secret}{e.noun}: {e.name}")
worded(LoreChanged, lambda e: f"Changed the {e.noun}: {unlinked(e.name)}")
worded(LoreRemoved, lambda e: f"Removed the {e.noun}: {e.name}")
