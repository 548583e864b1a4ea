"""Finding packs: the built-in ones, a campaign's, and those named on the command line."""

import os
from collections.abc import Iterator, Sequence
from functools import cache, cached_property

from tablekeep.core.data import Data
from tablekeep.core.errors import Invalid, NotFound
from tablekeep.core.names import suggestion
from tablekeep.store.disk.cache import cached
from tablekeep.store.disk.files import Files, inside, joined
from tablekeep.store.disk.resources import resource
from tablekeep.store.yaml.document import YamlDocument
from tablekeep.store.yaml.read import parse

MANIFESTS = ("pack.yaml", "pack.yml")
HOMEBREW = "packs"


class PackFile:
    """A file of a pack. `label` is its path as the user would type it."""

    def __init__(self, label: str, raw: bytes) -> None:
        self.label = label
        self.raw = raw

    @cached_property
    def document(self) -> YamlDocument:
        return parse(self.raw, self.label)

    @cached_property
    def data(self) -> Data:
        return cached([b"data", self.raw], lambda: self.document.data)


class Pack:
    """The bytes of a pack's files, before they are parsed."""

    def __init__(self, files: Files, folder: str, label: str, *, built_in: bool = False) -> None:
        self.label = label
        self.built_in = built_in
        self.place = inside(files.root, folder) if folder else files.root
        self._home = files
        self._folder = folder
        if not built_in:
            self.files  # noqa: B018  (read now, as the campaign stands)

    @cached_property
    def files(self) -> dict[str, PackFile]:
        paths = {
            path: path.removeprefix(joined(self._folder, ""))
            for path in self._home.yaml_tree(self._folder)
        }
        if copies := [problem for _, problem in self._home.conflicted_copies(paths)]:
            raise Invalid.of(one._replace(file=self.label_for(paths[one.file])) for one in copies)
        return {
            name: PackFile(self.label_for(name), self._home.read(path) or b"")
            for path, name in paths.items()
        }

    def read(self, path: str) -> bytes | None:
        """Any file of the pack, as the campaign now stands. No link may lead out of the pack."""
        inside(self.place, path)
        return self._home.read(joined(self._folder, path))

    def label_for(self, path: str) -> str:
        return f"{self.label}/{path}".removeprefix("./")

    @property
    def manifest(self) -> PackFile | None:
        return next((self.files[name] for name in MANIFESTS if name in self.files), None)

    def content_files(self) -> list[PackFile]:
        return [file for path, file in self.files.items() if path not in MANIFESTS]

    def inputs(self) -> Iterator[bytes]:
        """What tells this pack from any other. The cache itself watches the built-in ones."""
        yield self.label.encode() if self.built_in else b"pack"
        for path, file in () if self.built_in else self.files.items():
            yield os.fsencode(path)
            yield file.raw


@cache
def _content() -> Files:
    return Files(resource("content"))


@cache
def built_in(id: str) -> Pack:
    return Pack(_content(), id, f"content/{id}", built_in=True)


def default_ids(game: str) -> list[str]:
    return list(dict.fromkeys(("cards", game)))


def default_packs(game: str) -> list[Pack]:
    """The built-in packs that a game has unless a campaign lists others."""
    return [built_in(id) for id in default_ids(game)]


def is_pack(folder: str) -> bool:
    return any(os.path.isfile(os.path.join(folder, name)) for name in MANIFESTS)


def is_in_a_pack(path: str) -> bool:
    """For a path from a campaign's top."""
    return path.startswith(f"{HOMEBREW}/")


def label_of(folder: str) -> str:
    return os.path.normpath(folder).replace(os.sep, "/")


def pack_in_folder(folder: str) -> Pack:
    """The pack in a folder that the user named."""
    if not is_pack(folder):
        raise NotFound(
            f"{folder} is not a pack: it has no pack.yaml.",
            "Name the folder that holds pack.yaml, or start one with `tablekeep pack new`.",
        )
    return Pack(Files(folder), "", label_of(folder))


def is_built_in(name: str) -> bool:
    """Whether `name` means a built-in pack. A pack in a folder of that name comes first."""
    return not is_pack(name) and name in _content().folders("")


def named_pack(name: str) -> Pack:
    return built_in(name) if is_built_in(name) else pack_in_folder(name)


def campaign_packs(files: Files, listed: Sequence[str], settings: YamlDocument) -> list[Pack]:
    """The packs that `campaign.yaml` lists, and then the rest of those in `packs/`."""
    built_ins, homebrew = _content().folders(""), files.folders(HOMEBREW)
    packs: dict[str, Pack] = {}
    problems = []
    for index, name in enumerate(listed):
        folder = name.removeprefix("./").rstrip("/")
        if folder in built_ins:
            packs[f"/{folder}"] = built_in(folder)
            continue
        folder = joined(HOMEBREW, folder) if joined(HOMEBREW, folder) in homebrew else folder
        if message := _not_a_pack(files, folder, [*built_ins, *homebrew]):
            problems.append(settings.problem(("packs", index), message))
        else:
            packs[folder] = Pack(files, folder, folder)
    if problems:
        raise Invalid.of(problems)
    unlisted = [Pack(files, folder, folder) for folder in homebrew if folder not in packs]
    return [*packs.values(), *unlisted]


def _not_a_pack(files: Files, folder: str, known: list[str]) -> str:
    try:
        if os.path.isdir(inside(files.root, folder)) or files.listing(folder):
            return ""
    except Invalid:
        return f"the pack {folder} is outside the campaign; copy it in with `pack add`"
    return f"there is no pack {folder}. {suggestion(folder, known)}"
