"""Finding the table that a row mentions, among those being imported and those of the packs."""

from collections.abc import Mapping

from tablekeep.core.names import fold
from tablekeep.imports.grids import SheetGrid
from tablekeep.imports.source import file_stem


class TableFinder:
    """A target is `Note^block` or `Note#Heading`, as in Obsidian, or a program's `@id`.

    An `@id` that ends in `?` is known to be a table's, so its words may be that table's name.
    """

    def __init__(self, grids: Mapping[str, SheetGrid], others: Mapping[str, str]) -> None:
        """`grids` are the tables by id, and `others` the ids of the packs' tables by name."""
        self._names = {fold(name): id for name, id in others.items()}
        self._anchors: dict[tuple[str, str], str] = {}
        for id, grid in reversed([*grids.items()]):  # the first of a note or a heading has it
            self._names[fold(grid.name or grid.source.stem)] = id
            for anchor in ("", *grid.anchors):
                note = "" if anchor.startswith("@") else fold(grid.source.stem)
                self._anchors[note, fold(anchor)] = id

    def find(self, grid: SheetGrid, target: str, words: str) -> str | None:
        if target.startswith("@"):
            by_name = self._names.get(fold(words)) if target.endswith("?") else None
            return self._anchors.get(("", fold(target.rstrip("?")))) or by_name
        path, mark, rest = target.replace("#^", "^").partition("^" if "^" in target else "#")
        note = file_stem(path.removesuffix(".md") + ".md") if path else grid.source.stem
        found = self._anchors.get((fold(note), fold(mark + rest)))
        return found or self._names.get(fold(rest or note))
