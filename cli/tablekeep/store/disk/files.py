"""The files of one folder, with changes that are staged but not yet written.

Campaigns and packs come from other people, so every path goes through `inside`.
"""

import os
import stat
from collections.abc import Iterable, Iterator

from tablekeep.core.errors import FileError, Invalid, Problem
from tablekeep.core.names import ById, composed
from tablekeep.store.disk.copies import hold_same_thing, original_of
from tablekeep.store.disk.resources import schema_names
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


def edited_meanwhile(place: str) -> FileError:
    return FileError(f"{place} was edited while the command ran.", "Run the command again.")


def is_yaml(path: str) -> bool:
    """Whether it is a YAML file that is meant to be read, unlike an editor's backup."""
    name = path.rpartition("/")[2]
    return name.lower().endswith(YAML_SUFFIXES) and not name.startswith((".", "#", "~"))


def without_suffix(path: str) -> str:
    """How a thing is named across the campaign: `clocks/alarm` for `clocks/alarm.yaml`."""
    return composed(path.rpartition(".")[0])


def stem(path: str) -> str:
    return without_suffix(path.rpartition("/")[2])


class Files:
    """Paths are relative to `root` and use `/` on every system. Each file is read once."""

    def __init__(self, root: str) -> None:
        self.root = os.path.realpath(root)
        self.found: dict[str, bytes | None] = {}
        self.staged: dict[str, bytes | None] = {}
        self.staging_order: list[str] = []
        self._listings: dict[str, dict[str, bool]] = {}
        self._by_id: dict[str, ById[str]] = {}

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
        self.staging_order.append(path)
        folder, _, name = path.rpartition("/")
        if content is None:
            self._by_id.get(folder, ById()).pop(stem(name), None)
            self.listing(folder).pop(name, None)
            while folder and not self.listing(folder):  # the commit leaves no empty folder
                folder, _, name = folder.rpartition("/")
                self.listing(folder).pop(name, None)
            return
        if folder in self._by_id and is_yaml(name):
            self._by_id[folder].put(stem(name), path)
        self.listing(folder)[name] = False
        while folder:
            folder, _, name = folder.rpartition("/")
            self.listing(folder)[name] = True

    def require_unedited(self, path: str) -> None:
        """Refuse to go on if the file is no longer as it was read."""
        if self.read(path) != read_bytes(place := inside(self.root, path)):
            raise edited_meanwhile(place)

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

    def by_id(self, folder: str) -> ById[str]:
        """The paths of a campaign's YAML files in `folder`. Refuses two files for one thing."""
        if folder not in self._by_id:
            paths = self.yaml_files(folder)
            problems = [
                problem
                for original, problem in self.conflicted_copies(paths)
                if folder or stem(original) in schema_names()  # else they are the user's own
            ]
            first: dict[str, str] = {}
            for path in paths:
                if (other := first.setdefault(stem(path).lower(), path)) != path:
                    message = f"{other} has the same id, letter case aside; keep one of them"
                    problems.append(Problem(path, 1, message))
            if problems:
                raise Invalid.of(problems)
            self._by_id[folder] = ById({stem(path): path for path in paths})
        return self._by_id[folder]

    def conflicted_copies(self, paths: Iterable[str]) -> Iterator[tuple[str, Problem]]:
        """For each of `paths` that is a conflicted copy, its original's name and the problem."""
        for path in paths:
            folder, _, name = path.rpartition("/")

            def alike(*names: str, folder: str = folder) -> bool:
                return hold_same_thing(*(self.read(joined(folder, n)) or b"" for n in names))

            if original := original_of(name, self.listing(folder), alike):
                message = (
                    f"this looks like a conflicted copy of {original}; move what you need into "
                    "that file and delete this one, or rename it if it is a thing of its own"
                )
                yield original, Problem(path, 1, message)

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
