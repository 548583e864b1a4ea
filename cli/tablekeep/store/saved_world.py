"""The world that a campaign's files hold: loaded on demand, and saved by difference."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, TypeVar

from tablekeep.core.codec import decode, encode
from tablekeep.core.data import ABSENT, Data
from tablekeep.core.errors import Invalid, Problem
from tablekeep.core.names import composed
from tablekeep.core.world import Kind, Shelf, World
from tablekeep.store.campaign import Campaign
from tablekeep.store.disk.files import joined
from tablekeep.store.disk.resources import schema
from tablekeep.store.journal.history import stacks, step_id
from tablekeep.store.schema.loading import LoadedFile
from tablekeep.store.yaml.limits import MOST_FLAWS

T = TypeVar("T")
_LATELY = 64


class SavedWorld(World):
    """With `lenient`, things load even if their checks fail, so that a command can mend them."""

    def __init__(self, campaign: Campaign, *, lenient: bool = False) -> None:
        super().__init__()
        self.campaign = campaign
        self._lenient = lenient
        self._read: dict[Kind[Any], set[str]] = {}
        self._assumed: dict[Kind[Any], Data] = {}

    @cached_property
    def index(self) -> frozenset[str]:
        return self.campaign.content.index

    @property
    def rules(self) -> Mapping[str, object]:
        return self.campaign.content.rules

    def forget(self) -> None:
        """Drop all that the rules have changed, so that it is read afresh."""
        self.shelves.clear()
        self._read.clear()
        self._assumed.clear()

    def open(self, kind: Kind[T]) -> Shelf[T]:
        if not kind.in_campaign:
            return self.campaign.content[kind]
        ids = self.campaign.files.by_id(_folder(kind))
        return Shelf(
            kind,
            ids if kind.home == "folder" else ids.keys() & {kind.name},
            lambda id: self._load(kind, id, ids[id]),
        )

    def one(self, kind: Kind[T]) -> T:
        if kind.home == "file" and kind.name not in self[kind]:
            if schema(kind.name).get("required"):
                message = "the file is missing; restore it from git or a backup"
                raise Invalid.of([Problem(self.path(kind, kind.name), 1, message)])
            self._assumed[kind] = encode(super().one(kind), stored=True)
        return super().one(kind)

    def lately(self) -> Iterator[Sequence[Any]]:
        lines = self.campaign.journal.lines(lambda latest: len(latest) >= _LATELY)
        history = stacks(lines)
        for line in reversed(lines[-_LATELY:]):
            is_idle = line.aside or any(event.get("type") == "note" for event in line.events)
            if not (is_idle or line.undoes or line.redoes or step_id(line) in history.cancelled):
                yield line.events

    def path(self, kind: Kind[Any], id: str) -> str:
        return self.campaign.path(_folder(kind), id)

    def problems(self, kind: Kind[T], id: str) -> list[Problem]:
        """What the kind's own check finds wrong with one thing as it now stands."""
        flaws = list(islice(kind.check(self[kind][id], self), MOST_FLAWS)) if kind.check else []
        return self.campaign.load(self.path(kind, id)).locate(flaws) if flaws else []

    def save(self) -> list[Problem]:
        """Stage every difference from what was read. Returns what is wrong with the result."""
        changed = []
        for kind, shelf in list(self.shelves.items()):
            if kind.in_campaign:
                for id in sorted(self._read.get(kind, set()) | shelf.loaded.keys()):
                    if self._save(kind, id) and id in shelf:
                        changed.append((kind, id))
        problems = []
        for kind, id in changed:
            loaded = self.campaign.load(self.path(kind, id))
            problems += loaded.locate(loaded.flaws) or self.problems(kind, id)
        return problems

    def named(self) -> Iterator[str]:
        """The things that were looked up by name, such as `clocks/alarm`."""
        for kind, shelf in self.shelves.items():
            if kind.home == "folder":
                yield from (joined(kind.name, id) for id in sorted(shelf.named))

    def _load(self, kind: Kind[T], id: str, path: str) -> T:
        thing = self._decode(kind, id, self.campaign.load(path).require_valid())
        self._read.setdefault(kind, set()).add(id)
        self[kind].loaded[id] = thing  # its check may look at things that look at it
        if not self._lenient and (problems := self.problems(kind, id)):
            raise Invalid.of(problems)
        return thing

    def _decode(self, kind: Kind[T], id: str, loaded: LoadedFile) -> T:
        is_composed = composed(loaded.document.text) == loaded.document.text
        return decode(kind.type, loaded.data if is_composed else self._with_ids(loaded.data), id)

    def _with_ids(self, data: Data) -> Data:
        """Release 1.0 wrote a reference as the disk listed the file's name, maybe decomposed."""
        if isinstance(data, dict):
            return {self._with_ids(key): self._with_ids(value) for key, value in data.items()}
        if isinstance(data, list):
            return list(map(self._with_ids, data))
        if isinstance(data, str) and (id := composed(data)) != data:
            kinds = self.campaign.game.kinds
            return id if any(id in self[k] for k in kinds if k.home == "folder") else data
        return data

    def _save(self, kind: Kind[Any], id: str) -> bool:
        shelf = self[kind]
        after = encode(shelf[id], stored=True) if id in shelf else ABSENT
        if after == self._assumed.get(kind):
            return False
        path = self.path(kind, id)
        before = self.campaign.data(path)
        if before != after and before is not ABSENT and after is not ABSENT:
            # Seen through its type, the file has no user's keys, so they count as unchanged.
            before = encode(self._decode(kind, id, self.campaign.load(path)), stored=True)
        self.campaign.change(path, before, after)
        return bool(before != after)


def _folder(kind: Kind[Any]) -> str:
    return kind.name if kind.home == "folder" else ""
