"""Character sheets, drawn for a terminal."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from tablekeep.views.layout import columns, spaced
from tablekeep.views.terminal import WIDTH
from tablekeep.views.wording import pips, quoted, uses_left
from tablekeep.wicked.views.characters.events import open_keys
from tablekeep.wicked.views.characters.harm import THREATS
from tablekeep.wicked.views.characters.sheet import CharacterSheet, Named, SheetAttribute

_LABEL = 13
_SET = "wo set characters/{} KEY VALUE"
_CHOOSING = {
    **dict.fromkeys(("actions", "abilities", "paths"), "wo character advance {} NAME"),
    **dict.fromkeys(("gear", "supply"), "wo character gear {} ITEM... [--supply]"),
}


def draw_sheet(sheet: CharacterSheet) -> Panel:
    sections = [_tracks(sheet), _attributes(sheet), _abilities(sheet)]
    sections += [_rows(list(rows)) for rows in (_belongings(sheet), _nature(sheet))]
    sections += [_rows(due)] if (due := list(_due(sheet))) else []
    title = Text.assemble((sheet.name, "bold"), f" · {sheet.title}")
    for condition in sheet.conditions:
        title.append(" · ").append(condition.upper(), style="bold red")
    return Panel(
        spaced([section] for section in sections),
        title=title,
        title_align="left",
        subtitle=Text(f"played by {sheet.player}") if sheet.player else None,
        subtitle_align="right",
        box=box.ROUNDED,
        width=WIDTH,
    )


def draw_roster(sheets: Sequence[CharacterSheet]) -> Table:
    table = columns("Name", "Calling", "Stress", "Hearts", "Gold", "State")
    for sheet in sheets:
        states = [*sheet.conditions, *(["consequence"] if sheet.consequence else [])]
        table.add_row(
            Text(sheet.name, style="bold"),
            Text(sheet.title),
            Text(pips(sheet.stress, sheet.limits.stress), style="red"),
            Text(pips(sheet.dark_hearts, sheet.limits.dark_hearts), style="magenta"),
            Text(pips(sheet.gold, sheet.limits.gold), style="yellow"),
            Text(", ".join(states)),
        )
    return table


def _track(label: str, filled: int, size: int, style: str) -> Text:
    return Text.assemble(
        (f"{label:{_LABEL}}", "bold"), (pips(filled, size), style), f" {filled}/{size}"
    )


def _tracks(sheet: CharacterSheet) -> Table:
    limits = sheet.limits
    grid = Table.grid(expand=True)
    grid.add_column(ratio=1)
    grid.add_column(ratio=1)
    grid.add_row(
        _track("Stress", sheet.stress, limits.stress, "red"),
        _track("Wicked XP", sheet.wicked_xp, limits.wicked_xp, "green"),
    )
    grid.add_row(
        _track("Dark hearts", sheet.dark_hearts, limits.dark_hearts, "magenta"),
        _track("Reckless XP", sheet.reckless_xp, limits.reckless_xp, "green"),
    )
    grid.add_row(
        _track("Gold", sheet.gold, limits.gold, "yellow"),
        _track("Supply used", sheet.supply_used, limits.supply_slots, "cyan"),
    )
    return grid


def _attributes(sheet: CharacterSheet) -> Table:
    grid = Table.grid(expand=True)
    for _ in sheet.attributes:
        grid.add_column(ratio=1)
    grid.add_row(*(_attribute(sheet, attribute) for attribute in sheet.attributes))
    return grid


def _attribute(sheet: CharacterSheet, attribute: SheetAttribute) -> Text:
    text = Text(attribute.name.upper(), style="bold")
    text = Text.assemble(text, (" shocked" if attribute.shocked else "", "bold red"))
    for action in attribute.actions:
        text.append("\n").append(pips(action.dots, sheet.limits.dots), style="cyan")
        text.append(f" {action.name}")
        if action.practice_xp:
            text.append(f" ({action.practice_xp}/{sheet.limits.practice_xp} XP)", style="dim")
    return text


def _abilities(sheet: CharacterSheet) -> Table:
    rows = []
    for ability in sheet.abilities:
        text = Text(ability.text)
        if ability.uses_left is not None:
            text.append(f" ({uses_left(ability.uses_left)})", style="cyan")
        ways = [quoted(f"wo use {sheet.id} {ability.id}")] * ability.on_demand
        ways += [f"`--use {ability.id}` on a roll"] * ability.on_roll
        if ways:
            text.append(f"\n{', or '.join(ways)}", style="dim")
        rows.append((ability.name, text))
    return _rows([*rows, *(("Magic path", _entry(path)) for path in sheet.paths)])


def _belongings(sheet: CharacterSheet) -> Iterator[tuple[str, Text]]:
    yield f"Gear {len(sheet.gear)}/{sheet.limits.gear}", Text("; ".join(sheet.gear) or "-")
    yield "Supply", Text("; ".join(sheet.supply) or "-")
    if sheet.valuables:
        yield "Valuables", Text("; ".join(sheet.valuables))
    for defence in sheet.defences:
        text = f"{defence.id} ({'spent' if defence.used else 'ready'}): against {defence.against}"
        yield "Defence", Text(text, style="dim" if defence.used else "")


def _nature(sheet: CharacterSheet) -> Iterator[tuple[str, Text]]:
    entries = {"Race": sheet.race, "Impulse": sheet.impulse, "Revelry": sheet.revelry}
    yield from ((label, _entry(entry)) for label, entry in entries.items() if entry)
    if sheet.vile_friend:
        yield "Vile friend", Text(sheet.vile_friend)
    yield "Flashbacks", Text(sheet.flashbacks or "-")


def _due(sheet: CharacterSheet) -> Iterator[tuple[str, Text]]:
    if sheet.consequence:
        text = f"{THREATS[sheet.consequence]}: {quoted('wo resist', 'wo suffer')}"
        yield "Faces", Text(text, style="red")
    if "feral" in sheet.conditions:
        yield "Feral", Text(quoted(f"wo feral {sheet.id} ACTION"), style="red")
    if sheet.readied:
        yield "Next roll", Text(", ".join(sheet.readied))
    for xp, needed, advance in (
        (sheet.wicked_xp, sheet.limits.wicked_xp, "ABILITY"),
        (sheet.reckless_xp, sheet.limits.reckless_xp, "ACTION"),
    ):
        if xp >= needed:
            yield (
                "Advance",
                Text(quoted(f"wo character advance {sheet.id} {advance}"), style="green"),
            )
    if sheet.open:
        ways = dict.fromkeys(_CHOOSING.get(key, _SET) for key in sheet.open)
        how = "".join(f"\n{quoted(way.format(sheet.id))}" for way in ways)
        yield "To choose", Text.assemble((open_keys(sheet.open), "yellow"), (how, "dim"))
    if sheet.notes:
        yield "GM's notes", Text(sheet.notes)


def _entry(entry: Named) -> Text:
    return Text.assemble(entry.name, (entry.text and f". {entry.text}", "dim"))


def _rows(rows: Sequence[tuple[str, Text]]) -> Table:
    grid = Table.grid(padding=(0, 1, 0, 0))
    grid.add_column(width=_LABEL - 1, overflow="fold", style="bold")
    grid.add_column(overflow="fold")
    for label, text in rows:
        grid.add_row(Text(label), text)
    return grid
