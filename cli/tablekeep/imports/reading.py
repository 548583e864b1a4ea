"""From a path to what can be imported from it: grids under their headers, and Foundry's actors."""

import os
from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from typing import Any, NamedTuple

from tablekeep.core.errors import NotFound, Problem, Refusal
from tablekeep.imports.building import called, entries
from tablekeep.imports.entries import IncomingEntry
from tablekeep.imports.foundry.documents import Doc
from tablekeep.imports.foundry.importing import read_actors, sorted_documents
from tablekeep.imports.grids import MOST_GRIDS, SheetGrid
from tablekeep.imports.guessing import told
from tablekeep.imports.headers import with_header
from tablekeep.imports.layout import cut, joined, untangled
from tablekeep.imports.sniffing import MOST_BYTES, NOTES, read_file
from tablekeep.imports.source import Source, Unimportable
from tablekeep.store.disk.files import read_bytes
from tablekeep.store.homebrew.drafts import Draft
from tablekeep.store.homebrew.events import Unmapped

MOST_FILES = 5000
_IN_A_FOLDER = (*NOTES, ".txt", ".csv", ".tsv", ".xlsx", ".json", ".db", ".yaml", ".yml")


class Instructions(NamedTuple):
    """What the user has said about the files, in place of guesses."""

    kind: str | None
    encoding: str | None
    header: int | None
    columns: Mapping[str, str]
    dice: str


class ImportBatch:
    """What one file or folder holds. A part that cannot be read is skipped, with a remark."""

    def __init__(self, path: str, said: Instructions) -> None:
        self.source = Source(path)
        self.grids: list[SheetGrid] = []
        self.actors: list[Doc] = []
        self.skipped: list[Problem] = []
        self.columns: set[str] = set()
        """Those of the user's columns that some grid has."""
        self._said = said
        self._bytes = 0
        is_folder = os.path.isdir(path)
        for file in self._files(path) if is_folder else [path]:
            source = self.source.part(file)
            with source.skippable("the file", self.skipped) if is_folder else nullcontext():
                self._read(source)
            self._check_count(self.source, len(self.grids))

    def build(self, draft: Draft, name: str | None) -> tuple[list[IncomingEntry], list[Any]]:
        """Its entries for the pack, and its things for the campaign."""
        if name and self.actors:
            if self.actors[1:] or self.grids:
                raise Refusal(f"{self.source.label} holds several documents.", "Leave out --name.")
            self.actors[0].name = name
        items, things = read_actors(self.actors, draft) if self.actors else ([], [])
        made, skipped = entries(self.grids, draft.library, self._said.kind, name)
        self.skipped += skipped
        if self.skipped and not made:
            raise Unimportable.of(self.skipped)
        if not (made or things):
            raise Refusal(
                f"{self.source.label} has nothing to import.",
                "It should hold a table, a list, cards or actors. For any list, add --kind table.",
                [Problem(one.file, one.line, one.message) for one in self.source.remarks()],
            )
        return [*items, *made], things

    def finish(self) -> list[Unmapped]:
        for actor in self.actors:
            actor.source.raise_problems()
        return self.source.remarks()

    def _files(self, folder: str) -> Iterator[str]:
        found = 0
        for parent, folders, names in os.walk(folder):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for name in sorted(names):
                path = os.path.join(parent, name)
                if name.lower().endswith(_IN_A_FOLDER) and not name.startswith((".", "~$")):
                    found += 1
                    if found > MOST_FILES or self._bytes > MOST_BYTES:
                        limit = f"{MOST_FILES:,} files or {MOST_BYTES >> 20} MiB"
                        self.source.fail(1, f"this is past the limit of {limit}; name a part of it")
                    yield from [path] if os.path.isfile(path) else ()

    def _read(self, source: Source) -> None:
        raw = read_bytes(source.label, MOST_BYTES + 1)
        if raw is None:
            raise NotFound(f"There is no file {source.label}.", "Check the path.")
        self._bytes += len(raw)
        said = self._said
        grids, docs = read_file(source, raw, said.encoding, every_list=bool(said.kind))
        tables, actors = sorted_documents(docs)
        self.actors += actors
        self._check_count(source, len(grids) + len(tables))
        headed: list[SheetGrid] = []
        for whole in [*grids, *tables]:
            for grid in cut(whole):
                part = grid.source.part()
                part.problems += grid.source.problems
                with part.skippable(called(grid), self.skipped):
                    headed += self._headed(grid._replace(source=part))
        self.grids += (grid._replace(source=grid.source.part()) for grid in joined(headed))

    @staticmethod
    def _check_count(source: Source, grids: int) -> None:
        if grids > MOST_GRIDS:
            source.fail(1, f"this is past the limit of {MOST_GRIDS:,} tables; split it")

    def _headed(self, grid: SheetGrid) -> list[SheetGrid]:
        grid.source.raise_problems()
        grid = with_header(grid, self._said.header)
        grid.source.raise_problems()
        grid, found = told(grid, self._said.columns)
        self.columns |= found
        parts = [grid] if found else untangled(grid)
        return [part._replace(dice=self._said.dice or part.dice) for part in parts]
