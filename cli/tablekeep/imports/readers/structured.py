"""JSON and YAML: their values, and the plain lists of results or cards among them."""

import json
import re
from collections.abc import Iterator

from tablekeep.core.data import Data
from tablekeep.core.errors import Invalid
from tablekeep.imports.grids import MOST_COLUMNS, MOST_ROWS, SheetGrid, SheetRow
from tablekeep.imports.source import Source, Unimportable
from tablekeep.store.homebrew.drafts import title
from tablekeep.store.yaml import limits
from tablekeep.store.yaml.read import parse

MOST_JSON_VALUES = 400_000
_LISTS = ("rows", "entries", "results", "table", "cards", "items", "options", "values", "tables")


def json_values(source: Source, text: str) -> list[tuple[int, Data]]:
    """One value, or a compendium's many, each with the line that it starts on."""
    bare = re.sub(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', "", text)
    if sum(map(bare.count, ",[{")) > MOST_JSON_VALUES:
        source.fail(1, f"the file is over the limit of {MOST_JSON_VALUES:,} values; split it")
    values: list[tuple[int, Data]] = []
    position, line, decoder = 0, 1, json.JSONDecoder(strict=False)
    while start := re.compile(r"\S").search(text, position):
        line += text.count("\n", position, start.start())
        try:
            value, position = decoder.raw_decode(text, start.start())
            values.append((line, _tidied(value, limits.MOST_LEVELS)))
        except json.JSONDecodeError as error:
            source.fail(error.lineno, f"this is not JSON ({error.msg}); export it again")
        except RecursionError:
            source.fail(line, limits.TOO_DEEP)
        except ValueError:
            source.fail(line, limits.TOO_LONG)
        if len(values) > 2 * MOST_ROWS:
            source.fail(line, f"this is past the limit of {2 * MOST_ROWS:,} documents; split it")
        line += text.count("\n", start.start(), position)
    return values


def _tidied(value: Data, levels: int) -> Data:
    """JSON may spell half of a character, which no file could hold."""
    if not levels:
        raise RecursionError
    if isinstance(value, dict):
        return {_tidied(key, 1): _tidied(item, levels - 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_tidied(item, levels - 1) for item in value]
    is_wide = isinstance(value, str) and not value.isascii()
    return value.encode(errors="replace").decode() if is_wide else value


def yaml_value(source: Source, text: str) -> Data:
    try:
        return parse(text.encode(), source.label).data
    except Invalid as invalid:
        raise Unimportable.of([*invalid.problems]) from None


def read_structured(source: Source, data: Data, name: str = "") -> Iterator[SheetGrid]:
    """A list of results or records, an object that holds one, or an object of nothing else."""
    if isinstance(data, list):
        if data and all(isinstance(one, dict) and _rows_in(one, named=True) for one in data):
            for one in data:
                yield from read_structured(source, one)
        elif data:
            yield _grid(source, data)._replace(name=name)
    elif isinstance(data, dict) and (rows := _rows_in(data)):
        about = {key.lower(): text_in(value) for key, value in data.items()}
        name = about.get("name") or about.get("title") or about.get("caption") or name
        dice = next(filter(None, map(about.get, ("dice", "die", "formula", "roll"))), "")
        for grid in read_structured(source, rows, name):
            if isinstance(labels := data.get("colLabels"), list):  # as 5etools has them
                grid = grid._replace(header=SheetRow.of(1, [*map(text_in, labels)]))
            yield grid._replace(hint=dice, text=about.get("description", ""))
    elif isinstance(data, dict) and all(isinstance(one, list | dict) for one in data.values()):
        for key, inner in data.items():
            if not (found := list(read_structured(source, inner, title(key)))):
                source.remark(1, f"skipped {key[:30]}, which holds no list")
            yield from found


def _rows_in(data: Data, *, named: bool = False) -> Data:
    lists = {key.lower(): value for key, value in data.items() if isinstance(value, list)}
    found = next(filter(None, map(lists.get, _LISTS)), None)
    return found if found and (not named or len(found) > 1) else None


def _grid(source: Source, items: list[Data]) -> SheetGrid:
    """JSON has no lines to go by, so a row's line is its place in the list."""
    items = items[: MOST_ROWS + 1]
    if all(isinstance(item, list) for item in items):
        rows = [SheetRow.of(n, [*map(text_in, item)]) for n, item in enumerate(items, 1)]
        return SheetGrid(source, 1, [row for row in rows if row.cells])
    records = [item if isinstance(item, dict) else {"result": item} for item in items]
    keys = [*dict.fromkeys(k for record in records for k in record if not k.startswith(("_", "$")))]
    if len(keys) > min(MOST_COLUMNS, 500_000 // len(records)):
        source.fail(1, f"its records are past the limit of {MOST_COLUMNS} keys, or 500,000 cells")
    rows = [
        SheetRow.of(n, [_cell(key, record.get(key)) for key in keys])
        for n, record in enumerate(records, 1)
    ]
    return SheetGrid(source, 1, [row for row in rows if row.cells], SheetRow(1, keys))


def _cell(key: str, value: Data) -> str:
    ends = list(value.values()) if isinstance(value, dict) else value
    if key.lower() in ("range", "roll") and isinstance(ends, list) and len(ends) == 2:
        return "-".join(map(text_in, ends))
    return text_in(value)


def text_in(value: Data) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {text_in(inner)}" for key, inner in value.items())
    if isinstance(value, list):
        return ", ".join(map(text_in, value))
    text = "" if value is None else str(value)
    return text.removesuffix(".0") if isinstance(value, float) else text
