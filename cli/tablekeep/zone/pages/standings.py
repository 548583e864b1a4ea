"""Who is ahead and who is where, for the page."""

from tablekeep.views.pages import document as doc
from tablekeep.views.wording import listed
from tablekeep.zone.pages import hexmap, pawns
from tablekeep.zone.pages.box import about_place, about_terrain
from tablekeep.zone.pages.screen_map import screen_map
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.views.chart import chart, targets_of
from tablekeep.zone.views.chart_data import Pawn
from tablekeep.zone.views.status import ZoneStatus

_SUFFIXES = {1: "st", 2: "nd", 3: "rd"}


def scoreboard(view: PlayerView, now: ZoneStatus) -> list[doc.Block]:
    """The leader comes first, and those who are level share a place."""
    winner = now.next.seat if now.next.phase == "over" else None
    scores = {id: (id == winner, *view.score(view.seats[id])) for id in view.turn.seats}

    def place(seat: str) -> str:
        rank = 1 + sum(score > scores[seat] for score in scores.values())
        is_shared = list(scores.values()).count(scores[seat]) > 1
        return "Joint " * is_shared + _ordinal(rank)

    rows = [
        (
            f"{place(each.seat)}: {each.name}",
            f"{each.elements} of {now.elements_needed}",
            str(each.reputation),
            str(each.money),
            f"{each.health} of {each.max_health}",
            str(each.attack),
            str(each.defence),
        )
        for each in sorted(now.stalkers, key=lambda each: scores[each.seat], reverse=True)
    ]
    headings = ("Ranking", "Elements", "Reputation", "Greens", "Health", "Attack", "Defence")
    return [doc.Table(headings, rows)]


def map_blocks(view: PlayerView) -> list[doc.Block]:
    box, stalkers = view.box, chart(view, view.seat).stalkers
    targets = {
        id: [] if view.winner else targets_of(view, view.seats[id]) for id in view.turn.seats
    }

    def key(pawn: Pawn) -> doc.Key:
        where = f"{'inside' if pawn.inside else 'at'} {pawn.at}"
        if places := [box.label(hex) for hex in targets[pawn.seat]]:
            where += f"; {'targets' if places[1:] else 'target'}: {listed(places)}"
        return doc.Key(pawns.swatch(pawn), pawn.name, where)

    ground = [doc.Key(hexmap.swatch(t), t.name, about_terrain(t)) for t in box.terrains]
    places = [doc.Key(hexmap.swatch(p), p.name, about_place(box, p)) for p in box.place_at.values()]
    caption = "Hollow shapes mark each stalker's targets."
    return [
        doc.Figure("hexes", box.map.name, screen_map(box, stalkers, targets), caption),
        doc.Legend(list(map(key, stalkers))),
        doc.Legend([*places, *ground]),
    ]


def _ordinal(number: int) -> str:
    return f"{number}{'th' if number % 100 in (11, 12, 13) else _SUFFIXES.get(number % 10, 'th')}"
