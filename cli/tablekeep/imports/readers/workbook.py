"""Excel's workbooks: each sheet as a grid of what its cells show."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, datetime
from typing import Any

import openpyxl
from openpyxl.utils import get_column_letter, range_boundaries

from tablekeep.core.errors import Error
from tablekeep.core.names import fold
from tablekeep.imports.grids import MOST_CELLS, MOST_COLUMNS, SheetGrid, SheetRow
from tablekeep.imports.source import Source, quoted

MOST_UNPACKED = 16 * 1024 * 1024
MOST_TAGS = 150_000
MOST_SHEETS = 100
_STYLE_COST = 4  # openpyxl takes this many times longer over a tag that is not in a sheet
_UNNAMED = re.compile(r"(sheet|tabelle|feuille?|hoja|foglio|blad|лист|data|cards|table)-?\d*")
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
_UNSAVED = re.compile(
    rb'<c r="([A-Z]{1,3})(\d{1,7})"(?![^<>]*t="str")[^<>]*>'
    rb"<f(?: [^<>]*/>|[^<>]*>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>"
)


def read_workbook(source: Source, raw: bytes) -> list[SheetGrid]:
    try:
        with warnings.catch_warnings(action="ignore"), zipfile.ZipFile(io.BytesIO(raw)) as archive:
            _check_size(source, archive)
            book = openpyxl.load_workbook(
                io.BytesIO(raw), read_only=True, data_only=True, keep_links=False
            )
            return list(_grids(source, archive, book.worksheets))
    except Error:
        raise
    except Exception:  # openpyxl lets out whatever its zip and XML readers raise
        source.fail(1, "the workbook is damaged; open it and save it again, or save it as CSV")


def _check_size(source: Source, archive: zipfile.ZipFile) -> None:
    """Counted before openpyxl reads anything. Pictures are never unpacked, so they are free."""
    size = tags = 0
    for part in archive.infolist():
        with archive.open(part) as file:
            start = file.read(4)
            if b"<" not in start and not part.filename.endswith((".xml", ".rels")):
                continue
            xml = start + file.read(MOST_UNPACKED - size)
        size += len(xml)
        cost = 1 if b"sheetData" in xml or b"<sst" in xml[:500] else _STYLE_COST
        tags += cost * (xml.count(b"<") - xml.count(b"</"))
        if size > MOST_UNPACKED or tags > MOST_TAGS or b"<!ENTITY" in xml.replace(b"\0", b""):
            limit = f"{MOST_UNPACKED >> 20} MiB unpacked, or {MOST_TAGS:,} XML elements"
            source.fail(1, f"the workbook is past the limit of {limit}; save each sheet as CSV")


def _grids(source: Source, archive: zipfile.ZipFile, sheets: list[Any]) -> Iterator[SheetGrid]:
    paths = {sheet._worksheet_path for sheet in sheets}
    if len(sheets) > min(MOST_SHEETS, len(paths)):
        source.fail(1, f"the workbook is past the limit of {MOST_SHEETS} sheets; split it")
    allowance = _Allowance(source)
    for sheet in sheets:
        part = source.part(f"{source.label}[{sheet.title}]")
        part.stem = source.stem
        if sheet.sheet_state != "visible":
            part.remark(1, f"skipped the hidden sheet {quoted(sheet.title)}")
            continue
        xml = archive.read(sheet._worksheet_path)
        for column, line in _UNSAVED.findall(xml):
            part.problem(
                int(line),
                f"the formula in column {column.decode()} has no saved value; "
                "open the workbook in a spreadsheet program and save it",
            )
        cells = _cells(sheet, allowance)
        _fill_merged(cells, xml, allowance)
        rows = [row for n, line in sorted(cells.items()) if (row := SheetRow.of(n, line)).cells]
        if not rows:
            part.raise_problems()
        else:
            is_unnamed = len(sheets) == 1 and _UNNAMED.fullmatch(fold(sheet.title))
            yield SheetGrid(part, rows[0].line, rows, name="" if is_unnamed else sheet.title)


class _Allowance:
    """A few bytes can put a cell in the last row or column, so blank cells are counted too."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._left = 4 * MOST_CELLS

    def spend(self, cells: int) -> None:
        self._left -= cells
        if self._left < 0:
            self._source.fail(
                1,
                f"the workbook is past the limit of {4 * MOST_CELLS:,} cells, blank ones too; "
                f"clear what lies far below or beyond column {get_column_letter(MOST_COLUMNS)}",
            )


def _cells(sheet: Any, allowance: _Allowance) -> dict[int, list[str]]:
    sheet.reset_dimensions()  # some programs save wrong ones
    cells = {}
    for line, row in enumerate(sheet.iter_rows(), 1):
        allowance.spend(len(row) + 1)
        if row:
            cells[line] = ["" if cell.value is None else _shown(cell) for cell in row]
    return cells


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, str):
        return value.replace("_x000D_", "").replace("\r\n", "\n")
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        style = cell.number_format
        if style.endswith("%"):
            return f"{value * 100:.12g}%"
        return f"{value:.15g}".zfill(len(style) if set(style) == {"0"} else 0)
    if isinstance(value, datetime):
        value = value.date()
    if isinstance(value, date) and "y" not in cell.number_format.lower():
        return f"{value.month}/{value.day}"
    return str(value)


def _fill_merged(cells: dict[int, list[str]], xml: bytes, allowance: _Allowance) -> None:
    """A cell that is merged downwards belongs to each of its rows."""
    for reference in _MERGED.findall(xml):
        left, top, _, bottom = (end or 0 for end in range_boundaries(reference.decode()))
        if value := "".join(cells.get(top, [])[left - 1 : left]):
            allowance.spend(max(0, bottom - top) * left)
            for line in range(top + 1, bottom + 1):
                if any(row := cells.get(line, [])):
                    row += [""] * (left - len(row))
                    row[left - 1] = value
