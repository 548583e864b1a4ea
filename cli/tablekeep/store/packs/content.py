"""The merged, checked content of some packs, as the rules see it."""

import marshal
from collections.abc import Mapping, Sequence
from typing import TypeVar

from tablekeep.core.data import Data
from tablekeep.core.world import Entry, Kind, Shelf, World
from tablekeep.games import GAMES
from tablekeep.store.disk.cache import cached
from tablekeep.store.packs.finding import Pack, PackFile
from tablekeep.store.schema.codec import decode

T = TypeVar("T")


class Content(World):
    """`kinds` holds each kind's entries, marshalled, so that only those in use are unpacked."""

    def __init__(self, kinds: Mapping[str, bytes]) -> None:
        super().__init__()
        self.kinds = kinds
        self._entries: dict[str, dict[str, Data]] = {}
        self._names: dict[str, Shelf[Entry]] = {}

    def entries(self, kind: str) -> dict[str, Data]:
        if kind not in self._entries:
            self._entries[kind] = marshal.loads(self.kinds[kind]) if kind in self.kinds else {}
        return self._entries[kind]

    def open(self, kind: Kind[T]) -> Shelf[T]:
        if kind.in_campaign:
            return super().open(kind)
        entries = self.entries("rules" if kind.home == "rules" else kind.name)
        return Shelf(kind, entries, lambda id: decode(kind.type, entries[id], id))

    def names(self, kind: str) -> Shelf[Entry]:
        """The entries of any kind, as far as their names go."""
        if kind not in self._names:
            self._names[kind] = name_shelf(
                Kind("pack", kind, Entry, _noun(kind)), self.entries(kind)
            )
        return self._names[kind]

    def resolve(self, kind: str, name: str) -> str:
        return name if name in self.entries(kind) else self.names(kind).find(name).id


def name_shelf(kind: Kind[Entry], entries: Mapping[str, Data]) -> Shelf[Entry]:
    """A shelf for finding entries by name, even while some of them are broken."""

    def load(id: str) -> Entry:
        data = entries[id] if isinstance(entries[id], dict) else {}
        aliases = data.get("aliases")
        return Entry(
            id=id,
            name=str(data.get("name", id)),
            aliases=tuple(map(str, aliases)) if isinstance(aliases, list) else (),
        )

    return Shelf(kind, entries, load)


def load_content(game: str, packs: Sequence[Pack], house: PackFile | None = None) -> Content:
    """The content of `packs` under the `rules` in `house`; raises Invalid with every problem."""

    def build() -> Mapping[str, bytes]:
        from tablekeep.store.packs.build import build_content

        return build_content(GAMES[game], packs, house).kinds

    rules = house.document.data.get("rules") if house else None
    inputs = [game.encode(), ascii(rules or None).encode()]
    return Content(cached([*inputs, *(part for pack in packs for part in pack.inputs())], build))


def _noun(kind: str) -> str:
    words = kind.replace("_", " ")
    if words.endswith("ies"):
        return f"{words[:-3]}y"
    return words[:-2] if words.endswith("sses") else words.removesuffix("s")
