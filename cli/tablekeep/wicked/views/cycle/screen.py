"""Drawing the GM's screen."""

from collections.abc import Iterable, Iterator

from tablekeep.core.links import unlinked
from tablekeep.views.layout.blocks import Stacked, spaced
from tablekeep.views.layout.columns import TextColumn, TextTable, headed
from tablekeep.views.layout.text import Drawing, Text, joined
from tablekeep.views.wording import counted, dial, quoted
from tablekeep.wicked.rules.cycle.state import PHASE_OF
from tablekeep.wicked.views.cycle.clock_lists import ClockRow
from tablekeep.wicked.views.cycle.due import STEP_NAMES, Due
from tablekeep.wicked.views.cycle.standing import Standing


def draw(status: Standing) -> Stacked:
    sections: dict[str, list[Drawing]] = {
        "Wicked ones": _characters(status),
        "Enemies": _foes(status),
        "Clocks": [_clock(clock, "yellow") for clock in _running(status.clocks)],
        "Projects": [_clock(project, "green") for project in status.projects],
        "Factions": _factions(status),
        "Pocketed": [
            Text(f"{held.id}, from cycle {held.cycle}{held.text and f': {held.text}'}")
            for held in status.pocketed
        ],
        "Due": [line for due in status.due for line in _due(due)],
    }
    titled = (
        (Text(title, "bold"), Stacked(*rows, indent=2)) for title, rows in sections.items() if rows
    )
    return spaced([_heading(status), *titled])


def _heading(status: Standing) -> Iterator[Text]:
    playing = f"session {status.session}"
    if not status.in_session:
        playing = f"after {playing}" if status.session else "before the first session"
    yield Text.assemble((status.name, "bold"), f": {playing}, cycle {status.cycle}")
    now = Text(f"[{status.phase}: {STEP_NAMES[status.step]}]", style="bold cyan")
    phases = dict.fromkeys(PHASE_OF.values())
    yield joined((now if p == status.phase else Text(p, "dim") for p in phases), " > ")
    standing = {
        f"tier {status.tier}": True,
        f"rising to {status.tier + status.tier_increases}": status.tier_increases,
        f"hoard {status.hoard}": True,
        f"{status.loot}d of loot to roll": status.loot,
        "set up to pillage": status.set_up,
    } | dict.fromkeys(status.effects, True)
    name = "Dungeon" if status.dungeon == status.name else status.dungeon
    yield Text(f"{name}: {', '.join(text for text, holds in standing.items() if holds)}")
    if (plan := status.plan).goal:
        done = f"{sum(step.done for step in plan.steps)}/{len(plan.steps)} steps"
        yield Text(f"Master plan: {plan.goal} ({'achieved' if plan.achieved else done})")
    if raid := status.raid:
        purpose = "" if raid.purpose == "plunder" else raid.purpose
        terms = filter(None, [raid.target, f"tier {raid.tier}", raid.plan.lower(), purpose])
        yield Text(unlinked(f"Raid: {raid.goal} ({', '.join(terms)})"))
    if status.scene:
        yield Text(f"Scene: {unlinked(status.scene)}{status.stakes and f' ({status.stakes})'}")


def _characters(status: Standing) -> list[Drawing]:
    table = headed("Name", "Calling", "Stress", "Hearts", "Gold", "")
    for each in status.characters:
        table.add_row(
            Text(each.name),
            Text(each.calling),
            _dial(each.stress, each.max_stress, "red"),
            str(each.dark_hearts),
            str(each.gold),
            Text("; ".join(each.conditions), style="red"),
        )
    return [table] if status.characters else []


def _foes(status: Standing) -> list[Drawing]:
    table = TextTable(*[TextColumn()] * 3)
    for foe in status.foes:
        from tablekeep.wicked.views.dungeon.forces import heart_track

        table.add_row(
            Text.assemble(foe.name, (" (secret)" * foe.secret, "magenta")),
            Text(heart_track(foe.hearts, foe.slashes, foe.per_heart), "red"),
            f"{foe.hearts * foe.per_heart - foe.slashes} to go, {counted(foe.moves, 'move')}",
        )
    return [table] if status.foes else []


def _factions(status: Standing) -> list[Drawing]:
    table = TextTable(TextColumn(), TextColumn(wraps=False), TextColumn())
    for row in status.factions:
        name = Text.assemble(row.name, (" (secret)" * row.secret, "magenta"))
        goals = joined((_clock(clock, "yellow") for clock in _running(row.clocks)), "\n")
        table.add_row(name, Text(f"tier {row.tier}", style="dim"), goals)
    return [table] if status.factions else []


def _running(clocks: Iterable[ClockRow]) -> list[ClockRow]:
    """A finished clock leaves the screen. `wo clock list` still has it."""
    return [clock for clock in clocks if clock.filled < clock.size]


def _clock(clock: ClockRow, colour: str) -> Text:
    marks = [Text(clock.about)] * bool(clock.about) + [Text("secret", "magenta")] * clock.secret
    text = Text.assemble(_dial(clock.filled, clock.size, colour), f" {clock.name}")
    return Text.assemble(text, " (", joined(marks), ")") if marks else text


def _dial(filled: int, size: int, colour: str) -> Text:
    text = dial(filled, size)
    return Text.assemble(("●" * text.count("●"), colour), text.lstrip("●"))


def _due(due: Due) -> Iterator[Drawing]:
    yield Text.assemble(f"{due.what}: ", (quoted(due.command), "cyan"))
    if due.details:
        yield Stacked(*(Text(detail, "dim") for detail in due.details), indent=2)
