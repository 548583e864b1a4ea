"""A document as Markdown: one file for a forum, or a folder of linked notes with pictures."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import singledispatch

from tablekeep.views.pages import document as doc
from tablekeep.views.pages.markup import clean
from tablekeep.views.sheets.parts import Meter, Tracks
from tablekeep.views.wording import Line, dial, dotted

INDEX = "index.md"

_MOST_DOTS = 12
# What CommonMark, GitHub or Obsidian would act on: anywhere, or as part of a bare link.
_SPECIAL = re.compile(r"[\\`*_\[\]|#~$^{}@]|[%=](?=[%=])|(?<=[%=])[%=]|:(?=\S)|(?<=[wW]{3})\.")
_OPENS_A_BLOCK = re.compile(r"^(?=[-+=])|^\d+(?=[.)])")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def as_markdown(document: doc.Document) -> str:
    parts = list(_cover(document))
    for section in _sections(document):
        if section.blocks:
            words = [block for block in section.blocks if not isinstance(block, doc.Figure)]
            parts += [f"## {escaped(section.title)}", *_blocks(words, 3)]
    return "\n\n".join(parts)


def as_notes(document: doc.Document) -> dict[str, str | None]:
    """The text of each file by name; None for a section that has nothing to say."""
    sections = _sections(document)
    links = [f"- [{escaped(s.title)}]({s.id}.md)" for s in sections if s.blocks]
    notes: dict[str, str | None] = {INDEX: "\n\n".join([*_cover(document), "\n".join(links)])}
    for section in sections:
        home = f"[{escaped(document.title)}]({INDEX})"
        parts = [f"# {escaped(section.title)}", *_warning(document), home]
        parts += _blocks(section.blocks, 2)
        notes[f"{section.id}.md"] = "\n\n".join(parts) if section.blocks else None
        for block in section.blocks:
            if isinstance(block, doc.Figure):
                notes[f"{block.id}.svg"] = block.svg.source
    return notes


def escaped(text: str) -> str:
    """`text` on one line, with nothing in it that Markdown takes for formatting."""
    line = _SPECIAL.sub(r"\\\g<0>", " ".join(clean(text).split()))
    return _OPENS_A_BLOCK.sub(r"\g<0>\\", line).translate(_ENTITIES)


def _sections(document: doc.Document) -> list[doc.Section]:
    """Markdown cannot fold the dice away, so they get a section of their own at the end."""
    chapters = (b for s in document.sections for b in s.blocks if isinstance(b, doc.Chapter))
    rolls = doc.Section("rolls", doc.ROLLS, [c._replace(episodes=()) for c in chapters])
    told = (
        s._replace(blocks=[b._replace(beats=()) if type(b) is doc.Chapter else b for b in s.blocks])
        for s in document.sections
    )
    return [*told, rolls]


def _cover(document: doc.Document) -> Iterator[str]:
    yield f"# {escaped(document.title)}"
    yield from _warning(document)
    yield _emphasised(document.subtitle)
    yield from _blocks(document.opening, 2)


def _warning(document: doc.Document) -> list[str]:
    return [f"> **{doc.GM_WARNING}**"] if document.gm else []


def _blocks(blocks: Sequence[doc.Block], level: int) -> Iterator[str]:
    return (text for block in blocks for text in _block(block, level) if text)


@singledispatch
def _block(block: doc.Block, level: int) -> Iterator[str]:
    """The paragraphs of a block, whose headings are of this `level`."""
    raise TypeError(f"Markdown has no form for {type(block).__name__}")


@_block.register
def _paragraph(block: doc.Paragraph, level: int) -> Iterator[str]:
    yield escaped(block.text)


@_block.register
def _facts(block: doc.Facts, level: int) -> Iterator[str]:
    yield _list(map(_fact, block.facts))


@_block.register
def _totals(block: doc.Totals, level: int) -> Iterator[str]:
    yield " · ".join(map(_fact, block.facts))


@_block.register
def _tracks(block: Tracks, level: int) -> Iterator[str]:
    meters = " · ".join(map(_meter, block.meters))
    yield f"{_label(dotted(block.title, block.badge))} {meters}" if block.title else meters


@_block.register
def _clocks(block: doc.Clocks, level: int) -> Iterator[str]:
    yield _list(map(_meter, block.meters))


@_block.register
def _items(block: doc.Items, level: int) -> Iterator[str]:
    boxes = {None: "", True: "[x] ", False: "[ ] "}
    yield _list(boxes[item.done] + _with_aside(item.text, item.aside) for item in block.items)


@_block.register
def _table(block: doc.Table, level: int) -> Iterator[str]:
    rows = [f"| {' | '.join(map(escaped, row))} |" for row in (block.headings, *block.rows)]
    yield "\n".join([rows[0], "|" + "---|" * len(block.headings), *rows[1:]])


@_block.register
def _legend(block: doc.Legend, level: int) -> Iterator[str]:
    yield _list(_fact(doc.Fact(key.name, key.text)) for key in block.keys)


@_block.register
def _figure(block: doc.Figure, level: int) -> Iterator[str]:
    yield f"![{escaped(block.title)}]({block.id}.svg)"
    yield _emphasised(block.caption)


@_block.register
def _columns(block: doc.Columns, level: int) -> Iterator[str]:
    return _blocks(block.blocks, level)


@_block.register
def _panels(block: doc.Panels, level: int) -> Iterator[str]:
    for panel in block.panels:
        yield f"{'#' * level} {escaped(panel.title)}"
        yield _emphasised(dotted(panel.subtitle, *panel.badges))
        yield from _blocks(panel.blocks, level + 1)


@_block.register
def _glances(block: doc.Glances, level: int) -> Iterator[str]:
    yield _list(
        f"{_label(one.who.title)} {dotted(*map(_meter, one.meters), _emphasised(one.aside))}"
        for one in block.glances
    )


@_block.register
def _spotlight(block: doc.Spotlight, level: int) -> Iterator[str]:
    yield f"{_label(block.kicker)} {escaped(block.title)}"
    yield from _blocks(block.blocks, level)
    if latest := block.latest:
        yield _label(latest.title)
        yield _list(filter(None, [_emphasised(latest.note), *map(_line, latest.lines)]))


@_block.register
def _chapter(block: doc.Chapter, level: int) -> Iterator[str]:
    def beat(told: doc.Beat) -> str:
        rows = [_emphasised(told.note), *map(_line, told.lines)]
        rows.append(told.command and f"({escaped(told.command)})")
        return "  \n  ".join(filter(None, rows))

    yield f"{'#' * level} {escaped(block.title)}"
    yield _emphasised(block.subtitle)
    for episode in block.episodes:
        yield episode.title and f"**{escaped(episode.title)}**"
        yield _list(map(escaped, episode.text))
    yield _list(map(beat, block.beats))


def _line(line: Line) -> str:
    return f"**{escaped(line.text)}**" if line.role == "heading" else escaped(line.text)


def _list(rows: Iterable[str]) -> str:
    return "\n".join(f"- {row}" for row in rows)


def _fact(fact: doc.Fact) -> str:
    return f"{_label(fact.label)} {_with_aside(fact.text, fact.aside)}"


def _meter(meter: Meter) -> str:
    filled, size = meter.filled, meter.size
    count = dial(filled, size) if size <= _MOST_DOTS else f"{filled}/{size}"
    return _with_aside(f"{meter.label} {count}", meter.aside)


def _label(text: str) -> str:
    return f"**{escaped(text)}:**"


def _with_aside(text: str, aside: str) -> str:
    return dotted(escaped(text), _emphasised(aside))


def _emphasised(text: str) -> str:
    return f"*{line}*" if (line := escaped(text)) else ""
