"""The merged, checked content of some packs, as the rules see it."""

import marshal
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import TypeVar

from tablekeep.core.cards import DECK_LISTS, parts_of
from tablekeep.core.codec import decode
from tablekeep.core.data import ABSENT, Data, lookup
from tablekeep.core.errors import Ambiguous, NotFound, Problem
from tablekeep.core.record import KIND_NAMES, OWN_CARDS, RENAMED
from tablekeep.core.world import Entry, Kind, Shelf, World
from tablekeep.store.packs.spelling import KnownWords, former_ids, found_at, renamed

T = TypeVar("T")

UNSETTLED = "as written: "
"""Before a kind's name, for those of its entries that the game's `settle` changed."""
_CARDS_OF = OWN_CARDS.format(source="")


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
        self._words: dict[str, KnownWords] = {}

    @property
    def rules(self) -> Mapping[str, object]:
        return self.entries("rules")

    @property
    def kind_names(self) -> list[str]:
        """The kinds that have entries, without what `kinds` keeps about them."""
        return [kind for kind in self.kinds if kind != RENAMED and not kind.startswith(UNSETTLED)]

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

    def resolve(self, among: str, name: str, loosely: bool = False) -> str:
        """The id of an entry of the kind `among` or, `loosely`, a word as a `Like` reads it."""
        if not loosely:
            return name if name in self.entries(among) else self.names(among).find(name).id
        if among == RENAMED:
            return renamed(name, self.entries(RENAMED))
        if among not in self._words:
            places = among.split(",")
            self._words[among] = KnownWords(each for at in places for each in self._words_at(at))
        return self._words[among].spell(name)

    def _words_at(self, place: str) -> Iterator[Data]:
        if place == KIND_NAMES:
            yield self.kind_names
        elif place.startswith(_CARDS_OF):
            with suppress(NotFound, Ambiguous):  # the file's `source` is reported by itself
                deck = self[DECK_LISTS][self.resolve("decks", place.removeprefix(_CARDS_OF))]
                for part in parts_of(deck, self):
                    yield self.entries("decks")[part.id].get("cards")
                    yield self.entries(part.kind)
        else:
            first, *path = place.split(".")
            for kind in self.kind_names if first == "*" else [first]:
                yield from found_at(self.entries(kind), path)


def _names_of(id: str, data: Data) -> Entry:
    name, aliases = lookup(data, ("name",)), lookup(data, ("aliases",))
    others = tuple(map(str, aliases)) if isinstance(aliases, list) else ()
    former = tuple(former_ids({id: data}))
    return Entry(id=id, name=id if name is ABSENT else str(name), aliases=others, formerly=former)


def _noun(kind: str) -> str:
    words = kind.replace("_", " ")
    if words.endswith("ies"):
        return f"{words[:-3]}y"
    return words[:-2] if words.endswith("sses") else words.removesuffix("s")
