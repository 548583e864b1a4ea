"""The merged, checked content of some packs, as the rules see it."""

import marshal
from collections.abc import Iterable, Mapping
from typing import TypeVar

from tablekeep.core.codec import decode
from tablekeep.core.data import ABSENT, Data, lookup
from tablekeep.core.errors import Problem
from tablekeep.core.world import Entry, Kind, Shelf, World

T = TypeVar("T")

UNSETTLED = "as written: "
"""Before a kind's name, for those of its entries that the game's `settle` changed."""


class Content(World):
    """`kinds` holds each kind's entries, marshalled, so that only those in use are unpacked.

    `index` and `warnings` are what checking the packs found out.
    """

    def __init__(
        self,
        kinds: Mapping[str, bytes],
        index: Iterable[str] = (),
        warnings: Iterable[tuple[str, int, str]] = (),
    ) -> None:
        super().__init__()
        self.kinds = kinds
        self.index = frozenset(index)
        self.warnings = [Problem(*each) for each in warnings]
        self._entries: dict[str, dict[str, Data]] = {}
        self._names: dict[str, Shelf[Entry]] = {}

    @property
    def rules(self) -> Mapping[str, object]:
        return self.entries("rules")

    def entries(self, kind: str) -> dict[str, Data]:
        if kind not in self._entries:
            self._entries[kind] = marshal.loads(self.kinds[kind]) if kind in self.kinds else {}
        return self._entries[kind]

    def as_written(self, kind: str, id: str) -> Data:
        return self.entries(UNSETTLED + kind).get(id) or self.entries(kind)[id]

    def open(self, kind: Kind[T]) -> Shelf[T]:
        if kind.in_campaign:
            return super().open(kind)
        entries = self.entries("rules" if kind.home == "rules" else kind.name)
        return Shelf(kind, entries, lambda id: decode(kind.type, entries[id], id))

    def names(self, kind: str) -> Shelf[Entry]:
        """A shelf for finding any kind's entries by name, even while some of them are broken."""
        if kind not in self._names:
            entries = self.entries(kind)
            named = Kind("pack", kind, Entry, _noun(kind))
            self._names[kind] = Shelf(named, entries, lambda id: _names_of(id, entries[id]))
        return self._names[kind]

    def resolve(self, kind: str, name: str) -> str:
        return name if name in self.entries(kind) else self.names(kind).find(name).id


def _names_of(id: str, data: Data) -> Entry:
    name, aliases = lookup(data, ("name",)), lookup(data, ("aliases",))
    others = tuple(map(str, aliases)) if isinstance(aliases, list) else ()
    return Entry(id=id, name=id if name is ABSENT else str(name), aliases=others)


def _noun(kind: str) -> str:
    words = kind.replace("_", " ")
    if words.endswith("ies"):
        return f"{words[:-3]}y"
    return words[:-2] if words.endswith("sses") else words.removesuffix("s")
