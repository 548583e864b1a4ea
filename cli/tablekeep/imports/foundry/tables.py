"""Foundry's roll tables as a pack's."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from tablekeep.core.data import ABSENT, Data
from tablekeep.core.names import fold
from tablekeep.core.spans import Span
from tablekeep.imports.entries import IncomingEntry, Values
from tablekeep.imports.foundry.documents import Doc, listed, plain
from tablekeep.imports.source import quoted

MOST_RESULTS = 2000


class _Result(NamedTuple):
    span: Span
    text: str
    table: str | None


def table(doc: Doc, id: str, ids: Mapping[str, str]) -> IncomingEntry:
    """`ids` has the id of each table that a result may lead to, by its folded name."""
    written = listed(doc.data, "results")
    if len(written) > MOST_RESULTS:
        doc.source.fail(doc.line, f"{doc.name} is past the limit of {MOST_RESULTS:,} results")
    results = [found for data in written if (found := _result(doc, data, ids))]
    if doc.data.get("replacement") is False:
        doc.remark("results are not used up here; `table --unique` avoids repeats")
    values: Values = {
        ("text",): plain(doc.data.get("description")) or ABSENT,
        ("dice",): _dice(str(doc.data.get("formula") or "")) or ABSENT,
        ("rows",): _rows(results),
    }
    return IncomingEntry(kind="tables", id=id, name=doc.name, values=values, line=doc.line)


def _dice(formula: str) -> str:
    tidy = "".join(formula.lower().split())
    if re.fullmatch(r"\(?(1?d6\*10|10\*1?d6)\)?\+\(?1?d6\)?", tidy):
        return "d66"
    return re.sub(r"(?:^|(?<=\+))\(([\dd*]+)\)", r"\1", tidy)


def _result(doc: Doc, data: Data, ids: Mapping[str, str]) -> _Result | None:
    parts = [plain(data.get(key)) for key in ("name", "description")]
    text = ": ".join(dict.fromkeys(filter(None, parts))) or plain(data.get("text"))
    try:
        low, high = data.get("range")
        span = Span.parse(f"{low}-{high}")
    except (TypeError, ValueError):
        doc.problem(f"the result {quoted(text)} has no range such as [1, 3]")
        return None
    if data.get("type", 0) in (0, "0", "text"):
        return _Result(span, text, None)
    link = " ".join(
        str(data.get(key)) for key in ("collection", "documentCollection", "documentUuid")
    )
    onward = ids.get(fold(parts[0] or text)) if "table" in link.lower() else None
    if onward is None:
        doc.remark(f"{quoted(text)} links to a document that is not here; kept as text")
    return _Result(span, "" if onward else text, onward)


def _rows(results: list[_Result]) -> Data:
    """Where ranges overlap Foundry gives all of their results, so each stretch is one row."""
    edges = sorted({edge for r in results for edge in (r.span.low, r.span.high + 1)})
    rows = {}
    for low, end in pairwise(edges):
        if found := [result for result in results if low in result.span]:
            text = "; ".join(result.text for result in found if result.text)
            tables = [result.table for result in found if result.table]
            row = {"text": text} if text else {}
            rows[str(Span(low, end - 1))] = {**row, "table": tables} if tables else text
    return rows
