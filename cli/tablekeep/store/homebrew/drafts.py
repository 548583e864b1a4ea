"""Writing into a homebrew pack: nothing is saved unless the resulting pack is valid."""

import os
from contextlib import suppress

from tablekeep.core.data import ABSENT, Data, lookup, replaced
from tablekeep.core.errors import AlreadyExists, Invalid, KeyPath, Refusal
from tablekeep.core.names import capital, fold, numbered, slug
from tablekeep.games import GAMES
from tablekeep.store.disk.files import Files, inside, joined, stem, without_suffix
from tablekeep.store.disk.outputs import replace_files
from tablekeep.store.disk.resources import schema_bytes, schema_line
from tablekeep.store.homebrew.events import PackStarted
from tablekeep.store.homebrew.library import Library
from tablekeep.store.packs.finding import HOMEBREW, MANIFESTS, Pack, PackFile, built_in, label_of
from tablekeep.store.packs.layers import RULES, Layer, Stack, read_manifest
from tablekeep.store.schema.formats import FORMAT
from tablekeep.store.yaml.edit import edit
from tablekeep.store.yaml.write import dump, inline

_MANIFEST = """\
# What this pack is. Its entries are in the other YAML files here, whatever they are called.
format: {format}
id: {id}  # what other packs call this one
name: {name}
version: 0.1.0  # raise it when you share a change
game: {game}
credits: ""  # who made it, and on what terms
requires:  # the packs that it builds on, each with the version that it was written for
  {game}: {version}
"""


class Draft:
    """A pack and the changes that are planned for it. The pack need not exist yet.

    In a campaign, `name` is one of its packs or a new one in `packs/`; any other path, and every
    name outside a campaign, is a folder.
    """

    def __init__(self, library: Library, name: str) -> None:
        folder = _folder_in_campaign(library, name)
        self.campaign = library.campaign if folder else None
        self.files = self.campaign.files if self.campaign else Files(name)
        self.folder = folder
        self.pack = Pack(self.files, folder, folder or label_of(name))
        self.exists = self.pack.manifest is not None
        self.game = read_manifest(self.pack).game if self.exists else library.game
        self.library = library.plus(self.pack) if self.exists else library
        """The packs, with this one among them as it was last checked."""
        self._old = dict(self.pack.files)
        self._new = dict(self._old)

    @property
    def id(self) -> str:
        if self.exists:
            return read_manifest(self.pack).id
        return slug(os.path.basename(self.pack.place), "pack")

    def start(self, game: str | None = None, *, adopt: bool = False) -> list[PackStarted]:
        """Plan the manifest, unless there is one. With `adopt`, files may be there before it."""
        if not self._new.keys().isdisjoint(MANIFESTS):
            return []
        if self._old and not adopt:
            raise AlreadyExists(
                f"{self.pack.label} holds YAML files, but no pack.yaml.",
                "Choose an empty folder, or take them all in with `tablekeep pack new --empty`.",
            )
        self.game = game or self.game
        text = _MANIFEST.format(
            format=FORMAT,
            id=inline(self.id),
            name=inline(title(os.path.basename(self.pack.place))),
            game=self.game,
            version=read_manifest(built_in(self.game)).version,
        )
        self._put(MANIFESTS[0], (self._header("pack", MANIFESTS[0]) + text).encode())
        return [PackStarted(pack=self.id, game=self.game, folder=self.pack.label, files=())]

    def require_kind(self, kind: str) -> None:
        """Refuse a kind that the pack's game does not have."""
        homes = [one for one in GAMES[self.game].kinds if one.home in ("pack", RULES)]
        if not any(kind in (one.name, one.home) for one in homes):
            raise Refusal(
                f"The pack {self.id} is for {self.game}, which has no {kind}.",
                "Name another pack with --into.",
            )

    def add(self, name: str, text: str) -> str:
        """Plan a new file, numbered if `name` is taken. Returns its label."""
        taken = {fold(without_suffix(path)) for path in self._new}
        path = next(one for one in numbered(name) if fold(one) not in taken) + ".yaml"
        return self._put(path, (self._header(f"{self.game}-pack", path) + text).encode())

    def set(self, path: str, values: dict[KeyPath, Data]) -> str:
        """Plan values in one file, keeping the rest of it as it is. Returns its label."""
        old = self._new.get(path)
        before = after = (old.data if old else None) or {}
        for key, value in values.items():
            after = replaced(after, key, value)
        if old is None:
            return self.add(stem(path), dump(after))
        return self._put(path, edit(old.document, before, after).raw)

    def path_for(self, kind: str) -> str:
        """The file that new entries of a kind go into."""
        return f"{kind}.yml" if f"{kind}.yml" in self._new else f"{kind}.yaml"

    def file(self, label: str) -> PackFile | None:
        """The planned file with this label."""
        return next((file for file in self._planned().values() if file.label == label), None)

    def own_layers(self, stack: Stack) -> list[tuple[str, Layer]]:
        """What this pack says about an entry, each with the path of its file."""
        paths = {file.label: path for path, file in self._new.items()}
        return [(paths[one.file.label], one) for one in stack.layers if one.file.label in paths]

    def require(self, stack: Stack) -> None:
        """Load after the packs that made an entry, so that an override of it is the last word."""
        path = next(name for name in MANIFESTS if name in self._new)
        files = {layer.file for layer in stack.layers}
        for pack, manifest in self.library.layered.manifests:
            key = ("requires", manifest.id)
            is_other = pack.place != self.pack.place and not files.isdisjoint(pack.files.values())
            if is_other and lookup(self._new[path].data, key) is ABSENT:
                self.set(path, {key: manifest.version})

    def check(self) -> None:
        """Raise Invalid unless the packs would be valid with the plan, and add it to `library`."""
        planned = Pack(self.files, self.folder, self.pack.label)
        planned.files = dict(self._new)
        if self.exists:
            library = self.library.plus(planned)
        else:  # a new pack must not stand in for one that has its id
            others = [pack for pack in self.library.packs if pack.place != planned.place]
            library = Library(self.library.game, self.library.campaign, [*others, planned])
        library.check()
        self.library = library

    def save(self, *, dry_run: bool) -> None:
        """Stage the plan in the campaign's transaction or, outside one, carry it out."""
        planned = self._planned()
        if self.campaign:
            for path, file in planned.items():
                old = self._old[path].data if path in self._old else ABSENT
                self.campaign.write(joined(self.folder, path), file.raw, old, file.data)
        elif planned and not dry_run:
            for path in planned:
                self.files.require_unedited(path)
            contents = self._schemas() | {path: file.raw for path, file in planned.items()}
            replace_files({inside(self.files.root, path): raw for path, raw in contents.items()})
        self._old = dict(self._new)

    def _planned(self) -> dict[str, PackFile]:
        old = {path: file.raw for path, file in self._old.items()}
        return {path: file for path, file in self._new.items() if file.raw != old.get(path)}

    def _put(self, path: str, raw: bytes) -> str:
        self._new[path] = PackFile(self.pack.label_for(path), raw)
        return self._new[path].label

    def _header(self, schema: str, path: str) -> str:
        return schema_line(schema, joined(self.folder, path))

    def _schemas(self) -> dict[str, bytes]:
        """A pack on its own has no campaign's copies for its `$schema` lines to lead to."""
        paths = {f"schemas/{name}.json": name for name in ("pack", f"{self.game}-pack")}
        return {
            path: schema_bytes(name) for path, name in paths.items() if not self.files.read(path)
        }


def title(name: str) -> str:
    """A name for players from the name of a file or folder."""
    words = " ".join(name.replace("_", " ").replace("-", " ").split())
    return capital(words)


def _folder_in_campaign(library: Library, name: str) -> str:
    """Where in the campaign the pack `name` is or belongs; empty if it is somewhere else."""
    if library.campaign is None:
        return ""
    root = os.path.join(library.campaign.root, "")
    own = [pack for pack in library.packs if not pack.built_in and pack.place.startswith(root)]
    place = os.path.realpath(name)
    for pack in own:
        if place == pack.place or fold(name) in map(fold, _names(pack)):
            return os.path.relpath(pack.place, root).replace(os.sep, "/")
    if os.path.basename(name) == name and name not in (os.curdir, os.pardir):
        return joined(HOMEBREW, slug(name, "pack"))
    parent, last = os.path.split(place)
    return joined(HOMEBREW, last) if parent == root + HOMEBREW else ""


def _names(pack: Pack) -> list[str]:
    names = [pack.label, os.path.basename(pack.place)]
    with suppress(Invalid):
        names.append(read_manifest(pack).id)
    return names
