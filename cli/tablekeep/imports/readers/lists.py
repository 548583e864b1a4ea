"""Lists: a result on each line, perhaps behind its roll or its count."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from tablekeep.core.names import fold
from tablekeep.core.spans import Span
from tablekeep.imports.columns import dice_in, is_known
from tablekeep.imports.grids import SheetGrid, SheetRow
from tablekeep.imports.keys import is_unbroken, read_keys, rises
from tablekeep.imports.source import Source, quoted

MOST_LINES = 25_000
_TOTALS = r"\d{1,4}(?: ?(?:[-‐‑‒–—−,]|to) ?\d{1,4}\b){0,9}(?:\+| or (?:less|lower|more|higher))?"
_KEYED = re.compile(rf"[(\[]?({_TOTALS})(?:(\s?[.):\]|=]+(?!\d)|\s[-–—]\s|\t)|\s|$)\s*(.*)", re.S)
_COUNTED = re.compile(r"(\d{1,4}) ?[x×] (.+)|(.+) \(?[x×] ?(\d{1,4})\)?")
_WEIGHT = re.compile(r"(?<!\d)\^(\d{1,4}(?:\.\d{1,4})?)$")  # as Perchance has it
_BULLET = re.compile(r"[-*+•·◦▪–—]\s+")
_RULE = re.compile(r"[-=_*~]{3,}")


class ListItem(NamedTuple):
    line: int
    text: str


def read_lists(source: Source, text: str) -> list[SheetGrid]:
    """One list, or several with a title above each."""
    if text.count("\n") > MOST_LINES:
        source.fail(1, f"this is past the limit of {MOST_LINES:,} lines; split it")
    lines = [ListItem(n, line.strip()) for n, line in enumerate(text.split("\n"), 1)]
    items = list(_uncommented(source, [item for item in lines if not _RULE.fullmatch(item.text)]))
    blocks = [list(block) for filled, block in groupby(items, lambda i: bool(i.text)) if filled]
    titled = _under_titles(blocks)
    if len(titled) > 1:
        return [
            list_grid(source, rest)._replace(name=top.text, hint=top.text, line=top.line)
            for top, *rest in titled
        ]
    items = [item for block in blocks for item in block]
    if not items:
        source.fail(1, "the file is empty")
    top = items[0]
    if items[1:] and (titled or _is_title(items) or _is_files_name(top.text, source)):
        source.remark(top.line, f"took {quoted(top.text)} for the list's title")
        return [list_grid(source, items[1:])._replace(hint=top.text)]
    grid = list_grid(source, items)
    return [grid if grid.headings else grid._replace(header=None)]


def list_grid(source: Source, items: Sequence[ListItem]) -> SheetGrid:
    """The items as rows, with a column for the rolls or counts that they begin with."""
    line = items[0].line
    if 2 * sum(bool(_BULLET.match(item.text)) for item in items) > len(items):
        items = [
            ListItem(i.line, _BULLET.sub("", i.text, 1)) if _BULLET.match(i.text) else i
            for i in items
        ]
    if rows := _keyed_rows(items):
        return SheetGrid(source, line, rows, SheetRow(line, ["roll", "result"]))
    counted = [_COUNTED.fullmatch(item.text) for item in items]
    if 2 * sum(map(bool, counted)) > len(items):
        rows = [
            SheetRow.of(item.line, [c[2] or c[3], c[1] or c[4]] if c else [item.text])
            for item, c in zip(items, counted, strict=True)
        ]
        return SheetGrid(source, line, rows, SheetRow(line, ["name", "copies"]))
    if any(_WEIGHT.search(item.text) for item in items):
        rows = [SheetRow.of(item.line, _WEIGHT.split(item.text)) for item in items]
        return SheetGrid(source, line, rows, SheetRow(line, ["result", "weight"]))
    rows = [SheetRow.of(item.line, [item.text]) for item in items]
    return SheetGrid(source, line, rows, SheetRow(line, []))


def _keyed_rows(items: Sequence[ListItem]) -> list[SheetRow]:
    """Rows of a roll and a result, unless the numbers belong to the results, as in `2 wolves`."""
    matches = [_KEYED.fullmatch(item.text) for item in items]
    found = [match for match in matches if match]
    keys = [key for key in read_keys([match[1] for match in found]) if key]
    if not matches[0] or len(keys) < 2 or not any(match[3] for match in found):
        return []
    is_punctuated = 2 * sum(bool(match[2]) for match in found) > len(found)
    if not (is_punctuated or _count_up(keys)) or 3 * len(found) < len(items):
        return []
    rows: list[SheetRow] = []
    for item, match in zip(items, matches, strict=True):
        if match and (match[2] or not is_punctuated or not match[3]):
            rows.append(SheetRow(item.line, [match[1], match[3]]))
        elif rows:  # a long result runs on
            rows[-1].cells[1] += f" {item.text}"
        else:
            return []
    if {row.cells[0] for row in rows} == {"1"}:  # Markdown numbers these itself
        rows = [SheetRow(row.line, [str(n), row.cells[1]]) for n, row in enumerate(rows, 1)]
    return [SheetRow.of(*row) for row in rows]


def _count_up(keys: Sequence[Span]) -> bool:
    return rises(keys) and (keys[0].low <= 1 or (is_unbroken(keys) and keys[-1].high >= 8))


def _uncommented(source: Source, items: list[ListItem]) -> Iterator[ListItem]:
    for item in items:
        if item.text.startswith(("# ", "//")):
            source.remark(item.line, f"skipped the comment {quoted(item.text)}")
        else:
            yield item


def _under_titles(blocks: list[list[ListItem]]) -> list[list[ListItem]]:
    """The blocks, each with its title first, if all have one. A title may stand by itself."""
    lists: list[list[ListItem]] = []
    for block in blocks:
        if lists and len(lists[-1]) == 1 and len(block) > 1 and not _is_title(block):
            lists[-1] += block
        elif len(block) == 1 or _is_title(block):
            lists.append(list(block))
        else:
            return []
    if lists[1:] and len(lists[0]) == 1:  # the whole file's title
        del lists[0]
    return lists if all(len(block) > 2 for block in lists) else []


def _is_files_name(text: str, source: Source) -> bool:
    return not is_known(text) and fold(text).rstrip("s") == fold(source.stem).rstrip("s")


def _is_title(items: Sequence[ListItem]) -> bool:
    top, rest = items[0].text, [item.text for item in items[1:]]
    if not rest or (is_known(top) and not dice_in(top) and not _KEYED.fullmatch(rest[0])):
        return False
    for marker in (_BULLET, _KEYED, _COUNTED):
        if not marker.match(top) and 5 * sum(bool(marker.match(t)) for t in rest) >= 4 * len(rest):
            return True
    names_dice = re.fullmatch(rf"(roll )?1?d{len(rest)}\b.*|.*\(\d?d[\d%]+\)", top, re.I)
    return top.endswith(":") or bool(names_dice and not any(map(dice_in, rest[:1])))
