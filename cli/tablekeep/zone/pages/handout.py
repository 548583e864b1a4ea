"""A game of Zone as a document. It reads only what everyone at the table can see."""

from tablekeep.core.world import World
from tablekeep.views.pages import document as doc
from tablekeep.views.pages.document import Block, Fact, Section
from tablekeep.views.sheets.paging import as_blocks, as_panel
from tablekeep.views.sheets.parts import Fields, Meter, Tracks
from tablekeep.views.story import Story
from tablekeep.views.wording import dotted
from tablekeep.zone.pages.standings import map_blocks, scoreboard
from tablekeep.zone.pages.story import last_turn
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.views.stalker_sheet import errand, stalker_sheet
from tablekeep.zone.views.standing import StalkerStatus
from tablekeep.zone.views.status import ZoneStatus, status_of

_SHOPPING = "Anyone may shop before the first turn."


def document(world: World, name: str, story: Story) -> doc.Document:
    view = ZoneGame(world)
    now = status_of(view, view.seat, name)
    stalkers = [_stalker(now, number, each) for number, each in enumerate(now.stalkers, 1)]
    sections = [
        Section(doc.NOW, "Now", [_turn(now, story)]),
        Section("scoreboard", "Scoreboard", scoreboard(view, now)),
        Section("map", "Map", [] if now.table else map_blocks(view)),
        Section("stalkers", "Stalkers", doc.panels(stalkers)),
    ]
    return doc.Document(name, "Zone", _opening(now), sections)


def _opening(now: ZoneStatus) -> list[Block]:
    totals = [
        Fact("Round", str(now.round)),
        Fact("Elements to win", str(now.elements_needed)),
    ]
    return [doc.Totals(totals)]


def _turn(now: ZoneStatus, story: Story) -> doc.Spotlight:
    who, is_over = now.next, now.next.phase == "over"
    seat = next(each for each in now.stalkers if each.seat == who.seat)
    task = _SHOPPING if who.phase == "shopping" else who.task()
    blocks: list[Block] = [doc.Paragraph(task)]
    blocks += [] if is_over else as_blocks([Fields([*now.at_hand(), *errand(seat)])])
    return doc.Spotlight("Winner" if is_over else "To play", who.name, blocks, last_turn(story))


def _stalker(now: ZoneStatus, number: int, seat: StalkerStatus) -> doc.Panel:
    meters = [
        Meter("Health", seat.health, seat.max_health, "red"),
        Meter("Elements", seat.elements, now.elements_needed, "violet"),
    ]
    badges = ["winner"] * (now.next.phase == "over" and now.next.seat == seat.seat)
    badges += ["bot"] * bool(seat.bot)
    sheet = as_panel(stalker_sheet(seat))
    return doc.Panel(
        seat.name,
        dotted(sheet.subtitle, f"seat {number}"),
        [Tracks(meters), *sheet.blocks],
        badges,
        (seat.seat, seat.name),
    )
