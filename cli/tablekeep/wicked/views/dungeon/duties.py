"""Each player's list of duties."""

from collections.abc import Iterator

from tablekeep.core.world import World
from tablekeep.views.report import Named, Report
from tablekeep.views.wording import Line, advice, worded
from tablekeep.wicked.rules.dungeon import duties
from tablekeep.wicked.rules.dungeon.state import DUNGEON

worded(duties.DutyGiven, lambda e: f"{e.duty} is {e.name}'s duty.")


class DutyRow(Named):
    """A room or a defence, and whose duty it is."""

    kind: str
    """What it is, such as `room` or `trap`."""
    character: str | None
    """The id of whoever has it."""
    keeper: str | None
    """Their name."""


class DutyList(Report):
    """The dungeon's duties."""

    duties: tuple[DutyRow, ...]
    """Each one."""

    def show(self) -> Iterator[str | Line]:
        lists: dict[str | None, list[str]] = {}
        for row in sorted(self.duties, key=lambda row: (not row.keeper, row.keeper or "")):
            lists.setdefault(row.keeper, []).append(f"{row.name} ({row.kind})")
        for keeper, names in lists.items():
            yield Line(text=f"{keeper or 'Nobody'}: {', '.join(names)}", hang=2)
        if None in lists:
            yield advice("Give those out", "wo duty share", "wo duty give WHAT WHO")
        if not lists:
            yield "The dungeon has no room or defence to look after."


def duty_list(world: World, *, players: bool) -> DutyList:
    rows = []
    for place, id, thing in duties.charges(world):
        if not (players and world.one(DUNGEON).subject(place, id).secret):
            who = duties.keeper(world, thing)
            held = {"character": who.id if who else None, "keeper": who.name if who else None}
            kind = getattr(thing, "kind", "room")
            rows.append(DutyRow.copied_from(thing, id=id or place, kind=kind, **held))
    return DutyList(duties=tuple(rows))
