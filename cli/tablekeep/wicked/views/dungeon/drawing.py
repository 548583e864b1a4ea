"""The dungeon in a terminal: the way to the sanctum runs down, and side rooms branch off it."""

from collections.abc import Iterator
from textwrap import wrap

from rich.console import ConsoleRenderable, Group
from rich.panel import Panel
from rich.rule import Rule
from rich.text import Text

from tablekeep.views.terminal import WIDTH
from tablekeep.views.wording import dotted, listed
from tablekeep.wicked.views.dungeon.sheet import DungeonSheet, RoomRow

_INSIDE = WIDTH - 4
_DEEPEST = 40
"""Branches stop being indented here, so that a very long one still has room for its words."""

_STYLES = {"lock": "blue", "trick": "magenta", "trap": "yellow", "creature": "red"}


def draw(sheet: DungeonSheet) -> ConsoleRenderable:
    facts = dotted(f"Tier {sheet.tier}", sheet.theme or "no theme", f"hoard {sheet.hoard} gold")
    parts: list[ConsoleRenderable] = [Text(facts, style="bold")]
    if sheet.text:
        parts.append(Text(sheet.text, style="italic"))
    if sheet.notes:
        parts.append(Text.assemble(("GM's notes: ", "dim"), sheet.notes))
    parts += [Rule(style="dim"), *_map(sheet)]
    benefits = {room.type: room.benefit for room in sheet.rooms if room.type and room.benefit}
    features = {sheet.feature: sheet.feature_text} if sheet.feature else {}
    if features or benefits:
        parts.append(Rule(style="dim"))
    for name, text in (features | benefits).items():
        parts.append(Text.assemble((f"{name}. ", "bold"), text))
    if sheet.to_choose:
        parts += [Rule(style="dim"), Text(f"Still to choose: {listed(sheet.to_choose)}.")]
    title = Text(sheet.name, style="bold")
    return Panel(Group(*parts), title=title, title_align="left", width=WIDTH)


def _map(sheet: DungeonSheet) -> Iterator[Text]:
    spine = sorted((room for room in sheet.rooms if room.main), key=lambda room: room.depth or 0)
    for room in spine:
        yield from _branch(sheet, room, "", "", onward=room is not spine[-1])
    if strays := [room for room in sheet.rooms if room.depth is None and not room.main]:
        yield Text("\nWith no known way from the entrance:", style="dim")
        for room in strays:
            yield from _branch(sheet, room, "", "", onward=False)


def _branch(
    sheet: DungeonSheet, room: RoomRow, lead: str, margin: str, *, onward: bool
) -> Iterator[Text]:
    """A room, what is in it, and the side rooms beyond it."""
    sides = [other for other in sheet.rooms if other.parent == room.id and not other.main]
    yield Text.assemble((lead, "dim"), *_heading(room))
    rail = margin + ("│   " if sides or onward else "    ")
    for label, text, style in _contents(sheet, room):
        for index, row in enumerate(wrap(text, _INSIDE - len(rail) - 9)):
            yield Text.assemble((rail, "dim"), (f"{'' if index else label:9}", style), row)
    for side in sides:
        more = onward or side is not sides[-1]
        inner = (margin + ("│ " if more else "  "))[:_DEEPEST]
        yield from _branch(sheet, side, margin + ("├─" if more else "└─"), inner, onward=False)
    if onward:
        yield Text("│", style="dim")


def _heading(room: RoomRow) -> Iterator[tuple[str, str]]:
    yield f"{'●' if room.main else '○'} {room.name}", "bold"
    type = room.type if room.type != room.name else None
    facts = [type, room.tier is not None and f"tier {room.tier}", room.secret and "secret"]
    yield "".join(f" · {fact}" for fact in facts if fact), "dim"
    if room.invaded:
        yield "  ◀ invaders", "bold red"


def _contents(sheet: DungeonSheet, room: RoomRow) -> Iterator[tuple[str, str, str]]:
    yield "about", room.text, "dim"
    for each in room.defences:
        name, about = ("empty lair", "") if each.empty else (each.name, each.text)
        text = dotted(name, f"tier {each.tier}", about, "secret" * each.secret)
        yield each.kind, text, _STYLES[each.kind]
    for held in room.prisoners:
        yield "prisoner", dotted(held.name, f"tier {held.tier}", "secret" * held.secret), "cyan"
    yield "minions", ", ".join(room.minions), "green"
    loops = [
        other.name
        for other in sheet.rooms
        if other.id != room.parent and other.parent != room.id
        if {(room.id, other.id), (other.id, room.id)} & set(sheet.passages)
    ]
    yield "also to", ", ".join(loops), "dim"
    yield "notes", room.notes or "", "dim"
