"""Datasworn's oracles, wherever in a ruleset or an expansion they stand."""

import re
from collections.abc import Iterator

from tablekeep.core.data import Data
from tablekeep.imports.foundry.documents import listed
from tablekeep.imports.grids import SheetGrid, SheetRow, mention, unmarked
from tablekeep.imports.readers.markup import InlineReader
from tablekeep.imports.readers.structured import text_in
from tablekeep.imports.source import Source
from tablekeep.store.homebrew.drafts import title

_EXTRAS = ("text2", "text3")
_TEMPLATE = re.compile(r"\{\{(?:text|result)[>:]([^{}]+)\}\}")
_LINK = re.compile(r"\[([^\[\]]*)\]\(([^()]*)\)")
_MOST_ROLLS = 10


def is_datasworn(data: Data) -> bool:
    kinds = ("ruleset", "expansion", "oracle_collection", "oracle_rollable")
    return isinstance(data, dict) and (
        "datasworn_version" in data or "oracle_type" in data or data.get("type") in kinds
    )


def read_datasworn(source: Source, data: Data) -> list[SheetGrid]:
    markup = InlineReader(source)
    grids = [_grid(source, markup, *found) for found in _oracles(data, (), ())]
    others = [key for key in ("moves", "assets", "npcs", "atlas", "truths") if data.get(key)]
    if not grids:
        source.fail(1, "this is Datasworn with no oracles in it; only oracles are read")
    if others:
        source.remark(1, f"only the oracles are read, and not the {', '.join(others)} themselves")
    return grids


def _oracles(
    data: Data, path: tuple[str, ...], above: tuple[Data, ...]
) -> Iterator[tuple[Data, tuple[str, ...], tuple[Data, ...]]]:
    """Each oracle, with the keys that lead to it and the named things that hold it."""
    if isinstance(data, dict) and isinstance(data.get("rows"), list):
        yield data, path, above
    elif isinstance(data, dict):
        holders = (*above, data) if data.get("name") else above
        for key, inner in data.items():
            is_shelf = key in ("oracles", "contents", "collections")
            yield from _oracles(inner, path if is_shelf else (*path, key), holders)
    elif isinstance(data, list):
        for inner in data:
            yield from _oracles(inner, path, above)


def _grid(
    source: Source, markup: InlineReader, data: Data, path: tuple[str, ...], above: tuple[Data, ...]
) -> SheetGrid:
    name = text_in(data.get("name")) or title("".join(path[-1:]))
    parent = text_in(above[-1]["name"]).removesuffix(" Oracles") if above else ""
    if above and str(data.get("oracle_type")).startswith("column"):  # one of a table's columns
        name, parent = f"{parent} {name}", text_in(above[-2]["name"]) if above[1:] else ""
    anchor = _anchor(text_in(data.get("_id"))) or f"@{'/'.join(path)}"
    holders = (data, *reversed(above))
    written = (holder.get("column_labels") for holder in holders)
    labels = next((one for one in written if isinstance(one, dict)), {})
    extras = [f"x-{text_in(labels.get(key)) or key}" for key in _EXTRAS]
    rows = []
    for row in data["rows"]:
        ends = row.get("roll") or row if isinstance(row, dict) else {}
        if isinstance(ends, dict) and (ends.get("min"), ends.get("max")) != (None, None):
            key = f"{text_in(ends.get('min'))} to {text_in(ends.get('max', ends.get('min')))}"
            more = [markup.cell(text_in(row.get(extra)), 1) for extra in _EXTRAS]
            rows.append(SheetRow.of(1, [key, *_result(markup, row, anchor), *more]))
    source = source.part(about=name)
    if left := len(data["rows"]) - len(rows):
        source.remark(1, f"left out {left} of its rows, which no roll brings")
    if any(map(_rolls_twice, data["rows"])):
        source.remark(1, "where a row rolls on an oracle several times, a result may repeat")
    return SheetGrid(
        source,
        1,
        rows,
        SheetRow(1, ["roll", "result", "table", *extras]),
        name=name,
        parent=parent,
        text=unmarked(markup.cell(text_in(data.get("summary") or data.get("description")), 1)),
        dice=text_in(data.get("dice")) or "1d100",
        anchors=(anchor,),
        origin="program",
    )


def _rolls_twice(row: Data) -> bool:
    """Datasworn rolls a repeated result again, unless it says to keep it."""
    rolls = listed(row, "oracle_rolls") if isinstance(row, dict) else []
    return any(r.get("number_of_rolls", 1) != 1 and r.get("duplicates") != "keep" for r in rolls)


def _result(markup: InlineReader, row: Data, own: str) -> tuple[str, str]:
    """A row's text, and the oracles that it rolls on besides those that it rolls in its text."""
    rolls = row.get("oracle_rolls")
    onward: list[str] = []
    for roll in rolls if isinstance(rolls, list) else ():
        if isinstance(roll, dict):
            times = roll.get("number_of_rolls")
            oracle = _anchor(text_in(roll.get("oracle"))) or own
            onward += [oracle] * (min(times, _MOST_ROLLS) if isinstance(times, int) else 1)
    onward = onward[:_MOST_ROLLS]

    def link(found: re.Match[str]) -> str:
        target = _anchor(found[2])
        if onward.count(target) != 1:
            return found[1]
        onward.remove(target)
        return _rolled(target)

    template = row.get("template")
    if isinstance(template, dict) and (pattern := text_in(template.get("text"))):
        text = _TEMPLATE.sub(lambda found: _rolled(_anchor(found[1])), pattern)
        onward = [oracle for oracle in onward if _rolled(oracle) not in text]
    else:
        written = text_in(row.get("text", row.get("result")))
        text = markup.cell(_LINK.sub(link, written), 1)
    return text, "".join(map(_rolled, onward))


def _rolled(anchor: str) -> str:
    return mention(anchor, title(anchor.lstrip("@").rpartition("/")[2]))


def _anchor(id: str) -> str:
    """An id without its type and package, which each version of Datasworn writes differently."""
    path = id.rpartition(":")[2].split("/")[1:]
    return id and "@" + "/".join(part for part in path if part not in ("oracles", "collections"))
