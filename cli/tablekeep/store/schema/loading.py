"""A campaign's file, with its schema applied."""

from collections.abc import Iterable, Mapping

from tablekeep.core.data import ABSENT, Data, replaced
from tablekeep.core.errors import Flaw, Invalid, KeyPath, Problem
from tablekeep.core.record import EMPTY, Record
from tablekeep.store.disk.files import stem
from tablekeep.store.disk.resources import schema, schema_names
from tablekeep.store.schema.shape import Resolver, Walk, conform
from tablekeep.store.yaml.document import YamlDocument

SETTINGS = "campaign"


class LoadedFile(Record):
    """A document, its data with the defaults filled in, and what is wrong with its shape."""

    document: YamlDocument
    data: Data
    flaws: list[Flaw]
    renamed: Mapping[KeyPath, str] = EMPTY
    """The id for each key that is written as another or a former name of an entry."""

    def locate(self, flaws: Iterable[Flaw]) -> list[Problem]:
        return [self.document.problem(flaw.path, flaw.message) for flaw in flaws]

    def require_valid(self) -> "LoadedFile":
        if self.flaws:
            raise Invalid.of(self.locate(self.flaws))
        return self


def schema_of(path: str, game: str | None) -> str | None:
    """The name of the schema for the file at `path` in a campaign of `game`, if it has one."""
    folder, _, _ = path.rpartition("/")
    name = folder or stem(path)
    if name not in schema_names():
        return None
    shape = schema(name)
    if shape.get("x-home") != ("folder" if folder else "file"):
        return None
    return name if shape.get("x-game", "cards") in (game, "cards") else None


def apply_schema(document: YamlDocument, name: str | None, resolve: Resolver | None) -> LoadedFile:
    if name is None:
        return LoadedFile(document=document, data=document.data, flaws=[])
    walk = Walk(schema(name), document.source, resolve, defaults=True)
    data, flaws = walk.conform(document.data)
    return LoadedFile(document=document, data=data, flaws=flaws, renamed=walk.renamed)


def valid_part(loaded: LoadedFile, name: str) -> Data:
    """A file's data less its misshapen values, so that the rest can be checked; else None."""
    data, flaws = loaded.data, loaded.flaws
    for _ in range(3):
        data, flaws = conform(data, schema(name), lambda _: None, defaults=True)
        if not flaws:
            return data
        for flaw in flaws:
            lists = [n for n, step in enumerate(flaw.path) if isinstance(step, int)]
            if not (path := flaw.path[: lists[0]] if lists else flaw.path):
                return None
            data = replaced(data, path, ABSENT)
    return None
