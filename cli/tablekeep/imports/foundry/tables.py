"""Foundry's roll tables as grids."""

import re
from itertools import accumulate

from tablekeep.core.data import ABSENT, Data, lookup
from tablekeep.core.dice import Expr
from tablekeep.imports.foundry.documents import Doc, listed, plain, with_rolls
from tablekeep.imports.grids import SheetGrid, SheetRow, mention, unmarked
from tablekeep.imports.source import Source, quoted

_SOURCE_IDS = (("_id",), ("flags", "core", "sourceId"), ("_stats", "compendiumSource"))
_TARGETS = ("documentUuid", "documentId", "resultId")
_COLLECTIONS = ("collection", "documentCollection", "documentUuid")


def table_grid(doc: Doc) -> SheetGrid:
    """What is wrong with it waits in its source's problems, so that it can be skipped."""
    source = doc.source.part(about=doc.name)
    results = listed(doc.data, "results")
    formula = str(doc.data.get("formula") or "").strip()
    ranges = [_range(result) for result in results]
    if not formula and (weighted := _by_weights(results)):
        if weighted != ranges:
            source.remark(doc.line, "it has no formula, so its weights give the ranges")
        ranges = [*weighted]
    rows = []
    for result, ends in zip(results, ranges, strict=True):
        text, table = _result(result)
        if ends is None:
            source.problem(doc.line, f"the result {quoted(text)} has no range such as [1, 3]")
        elif ends[0] > ends[1] or ends == (0, 0):
            source.remark(doc.line, f"left out {quoted(unmarked(text))}, whose range is empty")
        else:
            rows.append(SheetRow.of(doc.line, [f"{ends[0]} to {ends[1]}", text, table]))
    if doc.data.get("replacement") is False or any(result.get("drawn") for result in results):
        source.remark(doc.line, "results are not used up here; `table --unique` avoids repeats")
    highest = max((ends[1] for ends in ranges if ends), default=1)
    ids = (lookup(doc.data, path) for path in _SOURCE_IDS)
    return SheetGrid(
        source,
        doc.line,
        rows,
        SheetRow(doc.line, ["roll", "result", "table"]),
        name=doc.name,
        text=plain(doc.data.get("description")),
        dice=_dice(formula or f"1d{highest}", source, doc.line),
        anchors=tuple(_anchor(id) for id in ids if id and id is not ABSENT),
        origin="program",
    )


def _range(result: Data) -> tuple[int, int] | None:
    ends = result.get("range")
    if isinstance(ends, list) and len(ends) == 2:
        found = re.fullmatch(r"(-?\d{1,9})(?:\.0)? (-?\d{1,9})(?:\.0)?", f"{ends[0]} {ends[1]}")
        return (int(found[1]), int(found[2])) if found else None
    return None


def _by_weights(results: list[Data]) -> list[tuple[int, int]]:
    """Foundry rolls by the ranges, but first sets them from the weights if there is no formula."""
    weights = [result.get("weight") for result in results]
    if not all(type(weight) is int and 0 <= weight < 10**6 for weight in weights):
        return []
    return [(end - w + 1, end) for end, w in zip(accumulate(weights), weights, strict=True)]


def _dice(formula: str, source: Source, line: int) -> str:
    if re.fullmatch(r"\(?(1?d6\*10|10\*1?d6)\)?\+\(?1?d6\)?", "".join(formula.lower().split())):
        return "d66"
    try:
        return str(Expr.parse(formula, foundry=True))
    except ValueError as error:
        source.problem(line, f"formula: {error}")
        return ""


def _result(result: Data) -> tuple[str, str]:
    """A result's text, and the table that it rolls on."""
    parts = [with_rolls(result.get(key)) for key in ("name", "description")]
    text = ": ".join(dict.fromkeys(filter(None, parts))) or with_rolls(result.get("text"))
    if result.get("type", 0) in (0, "0", "text"):
        return text, ""
    target = _anchor(next(filter(None, map(result.get, _TARGETS)), ""))
    if "table" in " ".join(str(result.get(key)) for key in _COLLECTIONS).lower():
        return parts[1] if parts[0] else "", mention(f"{target}?", parts[0] or text)
    # An older compendium's name need not say that it holds tables, so the id may be a table's.
    return (text, "") if all(parts) else ("", mention(target, text))


def _anchor(id: Data) -> str:
    """An id without the compendium or the world that it is in."""
    return f"@{str(id).rpartition('.')[2]}"
