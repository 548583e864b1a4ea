"""What the boxed game has besides its decks: the map, its legend and tracks, and a whiteboard."""

from collections.abc import Iterator
from math import ceil

from tablekeep.views.pages.markup import Child, Markup, numbers, tag
from tablekeep.views.pages.paper import cut_marks
from tablekeep.views.wording import counted, listed
from tablekeep.zone.pages import hexmap
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.maps import MapPlace, Terrain
from tablekeep.zone.rules.values import COLOURS, Colour

_TILE_WIDTH, _TILE_HEIGHT = 190, 252
"""The most of the map that one sheet holds, on either paper, in millimetres."""
_SEATS_A_SHEET = 3
_PLACES_A_SHEET = 36


def map_pages(box: Box) -> Iterator[Markup]:
    """The map in equal parts to be joined, then what it takes to read it."""
    size = hexmap.whole_map(box)
    across, down = ceil(size.width / _TILE_WIDTH), ceil(size.height / _TILE_HEIGHT)
    width, height = size.width / across, size.height / down
    for row in range(down):
        for column in range(across):
            window = hexmap.Window(column * width, row * height, width, height)
            drawn = hexmap.hex_map(box, window, width=_mm(width), height=_mm(height))
            part = f"part {column + 1} of {across} from the left" + f", row {row + 1}" * (down > 1)
            caption = tag("p.caption", f"{box.map.name}: {part}")
            yield tag("div.tile", drawn, cut_marks([0, width], [0, height]), caption)
    yield from _legend(box)
    yield _page("Inside a site", tag("p", _exploring(box)), (_track(box, c) for c in COLOURS))


def whiteboard_pages(box: Box, seats: int) -> Iterator[Markup]:
    """A column for each player's totals and gear, to fill in with a pencil."""
    totals = ["Player", "Stalker", "Health", "Greens", "Attack", "Defence", "Reputation"]
    totals.append(f"Elements, of {box.elements}")
    slots = [
        name.capitalize() + f" ({slot.holds})" * (slot.holds > 1)
        for name, slot in box.gear_rules.slots.items()
    ]
    for first in range(0, seats, _SEATS_A_SHEET):
        blanks = [tag("td")] * min(_SEATS_A_SHEET, seats - first)
        rows = [tag("tr.total", tag("th", name), blanks) for name in totals]
        rows += [tag("tr", tag("th", name), blanks) for name in [*slots, "Backpack"]]
        yield _page("Whiteboard", tag("table.whiteboard", rows))


def about_terrain(terrain: Terrain) -> str:
    return counted(terrain.cost, "step") if terrain.cost else "cannot be entered"


def about_place(box: Box, place: MapPlace) -> str:
    if place.type == "site":
        return f"{place.hex}, {place.colour} site"
    needed = box.reputation_needed.get(place.id)
    return f"{place.hex}, {place.type}" + f", from reputation {needed}" * bool(needed)


def _legend(box: Box) -> Iterator[Markup]:
    ground = [_key(terrain, about_terrain(terrain)) for terrain in box.terrains]
    places = [_key(place, about_place(box, place)) for place in box.place_at.values()]
    yield _page(
        box.map.name,
        tag("h2", "Ground"),
        tag("ul.legend", ground),
        tag("h2", "Places"),
        tag("ul.legend", places[:_PLACES_A_SHEET]),
        tag("h2", "On your turn"),
        tag("dl", ((tag("dt", name), tag("dd", text)) for name, text in _reminders(box).items())),
    )
    for first in range(_PLACES_A_SHEET, len(places), _PLACES_A_SHEET):
        yield _page("More places", tag("ul.legend", places[first : first + _PLACES_A_SHEET]))


def _key(thing: Terrain | MapPlace, about: str) -> Markup:
    return tag("li", hexmap.swatch(thing), tag("p", tag("b", thing.name), about))


def _reminders(box: Box) -> dict[str, str]:
    fights, death, centre = box.fights, box.death, box.epicentre
    needs = ", ".join(f"{total}+ from reputation {n}" for total, n in fights.flee_needs.items())
    losses = {
        f"{death.money_percent}% of your greens": death.money_percent,
        "your contract": death.loses_contract,
        "your trophies": death.loses_trophies,
        "your gear": death.loses_gear,
        "your artifacts": death.loses_artifacts,
        "your reputation": death.loses_reputation,
    }
    lost = listed([words for words, holds in losses.items() if holds]) or "nothing"
    return {
        "Bases": "Buy, sell and hand in. At the start of a turn you may draw a contract: accept "
        "it and move, or decline it and lose the turn.",
        "Move": f"Spend up to {box.travel.steps} steps; each hex shows what entering it takes. "
        "A base or a site ends the move. Then draw an event"
        + ("." if box.bases.events else ", unless you are at a base."),
        "Fight": "Strike in turn, the stalker first unless a card says otherwise. A strike does "
        "its attack roll less the defence, plus any poison.",
        "Flee": f"Roll {fights.flee_roll} plus bonuses: {needs}. "
        f"A roll of {fights.flee_fumble} or less fails, and on a failure the monster strikes.",
        "Rest": f"At a base, spend the turn to regain {box.bases.rest_percent}% of full health.",
        "Death": f"Lose {lost}, and start again at {box.start.name} with full health.",
        "Epicentre": f"With {box.elements} different Elements, follow the arrow from "
        f"{box.map.entrance}, one hex a turn with an event on each. Every monster is "
        f"{centre.colour}{'' if centre.may_flee else ', and nobody may flee'}. The last hex wins.",
    }


def _exploring(box: Box) -> str:
    return (
        "Start on the turn after you arrive, on a track of the site's colour or a harder one. "
        f"Each turn roll {box.sites.roll} plus bonuses and go that many cells. Short of the exit, "
        "fight a monster of the track's colour. At the exit, draw "
        f"{counted(box.sites.artifacts, 'artifact')} if your contract names the site."
    )


def _track(box: Box, colour: Colour) -> Child:
    exit = box.sites.exits[colour]
    cells = ["Start", *map(str, range(1, exit)), "Exit"]
    columns = max(9, ceil((4 * len(cells)) ** 0.5))
    track = tag(f"ol.track.{colour}", (tag("li", c) for c in cells), style=f"--cells:{columns}")
    return [tag("h2", f"{colour.capitalize()} track"), track]


def _page(title: str, *content: Child) -> Markup:
    return tag("div.page", tag("h1", title), content)


def _mm(length: float) -> str:
    return f"{numbers(length)}mm"
