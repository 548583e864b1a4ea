"""A game's status on a terminal: the scoreboard, one stalker in full, and the decision at hand."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from tablekeep.views.layout import as_text, columns, joined, labelled
from tablekeep.views.wording import counted
from tablekeep.zone.views.combat import fight_numbers
from tablekeep.zone.views.standing import Carried, ContractCard, StalkerStatus, TrackProgress
from tablekeep.zone.views.status import FightAtHand, ZoneStatus

Rows: TypeAlias = Iterator[tuple[str, RenderableType]]

_BAR = 10
_LONGEST_TRACK = 20
_NUMBERS = ("Health", "Greens", "Def", "Rep", "Elem")


def sheet(status: ZoneStatus) -> Group:
    goal = f"{counted(status.elements_needed, 'Element')} to enter the Epicentre"
    title = Text.assemble((f"{status.name}, round {status.round}", "bold"), (f"  {goal}", "dim"))
    parts: list[RenderableType] = [title, _scoreboard(status), ""]
    if not status.table:
        who = _seated(status, status.seat)
        parts += [_heading(who), labelled([*_situation(status, who), *_belongings(who)]), ""]
    elif status.fight:
        parts += [labelled(_fight(status.fight)), ""]
    return Group(*parts, as_text(status.next.show()))


def glance(status: ZoneStatus) -> Group:
    """All that the stalker who must decide needs, in a few lines."""
    who = _seated(status, status.next.seat)
    numbers = (
        f"  {who.money} greens  attack {who.attack}  defence {who.defence}"
        f"  rep {who.reputation}  Elements {who.elements}/{status.elements_needed}"
    )
    vitals = Text.assemble(_health(who.health, who.max_health), numbers)
    return Group(vitals, labelled(_situation(status, who)))


def _seated(status: ZoneStatus, seat: str) -> StalkerStatus:
    return next(who for who in status.stalkers if who.seat == seat)


def _scoreboard(status: ZoneStatus) -> Table:
    headings = ["Seat", "Stalker", "Health", "Greens", "Attack", "Def", "Rep", "Elem"]
    table = columns(*headings, *([] if status.table else ["At"]), numbers=_NUMBERS)
    for number, who in enumerate(status.stalkers, 1):
        playing = who.seat == status.next.seat
        name = "" if who.bot and who.name == who.stalker else f" {who.name}"
        bot = " (bot)" if who.bot else ""
        table.add_row(
            Text.assemble(f"{'>' if playing else ' '}{number}{name}", (bot, "dim")),
            who.stalker,
            Text(f"{who.health}/{who.max_health}", style=_tone(who.health / who.max_health)),
            *map(str, (who.money, who.attack, who.defence, who.reputation, who.elements)),
            *([who.at] if who.at else []),
            style="bold" if playing else "",
        )
    return table


def _heading(who: StalkerStatus) -> Text:
    perk = f" ({who.perk})" if who.perk else ""
    where = f", {'inside' if who.track else 'at'} {who.at}; {counted(who.steps, 'step')} a turn"
    stalker = "" if who.name == who.stalker else f": {who.stalker}"
    return Text.assemble((who.name, "bold"), f"{stalker}{perk}{where}")


def _situation(status: ZoneStatus, who: StalkerStatus) -> Rows:
    if who.contract:
        yield "Contract", _contract(who.contract)
    if who.track:
        yield "Track", _track(who.track)
    if who.lost_turns:
        yield "Misses", counted(who.lost_turns, "turn")
    if who.seat == status.next.seat and status.offer:
        yield "On offer", _contract(status.offer)
    if who.seat == status.next.seat and status.fight:
        yield from _fight(status.fight)


def _belongings(who: StalkerStatus) -> Rows:
    for slot in who.slots:
        if slot.items:
            used = sum(item.count for item in slot.items)
            room = Text(f"  {used} of {slot.holds}" if slot.holds > 1 else "", style="dim")
            yield slot.slot.capitalize(), Text.assemble(_carried(slot.items), room)
    if empty := [slot.slot for slot in who.slots if not slot.items]:
        yield "Empty", Text(", ".join(empty), style="dim")
    trophies = (
        Text.assemble(trophy.name, (f" ({trophy.colour}, {trophy.price})", trophy.colour))
        for trophy in who.trophies
    )
    held = {
        "Backpack": _carried(who.backpack),
        "Trophies": joined(trophies),
        "Artifacts": _carried(who.artifacts, "blue"),
        "Elements": _carried(who.element_cards, "red"),
    }
    for label, text in held.items():
        yield label, text or Text("none", style="dim")


def _carried(things: Iterable[Carried], style: str = "") -> Text:
    return joined(
        Text.assemble(
            (thing.name, style),
            f" ×{thing.count}" if thing.count > 1 else "",
            (f" ({thing.does})" if thing.does else "", "dim"),
        )
        for thing in things
    )


def _contract(card: ContractCard) -> Text:
    places = (
        Text(f"{place.name} (done)", style="dim")
        if place.done
        else Text(f"{place.name} ({place.colour or 'visit'})", style=place.colour or "")
        for place in card.places
    )
    return Text.assemble(f"{card.name}: ", joined(places), f"; {card.fee} at {card.base}")


def _track(track: TrackProgress) -> Text:
    words = f"{track.colour}, cell {track.cell} of {track.exit}"
    if track.exit > _LONGEST_TRACK:
        return Text(words)
    cells = "".join("●─" if cell == track.cell else "○─" for cell in range(1, track.exit))
    return Text.assemble((f"{cells}exit", track.colour), f"  {words}")


def _fight(fight: FightAtHand) -> Rows:
    foe = fight.monster
    then = f", then {', '.join(fight.waiting)}" if fight.waiting else ""
    name = f"{foe.name} ({fight.colour})" if fight.colour else foe.name
    yield "Fight", Text.assemble((name, f"bold {fight.colour or ''}"), then)
    yield "", Text.assemble(_health(foe.health, fight.max_health), f"  {fight_numbers(foe)}")
    yield "", Text(fight.odds, style=_tone(fight.win or 0, good=0.9, bad=0.5))


def _health(health: int, most: int) -> Text:
    full = -(-_BAR * health // most)
    bar = ("█" * full, _tone(health / most)), ("░" * (_BAR - full), "dim")
    return Text.assemble(*bar, f" {health}/{most}")


def _tone(share: float, good: float = 2 / 3, bad: float = 1 / 3) -> str:
    return "green" if share >= good else "yellow" if share >= bad else "red"
