"""A game of Zone as a document. It reads only what everyone at the table can see."""

from collections.abc import Iterable, Iterator

from tablekeep.core.world import World
from tablekeep.views.pages import document as doc
from tablekeep.views.pages.document import Block, Fact, Meter, Section
from tablekeep.views.wording import counted, dotted
from tablekeep.zone.pages import hexmap
from tablekeep.zone.pages.box import about_place, about_terrain
from tablekeep.zone.rules.position import PlayerView, ZoneGame
from tablekeep.zone.views.chart import chart
from tablekeep.zone.views.standing import Carried, StalkerStatus
from tablekeep.zone.views.status import ZoneStatus, status_of


def document(world: World, name: str, *, players: bool) -> doc.Document:
    view = ZoneGame(world).view
    now = status_of(view, view.seat, name)
    stalkers = [_stalker(now, number, each) for number, each in enumerate(now.stalkers, 1)]
    sections = [
        Section("scoreboard", "Scoreboard", [_scoreboard(now)]),
        Section("map", "Map", [] if now.table else _map(view)),
        Section("stalkers", "Stalkers", doc.panels(stalkers)),
    ]
    return doc.Document(name, "Zone", _opening(now), sections)


def _opening(now: ZoneStatus) -> list[Block]:
    over = now.next.phase == "over"
    totals = [
        Fact("Round", str(now.round)),
        Fact("Winner" if over else "To play", now.next.name),
        Fact("Elements to win", str(now.elements_needed)),
    ]
    rows = [Fact("On offer", now.offer.name, f"{now.offer.fee} greens")] if now.offer else []
    if fight := now.fight:
        side = f"{fight.colour}, " if fight.colour else ""
        foe = f"{fight.monster.name}, {side}{fight.monster.health}/{fight.max_health}"
        rows.append(Fact("Fight", f"{foe} health", fight.odds))
    return [doc.Totals(totals), *doc.facts(rows)]


def _scoreboard(now: ZoneStatus) -> doc.Table:
    rows = [
        (
            f"{number}. {each.name}",
            f"{each.elements}/{now.elements_needed}",
            str(each.reputation),
            str(each.money),
            f"{each.health}/{each.max_health}",
            str(each.attack),
            str(each.defence),
        )
        for number, each in enumerate(now.stalkers, 1)
    ]
    return doc.Table(
        ("Player", "Elements", "Reputation", "Greens", "Health", "Attack", "Defence"), rows
    )


def _map(view: PlayerView) -> list[Block]:
    box, pawns = view.box, chart(view, view.seat).stalkers
    ground = [doc.Key(hexmap.swatch(t), t.name, about_terrain(t)) for t in box.terrains]
    places = [doc.Key(hexmap.swatch(p), p.name, about_place(box, p)) for p in box.places]
    where = dotted(*(f"{pawn.number}. {pawn.name} at {pawn.at}" for pawn in pawns))
    return [
        doc.Figure("hexes", box.map.name, hexmap.hex_map(box, hexmap.whole_map(box), pawns), where),
        doc.Legend([*places, *ground]),
    ]


def _stalker(now: ZoneStatus, number: int, seat: StalkerStatus) -> doc.Panel:
    meters = [
        Meter("Health", seat.health, seat.max_health, "red"),
        Meter("Elements", seat.elements, now.elements_needed, "violet"),
    ]
    if track := seat.track:
        meters.append(Meter(f"On the {track.colour} track", track.cell, track.exit, "gold"))
    badges = ["winner"] * (now.next.phase == "over" and now.next.seat == seat.seat)
    badges += [f"misses {counted(seat.lost_turns, 'turn')}"] * bool(seat.lost_turns)
    return doc.Panel(
        f"{number}. {seat.name}",
        dotted(seat.stalker, seat.perk, seat.bot and "a bot", seat.at and f"at {seat.at}"),
        [doc.Tracks(meters), *_contract(seat), *doc.facts(_belongings(seat))],
        badges,
    )


def _contract(seat: StalkerStatus) -> list[Block]:
    job = seat.contract
    if job is None:
        return []
    places = [doc.Item(place.name, place.colour or "", place.done) for place in job.places]
    terms = Fact("Contract", job.name, f"{job.fee} greens at {job.base}")
    return [doc.Facts([terms]), doc.Items(places)]


def _belongings(seat: StalkerStatus) -> Iterator[Fact]:
    yield from (_carried(slot.slot.capitalize(), slot.items) for slot in seat.slots)
    yield _carried("Backpack", seat.backpack)
    yield _carried("Elements", seat.element_cards)
    yield _carried("Artifacts", seat.artifacts)
    yield Fact("Trophies", ", ".join(f"{t.name} ({t.colour}, {t.price})" for t in seat.trophies))


def _carried(label: str, items: Iterable[Carried]) -> Fact:
    named = (
        item.name + f" ×{item.count}" * (item.count > 1) + f" ({item.does})" * bool(item.does)
        for item in items
    )
    return Fact(label, ", ".join(named))
