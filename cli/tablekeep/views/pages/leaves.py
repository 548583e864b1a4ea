"""A `Sheet` as a leaf of paper to write on, with type that shrinks until one page holds it.

The heights here follow print.css. Nothing on a leaf is ever cut off: what one page cannot hold
runs on to the next.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from tablekeep.core.links import unlinked
from tablekeep.views.pages.markup import Child, Markup, numbers, tag
from tablekeep.views.pages.measure import line_count, width
from tablekeep.views.pages.paper import Paper, on_paper
from tablekeep.views.sheets import parts
from tablekeep.views.sheets.parts import Field, Fields, Meter, Pencil, Sheet, Styled, Tracks
from tablekeep.views.wording import dotted

# In millimetres.
_MARGIN, _GUTTER = 11, 7
_SIZES = [size / 10 for size in range(34, 20, -1)]
"""From about 9.5 points down to about 6."""
_RUNNING_ON = 2.9
_BAND_TYPE, _BAND_ROW, _BAND_PADDING, _BOX = 3.4, 5.6, 4, 4.8
_LEAST_SPACE = 28
"""For notes. Words that take more room than was reckoned may have half of it."""
_RULE, _SQUARE = 7, 5

# In ems.
_LINE, _RULED, _GAP, _HEADING, _LABEL, _TICK = 1.25, 1.8, 0.45, 2.3, 6.4, 1.4
_REGULAR = 0.87
"""How much of the width of bold type the usual weight takes."""
_LONG = 600
"""A section or a paragraph of more letters than this may break between the columns."""
_RULED_AS = 45
"""The letters that a ruled line counts as."""


class Leaf(NamedTuple):
    """A sheet to print. The room that it leaves is ruled for notes, or squared for a `map`."""

    sheet: Sheet
    name: str
    map: bool = False


class _Paragraph(NamedTuple):
    """`heights` gives those of its unbreakable pieces, in ems, for a column of so many ems."""

    markup: Markup
    heights: Callable[[float], list[float]]


def printed_leaves(title: str, leaves: Sequence[Leaf], paper: Paper) -> str:
    advice = f"Print on {paper.name} at 100%, with no headers or footers."
    drawn = (_leaf(leaf, paper) for leaf in leaves)
    return on_paper(title, advice, drawn, paper, f"@page {{ margin: {_MARGIN}mm; }}\n")


def type_size(leaf: Leaf, paper: Paper) -> float | None:
    """The largest type, in millimetres, in which one page holds the leaf, if any does."""
    across, sheet = paper.width - 2 * _MARGIN, leaf.sheet
    room = paper.height - 2 * _MARGIN - _LEAST_SPACE - _header_height(sheet, across)
    room -= sum(_band_height(band, across) for band in _bands(sheet))
    flow, column = list(_flow(sheet)), (across - _GUTTER) / 2
    for size in _SIZES:
        ends = [0.0, *accumulate(h for each in flow for h in each.heights(column / size))]
        if size * min(max(end, ends[-1] - end) for end in ends) <= room:
            return size
    return None


def _leaf(leaf: Leaf, paper: Paper) -> Markup:
    size, sheet = type_size(leaf, paper), leaf.sheet
    bands = (
        tag("div.band", map(_tracks, band), style=f"--label:{numbers(_label_width(band))}mm")
        for band in _bands(sheet)
    )
    flow = (paragraph.markup for paragraph in _flow(sheet))
    return tag(
        "section.leaf" if size else "section.leaf.long",
        _header(sheet),
        bands,
        tag("div.flow", flow, style=f"font-size:{numbers(size or _RUNNING_ON)}mm"),
        _space(leaf, paper),
    )


def _header(sheet: Sheet) -> Markup:
    """A sheet with no title has a line to write one on."""
    states = (tag("li", _boxes(state in sheet.badges, 1), state) for state in sheet.may_be)
    title = tag("h1", sheet.title) if sheet.title else tag("h1.blank", tag("small", "Name"))
    return tag("header", tag("div", title, tag("p", _about(sheet))), tag("ul", states))


def _about(sheet: Sheet) -> str:
    boxed = {*sheet.may_be, *(tracks.may_be for band in _bands(sheet) for tracks in band)}
    lasting = (badge.upper() for badge in sheet.badges if badge not in boxed)
    return dotted(sheet.subtitle, sheet.footer, *lasting)


def _header_height(sheet: Sheet, across: float) -> float:
    room = across - 34
    return 9.5 * line_count(sheet.title, room / 8) + 5 * line_count(_about(sheet), room / 4) + 4


def _bands(sheet: Sheet) -> list[Sequence[Tracks]]:
    return [part.columns for part in sheet.parts if isinstance(part, parts.SideBySide)]


def _tracks(tracks: Tracks) -> Markup:
    """Ratings, which have a title, are dots in ink. Other tracks are boxes to tick and rub out."""
    state = tag("span", _boxes(bool(tracks.badge), 1), tracks.may_be) if tracks.may_be else None
    title = tag("h2", tracks.title, state) if tracks.title else None
    return tag("div.ratings" if tracks.title else "div.counts", title, map(_meter, tracks.meters))


def _meter(meter: Meter) -> Markup:
    over = f"+{meter.filled - meter.size}" if meter.filled > meter.size else None
    boxes = tag("span.boxes", _ticks(meter.filled, meter.size), over)
    small = tag("span.boxes.small", "XP", _ticks(*meter.towards)) if meter.towards[1] else None
    return tag("p", tag("b", meter.label), boxes, small)


def _label_width(band: Sequence[Tracks]) -> float:
    longest = max((width(meter.label) for tracks in band for meter in tracks.meters), default=0)
    return min(max(20, longest * _BAND_TYPE + 2), 28 if band[2:] else 42)


def _band_height(band: Sequence[Tracks], across: float) -> float:
    column = (across - _GUTTER * (len(band) - 1)) / len(band)

    def rows(meter: Meter, label: float) -> int:
        room = column - label - 3 * meter.towards[1] - 4 * bool(meter.towards[1])
        boxes = meter.size + 2 * (meter.filled > meter.size)
        return max(line_count(meter.label, label / _BAND_TYPE), ceil(boxes / max(1, room // _BOX)))

    def height(tracks: Tracks) -> int:
        title = line_count(tracks.title.upper(), (column - 22) / _BAND_TYPE) if tracks.title else 0
        return title + sum(rows(meter, _label_width(band)) for meter in tracks.meters)

    return max(map(height, band)) * _BAND_ROW + _BAND_PADDING


def _flow(sheet: Sheet) -> Iterator[_Paragraph]:
    for section in (section for part in sheet.parts for section in _sections(part)):
        shown = [field for field in section.fields if field.pencil or _words(field)]
        paragraphs = [_paragraph(f, "" if n else section.heading) for n, f in enumerate(shown)]
        if sum(len(_text(field)) + _RULED_AS * len(_lines(field)) for field in shown) > _LONG:
            yield from paragraphs
        elif paragraphs:
            yield _together(paragraphs)


def _together(paragraphs: Sequence[_Paragraph]) -> _Paragraph:
    return _Paragraph(
        tag("div", (each.markup for each in paragraphs)),
        lambda ems: [sum(sum(each.heights(ems)) for each in paragraphs)],
    )


def _sections(part: parts.Part) -> Iterator[Fields]:
    match part:
        case Fields():
            yield part
        case parts.Prose():
            yield Fields([Field("", words) for words in part.paragraphs], part.heading)
        case parts.Tree():
            places = (_place(*each) for each in parts.places(part))
            yield Fields([*places, Field("New", None, pencil=Pencil(lines=3))], part.heading)
        case _:
            assert isinstance(part, parts.SideBySide), f"paper has no {type(part).__name__}"


def _place(branch: parts.Branch, parent: parts.Branch | None) -> Field:
    about = dotted(branch.subtitle, f"off {parent.title}" if parent else None)
    rows = [f"{field.label}: {_text(field)}" for field in branch.fields.fields if _words(field)]
    return Field(branch.title, [Styled(about, "faint"), "\n".join(["", *rows])], pencil=Pencil())


def _words(field: Field) -> list[Styled]:
    words = field.pencil.words if field.pencil and field.pencil.words is not None else field.words
    pieces = parts.pieces(words or "")
    return [Styled(unlinked(piece.text), piece.style) for piece in pieces if piece.on_paper]


def _text(field: Field) -> str:
    return parts.unstyled(_words(field))


def _lines(field: Field) -> list[str]:
    pencil = field.pencil or Pencil()
    return [*map(unlinked, pencil.items), *[""] * (pencil.lines - len(pencil.items))]


def _paragraph(field: Field, heading: str) -> _Paragraph:
    """A heading is part of the paragraph under it, so that no column ends with one."""
    pencil, words = field.pencil or Pencil(), _words(field)
    label, text, lines = pencil.label or field.label, _text(field), _lines(field)
    is_worded, is_long = bool(words or pencil.boxes or not lines), len(text) > _LONG
    side = "" if is_worded else label

    def heights(ems: float) -> list[float]:
        above = _HEADING * line_count(heading.upper(), ems * 0.85) if heading else 0
        marks = "m" * ceil(_TICK * pencil.boxes + (pencil.taken is not None) * _TICK)
        lead = "n" * ceil(width(label) * (1 - _REGULAR))
        rows = line_count(f"{lead}{label}: {marks} {text}", ems / _REGULAR) * is_worded
        room = (ems - _LABEL * bool(side)) / _REGULAR
        ruled = sum(_RULED + _LINE * (line_count(line, room) - 1) for line in lines)
        below = max(ruled, _RULED * line_count(side, _LABEL) * bool(side)) + _GAP
        if is_long:  # a browser keeps two lines together at a break, which may cost one more
            return [above + 2 * _LINE, *[_LINE] * (rows - 1), below]
        return [above + rows * _LINE + below]

    run_in = [
        None if pencil.taken is None else tag("span.boxes.choice", _ticks(pencil.taken, 1)),
        (tag("b", label, ":" * bool(words and not pencil.boxes)), " ") if label else None,
        (_boxes(pencil.ticked, pencil.boxes), " ") if pencil.boxes else None,
        (tag(f"span.is-{piece.style}", piece.text) for piece in words),
    ]
    rules = tag("ul", (tag("li", line) for line in lines))
    markup = tag(
        "div.field.breaks" if is_long else "div.field",
        tag("h2", heading) if heading else None,
        tag("p", run_in) if is_worded else None,
        tag("div.ruled", tag("b", side) if side else None, rules) if lines else None,
    )
    return _Paragraph(markup, heights)


def _boxes(ticked: int, size: int) -> Markup:
    return tag("span.boxes", _ticks(ticked, size))


def _ticks(ticked: int, size: int) -> Child:
    return [tag("i.on" if index < ticked else "i") for index in range(size)]


def _space(leaf: Leaf, paper: Paper) -> Markup:
    """Enough lines for a whole page, of which those show that there is room for."""
    rows = [tag("i")] * int(paper.height / (_SQUARE if leaf.map else _RULE))
    columns = [tag("b")] * int(paper.width / _SQUARE) * leaf.map
    lines = tag("div", tag("p", rows), tag("p", columns), aria_hidden="true")
    title = tag("h2", "Map and notes" if leaf.map else "Notes")
    return tag("div.space.squared" if leaf.map else "div.space", title, lines)
