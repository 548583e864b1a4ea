"""Browsing the loaded packs, inside a campaign or outside one."""

import os
from collections.abc import Iterator, Sequence
from functools import cached_property

from tablekeep.core.data import Data, dotted, lookup
from tablekeep.core.errors import Ambiguous, Candidate, Flaw, KeyPath, NotFound
from tablekeep.core.names import fold, suggestion
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.games import GAMES
from tablekeep.store.campaign import Campaign
from tablekeep.store.packs.content import Content
from tablekeep.store.packs.finding import Pack, label_of
from tablekeep.store.packs.layers import RULES, MergedPacks, Stack, layered, read_manifest
from tablekeep.store.packs.load import load_content
from tablekeep.store.saved_world import SavedWorld


class SourcedValue(Record):
    """A value, and where it is written."""

    key: str
    """The value's key, with dots between levels."""
    value: object
    """The value."""
    file: str
    """The file that gives it."""
    line: int
    """The line that it is on."""


class PackEntry(Record):
    """An entry, a section of the rules, or a card inside a deck."""

    kind: str
    id: str
    data: Data
    stack: Stack
    within: KeyPath = ()

    @property
    def title(self) -> str:
        return "/".join([self.kind, self.id, *map(str, self.within[1:])])

    @property
    def name(self) -> str:
        return str(self.data.get("name", "")) if self.kind != RULES else ""

    def values(self) -> Iterator[SourcedValue]:
        for path, value in leaves(self.data):
            file, line, _ = self.stack.locate(Flaw((*self.within, *path), ""))
            yield SourcedValue(key=dotted(path), value=value, file=file, line=line)

    def is_called(self, name: str) -> bool:
        names = [self.name, *self.data.get("aliases", ()), *map(str, self.within[1:])]
        names += self.data.get("formerly", ())
        return fold(name) in map(fold, filter(None, names))

    def mentions(self, words: str) -> bool:
        """Whether each of `words` is in its id, or in one of its keys or values."""
        text = fold(" ".join([self.id, *(f"{dotted(k)} {v}" for k, v in leaves(self.data))]))
        return all(fold(word) in text for word in words.split())


class Library:
    """Some packs, under the house rules of the campaign if there is one."""

    def __init__(self, game: str, campaign: Campaign | None, packs: Sequence[Pack]) -> None:
        self.game = game
        self.campaign = campaign
        self.packs = list(packs)
        self._house = campaign.house_rules() if campaign else None

    def plus(self, pack: Pack) -> "Library":
        """These packs with `pack` last, or in the place of another version of itself."""
        old = next((other for other in self.packs if other.place == pack.place), None)
        if old is None and pack.manifest:
            id = read_manifest(pack).id
            old = next((p for p in self.packs if not p.built_in and _id(p) == id), None)
        packs = [pack if p is old else p for p in self.packs] if old else [*self.packs, pack]
        return Library(self.game, self.campaign, packs)

    @cached_property
    def content(self) -> Content:
        return load_content(self.game, self.packs, self._house)

    def check(self) -> None:
        self.content  # noqa: B018  (loading it is the check)

    @cached_property
    def layered(self) -> MergedPacks:
        self.check()
        return layered(GAMES[self.game], self.packs, self._house)

    def world(self) -> World:
        """The campaign as it stands or, outside one, the packs alone."""
        return SavedWorld(self.campaign) if self.campaign else World(self.content)

    @property
    def kinds(self) -> list[str]:
        return [*(kind.name for kind in GAMES[self.game].kinds if kind.home == "pack"), RULES]

    def kind(self, name: str) -> str | None:
        """The kind that `name` means, in the plural or the singular."""
        nouns = {kind: [kind, self.content.names(kind).kind.noun] for kind in self.kinds}
        for kind in GAMES[self.game].kinds:
            if kind.home == "pack":
                nouns[kind.name].append(kind.noun)
        return next((kind for kind in nouns if fold(name) in map(fold, nouns[kind])), None)

    def find_kind(self, name: str) -> str:
        if kind := self.kind(name):
            return kind
        raise NotFound(f"{self.game} has no kind {name}.", suggestion(name, self.kinds, most=30))

    @property
    def pack_ids(self) -> list[str]:
        return [manifest.id for _, manifest in self.layered.manifests]

    def pack(self, name: str) -> Pack | None:
        """The loaded pack with this id or folder."""
        for pack, manifest in self.layered.manifests:
            if fold(name) == fold(manifest.id) or os.path.realpath(name) == pack.place:
                return pack
        return next((pack for pack in self.packs if pack.label == label_of(name)), None)

    def find_pack(self, name: str | None) -> Pack | None:
        """As `pack`, but a name that is given must be found."""
        if name is None:
            return None
        if pack := self.pack(name):
            return pack
        raise NotFound(f"There is no pack called {name}.", suggestion(name, self.pack_ids))

    def entries(self, kind: str | None = None, pack: Pack | None = None) -> list[PackEntry]:
        """Those of one kind or of all, narrowed to what `pack` defines or overrides."""
        files = set(pack.files.values()) if pack else None
        return [
            PackEntry(kind=name, id=id, data=self.content.as_written(name, id), stack=stack)
            for name in ([kind] if kind else self.kinds)
            for id, stack in self.layered.stacks[name].items()
            if files is None or any(layer.file in files for layer in stack.layers)
        ]

    def find(self, name: str, kind: str | None = None) -> PackEntry:
        """By id, else by name or alias, else among the decks' cards. `kind/name` narrows it."""
        head, slash, rest = name.partition("/")
        if slash and not kind and self.kind(head):
            kind, name = head, rest
        entries = self.entries(kind and self.find_kind(kind))
        found = (
            [entry for entry in entries if fold(entry.id) == fold(name)]
            or [entry for entry in entries if entry.is_called(name)]
            or [card for entry in entries for card in _cards(entry, name)]
        )
        if len(found) > 1:
            titles = ", ".join(entry.title for entry in found)
            raise Ambiguous(f"More than one entry is called {name}.", f"Say which: {titles}.")
        if not found:
            hint = suggestion(name, [entry.id for entry in entries], most=6)
            if name in self.pack_ids:
                hint = f"It is a pack: `tablekeep pack list {name}` lists its entries."
            known = (
                Candidate(entry.title, (entry.name or entry.id, entry.id)) for entry in entries
            )
            raise NotFound(f"No loaded pack has an entry called {name}.", hint).among(name, known)
        return found[0]


def leaves(data: Data, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Data]]:
    """Each value that reads well on a line: not a mapping, nor a list of long items."""
    if isinstance(data, dict) and data:
        for key, value in data.items():
            yield from leaves(value, (*path, key))
    elif isinstance(data, list) and len(data) > 1 and len(str(data)) > 60:
        yield from (((*path, index), item) for index, item in enumerate(data))
    else:
        yield path, data


def _id(pack: Pack) -> object:
    return pack.manifest and lookup(pack.manifest.data, ("id",))


def _cards(deck: PackEntry, name: str) -> Iterator[PackEntry]:
    for id, data in deck.data.get("cards", {}).items() if deck.kind == "decks" else ():
        card = deck.replace(data=data, within=("cards", id))
        if card.is_called(name) or fold(name) == fold(f"{deck.id}/{id}"):
            yield card
