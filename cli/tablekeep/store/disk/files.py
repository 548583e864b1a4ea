"""The files of one folder, with changes that are staged but not yet written.

Campaigns and packs come from other people, so every path goes through `inside`.
"""

import os
import stat
from collections.abc import Mapping

from tablekeep.core.errors import FileError, Invalid, Problem
from tablekeep.store.yaml.limits import MOST_BYTES

YAML_SUFFIXES = (".yaml", ".yml")
MOST_FILES = 10_000


def inside(root: str, path: str) -> str:
    """The real place of `path`, which neither `..` nor a link may lead out of `root`."""
    parts = path.split("/")
    place = root
    plain = "\0" not in path and "\\" not in path and not os.path.splitdrive(path)[0]
    for part in parts if plain else ():
        place = f"{place}{os.sep}{part}"
        if os.path.islink(place):
            place = os.path.realpath(place)
    if (
        not plain
        or not {"", ".", ".."}.isdisjoint(parts)
        or not place.startswith(os.path.join(root, ""))
        or ".git" in place[len(root) :].lower().split(os.sep)
    ):
        raise Invalid.of([Problem(path, 1, "this leads outside its folder; put a copy here")])
    return place


def read_bytes(place: str, most: int = -1) -> bytes | None:
    """The file's content, or None if there is no such file."""
    try:
        if not stat.S_ISREG(os.stat(place).st_mode):
            raise FileError(f"{place} is not an ordinary file.", "Remove it or rename it.")
        with open(place, "rb") as file:
            return file.read(most)
    except (FileNotFoundError, NotADirectoryError):
        return None


def is_yaml(name: str) -> bool:
    """Whether `name` is a YAML file that is meant to be read, unlike an editor's backup."""
    return name.lower().endswith(YAML_SUFFIXES) and not name.startswith((".", "#", "~"))


def without_suffix(path: str) -> str:
    """How a thing is named across the campaign: `clocks/alarm` for `clocks/alarm.yaml`."""
    return path.rpartition(".")[0]


def stem(path: str) -> str:
    return without_suffix(path.rpartition("/")[2])


class Files:
    """Paths are relative to `root` and use `/` on every system. Each file is read once."""

    def __init__(self, root: str) -> None:
        self.root = os.path.realpath(root)
        self.found: dict[str, bytes | None] = {}
        self.staged: dict[str, bytes | None] = {}
        self._listings: dict[str, dict[str, bool]] = {}
        self._by_id: dict[str, Mapping[str, str]] = {}

    def read(self, path: str) -> bytes | None:
        if path in self.staged:
            return self.staged[path]
        if path not in self.found:
            # One byte over the limit is enough for the parser to refuse the file.
            self.found[path] = read_bytes(inside(self.root, path), MOST_BYTES + 1)
        return self.found[path]

    def stage(self, path: str, content: bytes | None) -> None:
        """Plan to write `content` at `path`; None deletes the file."""
        self.read(path)
        self.staged[path] = content
        folder, _, name = path.rpartition("/")
        self._by_id.pop(folder, None)
        if content is None:
            self.listing(folder).pop(name, None)
            while folder and not self.listing(folder):  # the commit leaves no empty folder
                folder, _, name = folder.rpartition("/")
                self.listing(folder).pop(name, None)
            return
        self.listing(folder)[name] = False
        while folder:
            folder, _, name = folder.rpartition("/")
            self.listing(folder)[name] = True

    def listing(self, folder: str) -> dict[str, bool]:
        """The names in `folder`, each with whether it is a folder itself."""
        if folder not in self._listings:
            try:
                with os.scandir(inside(self.root, folder) if folder else self.root) as entries:
                    self._listings[folder] = {entry.name: entry.is_dir() for entry in entries}
            except (FileNotFoundError, NotADirectoryError):
                self._listings[folder] = {}
        return self._listings[folder]

    def yaml_files(self, folder: str) -> list[str]:
        names = [name for name, nested in self.listing(folder).items() if not nested]
        return [joined(folder, name) for name in sorted(filter(is_yaml, names))]

    def by_id(self, folder: str) -> Mapping[str, str]:
        """The YAML files in `folder`, by id. Every lookup of a thing asks, so it is kept."""
        if folder not in self._by_id:
            found: dict[str, str] = {}
            for path in self.yaml_files(folder):
                if (other := found.setdefault(stem(path), path)) != path:
                    message = f"{other} has the same id; keep one of them"
                    raise Invalid.of([Problem(path, 1, message)])
            self._by_id[folder] = found
        return self._by_id[folder]

    def folders(self, folder: str) -> list[str]:
        names = [name for name, nested in self.listing(folder).items() if nested]
        return [joined(folder, name) for name in sorted(names) if not name.startswith(".")]

    def yaml_tree(self, folder: str) -> list[str]:
        """The YAML files in `folder` and below it. A folder that is linked twice counts once."""
        paths: list[str] = []
        seen: set[str] = set()
        waiting = [folder]
        for current in waiting:
            place = inside(self.root, current) if current else self.root
            if place not in seen:
                seen.add(place)
                paths += self.yaml_files(current)
                waiting += self.folders(current)
            if len(paths) + len(seen) > MOST_FILES:
                raise FileError(
                    f"{place} is past the limit of {MOST_FILES:,} files.", "Keep a pack apart."
                )
        return paths


def joined(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder else name
