"""From grids to pack entries: a table, a deck, or an entry for each row."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from tablekeep.core.codec import decode
from tablekeep.core.data import ABSENT
from tablekeep.core.errors import Problem, Usage
from tablekeep.core.names import fold, numbered, slug
from tablekeep.core.tables import RandomTable
from tablekeep.imports.cards import as_deck, is_deck, is_tally, without_misfits
from tablekeep.imports.columns import CARDS, ROWS, dice_in, is_known, is_no_table, without_dice
from tablekeep.imports.entries import IncomingEntry, filled
from tablekeep.imports.grids import SheetGrid
from tablekeep.imports.guessing import as_table, is_rolled, meanings
from tablekeep.imports.links import TableFinder
from tablekeep.imports.listings import deck_entry, entry_per_row
from tablekeep.imports.rolls import DiceAllowance
from tablekeep.imports.rows import TableDraft, read_table
from tablekeep.imports.source import quoted
from tablekeep.store.homebrew.drafts import title
from tablekeep.store.homebrew.library import Library
from tablekeep.store.packs.layers import RULES

MONSTERS = "monsters"
_KINDS = {
    **dict.fromkeys(("cards", "card", "deck", "decks"), CARDS),
    **dict.fromkeys(("table", "tables", "rows", "table-rows"), ROWS),
}
_Entries: TypeAlias = dict[tuple[str, str], IncomingEntry]


class _Sorted(NamedTuple):
    grid: SheetGrid
    kind: str


def kind_hint(grid: SheetGrid) -> str:
    """A word that may be a kind, and so give away the game."""
    keys = meanings(grid)
    has_stats = {"health", "attack"} <= keys and {"side", "trophy"} & keys
    if "green-health" in keys or has_stats:
        return MONSTERS
    is_sheet = grid.origin == "sheet" and not dice_in(grid.heading(0))
    return grid.name or grid.source.stem if is_sheet else ""


def entries(
    grids: Sequence[SheetGrid], library: Library, kind: str | None, name: str | None
) -> tuple[list[IncomingEntry], list[Problem]]:
    """The entries, and the problems of the grids that were skipped."""
    skipped: list[Problem] = []
    found: list[_Sorted] = []
    for grid in grids:
        with grid.source.skippable(called(grid), skipped):
            grid.source.raise_problems()
            found.append(_Sorted(grid, _kind_of(grid, library, kind)))
    if name and found[1:]:
        raise Usage(f"{grids[0].source.label} holds {len(found)} lists.", "Leave out --name.")
    made: _Entries = {}
    tables: dict[str, TableDraft] = {}
    allowance = DiceAllowance()
    for (grid, its_kind), id in _with_ids(found, library, name):
        with grid.source.skippable(called(grid), skipped):
            if its_kind == ROWS:
                tables[id] = read_table(as_table(grid), library.game, allowance)
            else:
                made |= _listed(grid, its_kind, library, id, made)
    others = {entry.name: entry.id for entry in library.content.names("tables")}
    finder = TableFinder({id: table.grid for id, table in tables.items()}, others)
    linked = [_table(id, table, finder, library) for id, table in tables.items()]
    return [*made.values(), *linked], skipped


def called(grid: SheetGrid) -> str:
    return quoted(grid.name) if grid.name else "the rows here"


def _kind_of(grid: SheetGrid, library: Library, told: str | None) -> str:
    if grid.origin == "program":
        return ROWS
    if told:
        kind = _KINDS.get(fold(told)) or library.find_kind(told)
        if kind == RULES:
            raise Usage("Rules do not come from a sheet.", "Choose another --kind.")
        return kind
    hint = kind_hint(grid)
    named = library.kind(grid.source.stem) if hint and not grid.name else None
    named = named or (library.kind(hint) if hint else None)
    if named and named not in (RULES, "decks", "tables") and "name" in meanings(grid):
        return named
    if hint == MONSTERS and grid.origin == "sheet" and {"attack", "green-health"} & meanings(grid):
        raise Usage(
            f"{grid.source.label} looks like a list of monsters, and {library.game} has none.",
            "Import it into a campaign or a pack of Zone, or add --kind cards to make a deck.",
        )
    if grid.width == 1 and not grid.headings and is_no_table(grid.name or grid.source.stem):
        grid.source.fail(grid.line, "it looks like notes; if it is a table, add --kind table")
    if is_tally(grid) and not dice_in(grid.hint):
        flags = "--kind cards if it counts copies, or --kind table if it is part of a result"
        grid.source.fail(grid.line, f"each line begins with a number; add {flags}")
    if is_rolled(grid):
        return ROWS
    if is_deck(grid):
        return CARDS
    is_linked = grid.origin == "note" and any(anchor[0] == "^" for anchor in grid.anchors)
    is_diced = dice_in(grid.hint).endswith(f"d{len(grid.rows)}")
    has_results = grid.origin == "sheet" and {"text", "says", "table"} & meanings(grid)
    if not (is_linked or is_diced or has_results):
        message = "it has no rolls and no cards; to import it, add --kind table or --kind cards"
        grid.source.fail(grid.line, message)
    return ROWS


def _with_ids(
    found: list[_Sorted], library: Library, name: str | None
) -> Iterator[tuple[_Sorted, str]]:
    """Each under a name that tells it from the others, with its id if it is a deck or a table."""
    if name and found and found[0].kind not in (CARDS, ROWS):
        raise Usage(f"Each row of {found[0].kind} has its own name.", "Leave out --name.")
    names = [name or _name_of(one.grid) for one in found]
    for qualifier in (_by_parent, _by_heading, _by_file):
        uses = Counter(map(fold, names))
        wider = [qualifier(one.grid, own) for one, own in zip(found, names, strict=True)]
        wider_uses = Counter(map(fold, wider))
        names = [
            new if wider_uses[fold(new)] < uses[fold(old)] else old
            for old, new in zip(names, wider, strict=True)
        ]
    ids: dict[tuple[str, str], Iterator[str]] = {}
    taken: set[tuple[str, str]] = set()
    for (grid, kind), own in zip(found, names, strict=True):
        shelf = library.content.names("decks" if kind == CARDS else "tables")
        base = slug(own, shelf.kind.noun)
        if name or len(found) == 1 or base not in shelf:
            base = shelf.match(own) or base
        id = next(
            one for one in ids.setdefault((kind, base), numbered(base)) if (kind, one) not in taken
        )
        taken.add((kind, id))
        yield _Sorted(grid._replace(name=own), kind), id


def _name_of(grid: SheetGrid) -> str:
    if grid.origin == "program":
        return grid.name
    return without_dice(grid.name) or without_dice(grid.parent) or title(grid.source.stem)


def _by_parent(grid: SheetGrid, name: str) -> str:
    parent = without_dice(grid.parent)
    return f"{parent}: {name}" if parent and parent != name else name


def _by_heading(grid: SheetGrid, name: str) -> str:
    headings = (without_dice(heading) for heading in grid.headings[:2] if not is_known(heading))
    heading = next(filter(None, headings), name)
    return f"{name}: {heading}" if heading != name else name


def _by_file(grid: SheetGrid, name: str) -> str:
    return f"{title(grid.source.stem)}: {name}"


def _listed(grid: SheetGrid, kind: str, library: Library, id: str, earlier: _Entries) -> _Entries:
    if kind == CARDS:
        made = [deck_entry(as_deck(grid), library, id)]
    else:
        made = list(entry_per_row(without_misfits(grid), library, kind))
    for entry in made:
        if other := earlier.get((entry.kind, entry.id)):
            grid.source.problem(entry.line, f"{entry.id} is also in {other.file}; keep one")
    grid.source.raise_problems()
    return {(entry.kind, entry.id): entry for entry in made}


def _table(id: str, table: TableDraft, finder: TableFinder, library: Library) -> IncomingEntry:
    grid = table.grid
    values = table.values(partial(finder.find, grid))
    old = library.content.entries("tables").get(id)
    if old and _meaning(old) == _meaning(filled(old, values)):  # as weights are and their ranges
        values |= {("dice",): old.get("dice", ABSENT), ("rows",): old["rows"]}
    return IncomingEntry(
        kind="tables",
        id=id,
        name=grid.name,
        values=values,
        file=grid.source.label,
        line=grid.line,
        lines=table.lines(),
    )


def _meaning(data: object) -> object:
    """What a table rolls, however its rows are written."""
    table = decode(RandomTable, data, "")
    return table.expression(), {span: row.replace(weight=1) for span, row in table.spans().items()}
