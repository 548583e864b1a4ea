"""The dungeon as SVG: the way to the sanctum runs down, and side rooms branch to the right."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from tablekeep.views.pages.markup import Markup, numbers, svg, tag
from tablekeep.views.pages.measure import SANS, shortened
from tablekeep.views.wording import dotted
from tablekeep.wicked.rules.dungeon.state import ENTRANCE, SANCTUM
from tablekeep.wicked.views.dungeon.sheet import DungeonSheet, RoomRow

_WIDTH, _GAP, _PAD = 168, 28, 10
_NAME, _SMALL, _LINE = 15, 12, 17
_DOOR = 20
"""How far below a room's top the passages at its sides meet it."""
# For a drawing that stands alone. In a page, the style sheet overrides them.
_PAPER, _FLOOR, _INK, _FAINT, _ALARM = "#f4efe4", "#fffdf8", "#2a2420", "#6f655a", "#a3231b"
_MARKS = {"lock": "■", "trick": "◇", "trap": "▲", "creature": "●", "prisoner": "#", "minions": "+"}
KEY = dotted(*(f"{mark}\N{NO-BREAK SPACE}{kind}" for kind, mark in _MARKS.items()))


class _Box(NamedTuple):
    room: RoomRow
    x: float
    y: float
    height: float


def diagram(sheet: DungeonSheet) -> Markup:
    trunk = _trunk(sheet.rooms)
    rooms = [room.replace(main=room.id in trunk) for room in sheet.rooms]
    cells = _cells(rooms, trunk)
    heights = [0.0] * (1 + max((row for _, row in cells.values()), default=0))
    for room in rooms:
        row = cells[room.id][1]
        heights[row] = max(heights[row], 2 * _PAD + _LINE * len(_rows(room)))
    tops = list(accumulate((height + _GAP for height in heights), initial=_GAP * 0.75))
    boxes = {
        room.id: _Box(room, _GAP * 0.75 + column * (_WIDTH + _GAP), tops[row], heights[row])
        for room in rooms
        for column, row in [cells[room.id]]
    }
    width = max((box.x for box in boxes.values()), default=0) + _WIDTH + _GAP * 0.75
    height = tops[-1] - _GAP * 0.25
    return svg(
        (0, 0, width, height),
        tag("title", f"The rooms of {sheet.name}"),
        tag("rect.paper", width=width, height=height, fill=_PAPER),
        (_passage(boxes[one], boxes[other]) for one, other in sheet.passages),
        (_unknown_way(boxes[one], boxes[other]) for one, other in pairwise(trunk)),
        map(_room, boxes.values()),
        xmlns="http://www.w3.org/2000/svg",
        role="img",
        width=numbers(width),
        font_family=SANS,
        style=f"--width:{numbers(width)}px",
    )


def _trunk(rooms: Sequence[RoomRow]) -> list[str]:
    """The entrance, and as much of the way to the sanctum as is known."""
    parents = {room.id: room.parent for room in rooms}
    way = [SANCTUM] if SANCTUM in parents else []
    while way and (parent := parents[way[0]]):
        way.insert(0, parent)
    return [ENTRANCE, *way] if ENTRANCE in parents and ENTRANCE not in way else way


def _cells(rooms: Sequence[RoomRow], trunk: Sequence[str]) -> dict[str, tuple[int, int]]:
    """Each room's column and row. A room's first side room is beside it, and the rest below."""
    cells: dict[str, tuple[int, int]] = {}
    roots = [room for room in rooms if room.main or room.parent is None]
    roots.sort(key=lambda room: trunk.index(room.id) if room.main else len(trunk))
    waiting, row = [(room, 0) for room in reversed(roots)], 0
    while waiting:
        room, column = waiting.pop()
        cells[room.id] = column, row
        sides = [other for other in rooms if other.parent == room.id and not other.main]
        waiting += [(side, column + 1) for side in reversed(sides)]
        row += not sides
    return cells


def _passage(one: _Box, other: _Box) -> Markup:
    """Passages keep to the gaps between the rooms, so none seems to run through one."""
    upper, lower = sorted((one, other), key=lambda box: (box.y, box.x))
    line = {"fill": "none", "stroke": _FAINT}
    if lower.room.parent != upper.room.id:
        return tag("path", d=_loop(upper, lower), stroke_width=2, stroke_dasharray=4, **line)
    if lower.room.main:
        start = numbers(upper.x + _WIDTH / 2, upper.y + upper.height)
        return tag("path", d=f"M{start}V{numbers(lower.y)}", stroke_width=9, **line)
    start = numbers(upper.x + _WIDTH, upper.y + _DOOR)
    way = f"M{start}h{numbers(_GAP / 2)}V{numbers(lower.y + _DOOR)}H{numbers(lower.x)}"
    return tag("path", d=way, stroke_width=4, **line)


def _unknown_way(upper: _Box, lower: _Box) -> Markup | None:
    """Some way must lead on to the sanctum. The dots do not say by which rooms."""
    if lower.room.parent:
        return None
    x, ends = upper.x + _WIDTH / 2, {"y1": upper.y + upper.height, "y2": lower.y}
    return tag("line", x1=x, x2=x, stroke=_FAINT, stroke_width=9, stroke_dasharray="2 5", **ends)


def _loop(upper: _Box, lower: _Box) -> str:
    """A second way between rooms: out through the floor of one, in at the side of the other."""
    from_the_right = lower.x <= upper.x
    wall = lower.x + _WIDTH * from_the_right
    gap = wall + (_GAP / 4 if from_the_right else -_GAP / 4)
    start = numbers(upper.x + _WIDTH - _DOOR, upper.y + upper.height)
    door = lower.y + lower.height - _PAD
    return f"M{start}v{numbers(_GAP / 2)}H{numbers(gap)}V{numbers(door)}H{numbers(wall)}"


def _room(box: _Box) -> Markup:
    room = box.room
    walls = tag(
        "rect.invaded" if room.invaded else "rect",
        width=_WIDTH,
        height=box.height,
        rx=5,
        fill=_FLOOR,
        stroke=_ALARM if room.invaded else _INK,
        stroke_width=2.5 if room.main or room.invaded else 1.25,
        stroke_dasharray="6 4" if room.secret else None,
    )
    words = (
        tag(
            f"text.{style}",
            text,
            x=_PAD + indent,
            y=_PAD + _LINE * (index + 0.75),
            font_size=_NAME if style == "name" else _SMALL,
            font_weight="bold" if style in ("name", "alarm") else None,
            fill={"faint": _FAINT, "alarm": _ALARM}.get(style, _INK),
        )
        for index, (style, text, indent) in enumerate(_rows(room))
    )
    return tag("g", walls, words, transform=f"translate({numbers(box.x, box.y)})")


def _rows(room: RoomRow) -> list[tuple[str, str, int]]:
    """Each line of a room's box, with its style and its indent."""
    room_across = _WIDTH - 2 * _PAD
    rows = [("name", row, 0) for row in shortened(room.name, room_across / _NAME, 2)]
    tier = None if room.tier is None else f"tier {room.tier}"
    about = dotted(room.type if room.type != room.name else None, tier, "secret" * room.secret)
    rows += [("faint", row, 0) for row in shortened(about, room_across / _SMALL, 2)]
    rows += [("faint", "no known way in", 0)] * (room.depth is None and room.parent is None)
    for text in _contents(room):
        parts = shortened(text, (room_across - _PAD) / _SMALL, 2)
        rows += [("", row, _PAD * bool(index)) for index, row in enumerate(parts)]
    return rows + [("alarm", "Invaders are here", 0)] * room.invaded


def _contents(room: RoomRow) -> Iterator[str]:
    for each in room.defences:
        name = "○ Empty lair" if each.empty else f"{_MARKS[each.kind]} {each.name}"
        yield name + " (secret)" * each.secret
    yield from (
        f"{_MARKS['prisoner']} {held.name}{' (secret)' * held.secret}" for held in room.prisoners
    )
    yield from (f"{_MARKS['minions']} {name}" for name in room.minions)
