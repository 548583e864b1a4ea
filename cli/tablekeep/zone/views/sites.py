"""The words for exploring."""

from tablekeep.views.wording import faces, wording
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.sites import Explored


@wording
def explored(event: Explored) -> str:
    roll = faces(event.dice, event.bonus)
    where = "the exit" if event.cell == event.exit else f"cell {event.cell} of {event.exit}"
    return f"{event.name} explores {event.title} on the {event.track} track: {roll}, to {where}."


def in_contract(view: PlayerView) -> bool:
    """Whether the contract is waiting for the site where the stalker stands."""
    return view.box.place_at[view.seat.hex].id in view.places_left(view.seat)


def _explore(view: PlayerView, track: str) -> tuple[str, str]:
    if view.seat.track:
        return "Go on through the site", ""
    gain = "an artifact at the exit" if in_contract(view) else "not in the contract"
    return f"Explore the {track} track", gain


MENU = {"explore": _explore}
