"""Sheets, drawn for a terminal."""

from collections.abc import Iterator

from tablekeep.views.layout.blocks import Divider, Framed, Stacked, as_text
from tablekeep.views.layout.columns import TextColumn, TextTable, headed, labelled
from tablekeep.views.layout.text import Drawing, Text, joined
from tablekeep.views.rows import WIDTH
from tablekeep.views.sheets import parts
from tablekeep.views.wording import dial, pips

_STYLES = {"ink": "", "violet": "magenta", "blue": "cyan", "strong": "bold", "faint": "dim"}
_LABEL = 13
_DEEPEST = 40  # branches are indented no further, so that a long one still has room for its words


def draw(screen: parts.Screen) -> Stacked:
    return Stacked(*(drawn for part in screen.parts for drawn in _part(part, boxed=False)))


def _part(part: object, *, boxed: bool) -> list[Drawing]:
    match part:
        case parts.Sheet():
            return [_box(part)] if part.frame in ("box", "ruled") else _open(part)
        case parts.Prose():
            return [_text(each) for each in part.paragraphs if parts.pieces(each) or not boxed]
        case parts.Fields():
            rows = [(field.label, _text(words)) for field, words in part.filled()]
            return [_fields(rows) if boxed else labelled(rows)] if rows else []
        case parts.SideBySide():
            grid = TextTable(*[TextColumn(shares=True)] * len(part.columns), gap=0)
            grid.add_row(*map(_tracks, part.columns))
            return [grid]
        case parts.Grid():
            table = headed(*part.headings, numbers=part.numbers)
            for row in part.rows:
                table.add_row(*map(_text, row))
            return [table]
        case parts.Tree():
            return list(_tree(part))
    assert isinstance(part, list), f"a terminal has no form for {type(part).__name__}"
    return [as_text(part)]


def _style(name: str) -> str:
    return _STYLES.get(name, name)


def _text(phrase: parts.Phrase) -> Text:
    return Text.assemble(*((piece.text, _style(piece.style)) for piece in parts.pieces(phrase)))


def _box(sheet: parts.Sheet) -> Framed:
    title: list[Text | str] = [Text(sheet.title, "bold"), *filter(None, [sheet.subtitle])]
    badges = (Text(badge.upper(), "bold red") for badge in sheet.badges)
    gap = Divider() if sheet.frame == "ruled" else Text()
    sections = filter(None, (_part(part, boxed=True) for part in sheet.parts))
    content = Stacked(*[drawn for section in sections for drawn in (gap, *section)][1:])
    return Framed(content, joined([*title, *badges], " · "), Text(sheet.footer))


def _open(sheet: parts.Sheet) -> list[Drawing]:
    heading = Text.assemble((sheet.title, "bold"), sheet.subtitle and f": {sheet.subtitle}")
    if sheet.subtitle.startswith((f"{sheet.title} (", f"{sheet.title},")):
        heading = Text.assemble((sheet.title, "bold"), sheet.subtitle.removeprefix(sheet.title))
    return [heading, *(drawn for part in sheet.parts for drawn in _part(part, boxed=False))]


def _fields(rows: list[tuple[str, Text]]) -> TextTable:
    longest = max((len(word) for label, _ in rows for word in label.split()), default=0)
    labels = TextColumn(width=min(max(_LABEL - 1, longest), _LABEL + 3), style="bold")
    grid = TextTable(labels, TextColumn(), gap=1)
    for label, text in rows:
        grid.add_row(Text(label), text)
    return grid


def _tracks(tracks: parts.Tracks) -> Text:
    rows = []
    if tracks.title:
        badge = tracks.badge and f" {tracks.badge}"
        rows.append(Text.assemble((tracks.title.upper(), "bold"), (badge, "bold red")))
    for meter in tracks.meters:
        dots = pips(meter.filled, meter.size)
        count = dial(meter.filled, meter.size).removeprefix(dots)
        if tracks.title:
            aside = meter.aside and f" ({meter.aside})"
            rows.append(Text.assemble((dots, _style(meter.hue)), f" {meter.label}", (aside, "dim")))
        else:
            label = f"{meter.label:{_LABEL}}"
            rows.append(Text.assemble((label, "bold"), (dots, _style(meter.hue)), count))
    return joined(rows, "\n")


def _tree(tree: parts.Tree) -> Iterator[Text]:
    for branch in tree.trunk:
        yield from _branch(branch, "●", "", onward=branch is not tree.trunk[-1])
    if tree.apart:
        yield Text(f"\n{tree.apart_title}:", style="dim")
    for branch in tree.apart:
        yield from _branch(branch, "○", "", onward=False)


def _branch(branch: parts.Branch, lead: str, margin: str, *, onward: bool) -> Iterator[Text]:
    from textwrap import wrap  # slow to import, and only trees need it

    yield Text.assemble(
        (lead[:-1], "dim"),
        (f"{lead[-1]} {branch.title}", "bold"),
        (branch.subtitle and f" · {branch.subtitle}", "dim"),
        (branch.alarm and f"  ◀ {branch.alarm}", "bold red"),
    )
    rail = margin + ("│   " if branch.branches or onward else "    ")
    for field, words in branch.fields.filled():
        style = "dim" if field.hue == "ink" else _style(field.hue)
        for index, row in enumerate(wrap(parts.unstyled(words), WIDTH - 13 - len(rail))):
            yield Text.assemble(
                (rail, "dim"), (f"{'' if index else field.label.lower():9}", style), row
            )
    for side in branch.branches:
        more = onward or side is not branch.branches[-1]
        inner = (margin + ("│ " if more else "  "))[:_DEEPEST]
        yield from _branch(side, margin + ("├─○" if more else "└─○"), inner, onward=False)
    if onward:
        yield Text("│", style="dim")
