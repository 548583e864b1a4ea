"""Telling a file's format by its content, and naming those that are not read."""

import os
import re
from itertools import islice, pairwise
from typing import NamedTuple

from tablekeep.core.data import Data
from tablekeep.games import GAMES
from tablekeep.imports.foundry.documents import Doc, documents, is_foundry
from tablekeep.imports.grids import MOST_GRIDS, SheetGrid
from tablekeep.imports.readers.delimited import read_delimited
from tablekeep.imports.readers.lists import read_lists
from tablekeep.imports.readers.structured import json_values, read_structured, yaml_value
from tablekeep.imports.readers.text import text_of
from tablekeep.imports.source import Source
from tablekeep.store.yaml import limits

MOST_BYTES = 16 * 1024 * 1024
"""For a workbook, which may hold pictures, and for JSON. Other files have YAML's limit."""
NOTES = (".md", ".markdown", ".mdx")
_LISTS = ("", ".txt", ".text", ".list", ".lst", ".csv", ".tsv", *NOTES)

_COPY_OUT = "copy its tables into a spreadsheet or a Markdown note"
_SAVE_AS = "save the sheet as CSV or .xlsx"
_MAPS = "a Tiled map; Zone's maps are written under `maps:` in a pack, as `zone pack copy` shows"
_BINARY = {
    rb"(?s)PK.{0,200}opendocument\.spreadsheet": f"an OpenDocument sheet; {_SAVE_AS}",
    rb"(?s)PK.*(word/document|opendocument\.text)": f"a word processor's document; {_COPY_OUT}",
    rb"(?s)PK.*(Index/Document\.iwa|xl/workbook\.bin)": f"a Numbers or .xlsb workbook; {_SAVE_AS}",
    rb"PK\x03\x04|\x1f\x8b|7z\xbc|Rar!": "an archive; unpack it, or use `pack add` if it is a pack",
    rb"\xd0\xcf\x11\xe0": f"an old or locked Office file; {_SAVE_AS}",
    rb"%PDF": f"a PDF; {_COPY_OUT}",
    rb"\{\\rtf": f"a rich text document; {_COPY_OUT}",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF": "a picture or a recording; type its table out",
    rb"SQLite format 3": "an SQLite database; export its table as CSV",
}
_TEXT = {
    r"\A\s*(<\?xml[^<>]*>\s*)?<(map|tileset)\b": _MAPS,
    r"\A\s*<(\?xml|svg\b|root\b)": "XML; save its table as CSV",
    r"\Aversion https://git-lfs": "a Git LFS pointer; fetch the file with `git lfs pull`",
    r"\A#!/|^require ['\"]squib": "a program's source; import the spreadsheet that it reads",
    r"(?i)^(link|cardsize|linkmulti) ?=": "a nanDECK script; import the sheet that its LINK names",
    r"^\\(documentclass|begin\{)": f"LaTeX; {_COPY_OUT}",
    r"^(Table: ?\w.*\n(Roll|Type): |:Start\n)": f"a script for a table generator; {_COPY_OUT}",
    r"^\{\| ?class=": f"a wiki's markup; {_COPY_OUT}",
}
_DATA = {
    "tiledversion": _MAPS,
    "tilesets": _MAPS,
    "ObjectStates": "a Tabletop Simulator save; list its cards in a spreadsheet",
    "origin": f"a Tracery grammar; {_COPY_OUT}",
    "compatibility": "a Foundry package's manifest; import the tables in its packs",
    "nbformat": f"a Jupyter notebook; {_COPY_OUT}",
}
_FENCE = re.compile(r"\A\s*```\w*$|^```(?=\s*\Z)", re.MULTILINE)  # around text pasted from a chat
_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*(["{\]]|\[\s*["\[\]]))')
_MARKDOWN = re.compile(
    r"^[> ]{0,9}\|? ?:?-+:? ?\|[-:| ]*$|^#{1,6} .*\n+ {0,3}([-*+]|\d+[.)]) ", re.M
)
_YAML_KEY = re.compile(r"^ {0,40}(?:- )?[^\W\d][-\w]{0,60}:(?: |$)", re.MULTILINE)
_CODE = re.compile(r"[{};]$|^[\w.]{1,60} ?[:+]?= ?\S|^\[\w+\]$|^(?:def|import|from) \w|^</?\w")


class FileContents(NamedTuple):
    """What a file holds."""

    grids: list[SheetGrid]
    docs: list[Doc]
    """Its documents, if it is Foundry's."""


def read_file(
    source: Source, raw: bytes, encoding: str | None, *, every_list: bool
) -> FileContents:
    if len(raw) > MOST_BYTES:
        source.fail(1, f"the file is over the limit of {MOST_BYTES >> 20} MiB; split it")
    if raw.startswith(b"PK\3\4") and b"xl/workbook.xml" in raw:
        from tablekeep.imports.readers.workbook import read_workbook

        return FileContents(read_workbook(source, raw), [])
    for pattern, what in _BINARY.items():
        if re.match(pattern, raw):
            source.fail(1, f"this is {what}")
    if len(raw) > limits.MOST_BYTES and not _JSON.match(raw[:200].decode("ascii", "ignore")):
        source.fail(1, limits.TOO_LARGE)
    text = text_of(source, raw, encoding)
    suffix = os.path.splitext(source.label)[1].lower()
    if text.count("```") == 2 and text.lstrip().startswith("```"):
        text = _FENCE.sub("", text)
    if _JSON.match(text) or (suffix in (".json", ".jsonl", ".db") and text.lstrip()[:1] in "[{"):
        return _from_values(source, json_values(source, text), is_json=True)
    if suffix not in NOTES and _is_yaml(text, suffix):
        return _from_values(source, [(1, yaml_value(source, text))], is_json=False)
    return FileContents(_from_text(source, text, suffix, every_list), [])


def _is_yaml(text: str, suffix: str) -> bool:
    top = text[:20_000]
    if suffix in (".yaml", ".yml"):
        return bool(_YAML_KEY.search(top) or re.search("^- ", top, re.MULTILINE))
    is_nested = re.search(r"^[^\W\d][-\w]*:\n +\S", top, re.MULTILINE)
    is_keyed = 3 * len(_YAML_KEY.findall(top)) > top.count("\n")
    return bool(is_nested and is_keyed and not _MARKDOWN.search(top))


def _from_values(source: Source, values: list[tuple[int, Data]], *, is_json: bool) -> FileContents:
    if not values:
        source.fail(1, "the file is empty")
    if any(is_foundry(value) for _, value in values):
        return FileContents([], documents(source, values))
    data = [value for _, value in values] if values[1:] else values[0][1]
    if isinstance(data, dict):
        from tablekeep.imports.readers.datasworn import is_datasworn, read_datasworn

        if is_datasworn(data):
            return FileContents(read_datasworn(source, data), [])
        _refuse_known(source, data)
    if not (grids := list(islice(read_structured(source, data), MOST_GRIDS + 1))):
        what = f"{'JSON' if is_json else 'YAML'} that is not Foundry's or Datasworn's"
        source.fail(1, f"this is {what}, and no list of results or cards; save its table as CSV")
    return FileContents(grids, [])


def _refuse_known(source: Source, data: dict[str, Data]) -> None:
    for key in data.keys() & _DATA.keys():
        source.fail(1, f"this is {_DATA[key]}")
    if {"format", "game"} <= data.keys():
        source.fail(
            1, "this is the head of a pack or a campaign; give a pack's folder to `pack add`"
        )
    kinds = {"rules", *(k.name for game in GAMES.values() for k in game.kinds if k.home == "pack")}
    shelves = [shelf for key, shelf in data.items() if key in kinds and isinstance(shelf, dict)]
    if any(isinstance(entry, dict) for shelf in shelves for entry in shelf.values()):
        source.fail(
            1,
            "this is a pack's file, which needs no import; put it in a pack's folder, such as "
            "packs/homebrew/, which `tablekeep pack new homebrew --empty` starts",
        )


def _from_text(source: Source, text: str, suffix: str, every_list: bool) -> list[SheetGrid]:
    top = text[:100_000]
    is_page = re.match(
        r"\s*(<\?xml[^<>]*>\s*)?<(!doctype|html|table|body|div|h\d|meta)\b", top, re.I
    )
    if is_page and suffix not in NOTES:
        from tablekeep.imports.readers.html import read_html

        return read_html(source, text)
    if suffix in NOTES or (_MARKDOWN.search(top) and not _is_csv(top, suffix)):
        from tablekeep.imports.readers.markdown import read_markdown

        grids = read_markdown(source, text, every_list=every_list)
        if grids or _MARKDOWN.search(top) or re.search(r"^(#|---)|\.$", top, re.MULTILINE):
            return grids
    for pattern, what in _TEXT.items():
        if re.search(pattern, top, re.MULTILINE):
            source.fail(1, f"this is {what}")
    grid = read_delimited(source, text)
    if grid and suffix in (".csv", ".tsv"):
        return [grid]
    grids = [grid] if grid else read_lists(source, text)
    if not every_list and (what := _other_text(top, suffix, grids)):
        source.fail(1, f"this looks like {what}; if each line is a result, add --kind table")
    return grids


def _is_csv(text: str, suffix: str) -> bool:
    """A cell of a CSV may hold Markdown."""
    return suffix in (".csv", ".tsv") and '"' in text and not text.lstrip().startswith(("|", "#"))


def _other_text(text: str, suffix: str, grids: list[SheetGrid]) -> str:
    """Any text has lines, but those of a program, an outline or a story are no table's rows."""
    lines = [line.rstrip()[:500] for line in text.split("\n") if line.strip()]
    if 3 * sum(bool(_CODE.search(line.strip().rstrip(";"))) for line in lines) > len(lines) > 1:
        return "a program's source or settings"
    if any(grid.headings or grid.delimiter in ("\t", "|") for grid in grids):
        return ""
    if suffix not in _LISTS:
        return f"a {suffix} file with no table in it"
    if 0 < sum(line[0] in " \t" for line in lines) < len(lines) and not grids[0].delimiter:
        indents = {len(line) - len(line.lstrip()) for line in lines}
        if len(indents) > 2 or (max(indents) > 1 and not grids[0].hint):
            return "an indented outline"
    wrapped = sum(
        len(a) > 55 and a[-1] not in ".!?" and not b[0].isupper() for a, b in pairwise(lines)
    )
    is_cased = 10 * sum(line[0].isupper() for line in lines) > len(lines)
    return "running text" if len(lines) < 2 or (is_cased and 5 * wrapped > len(lines)) else ""
