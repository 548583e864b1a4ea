"""The words for exploring."""

from tablekeep.views.wording import counted, faces, wording
from tablekeep.zone.rules.contracts import trophies_lacking
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.sites import Explored


@wording
def explored(event: Explored) -> str:
    roll = faces(event.dice, event.bonus)
    where = "the exit" if event.cell == event.exit else f"cell {event.cell} of {event.exit}"
    return f"{event.name} explores {event.title} on the {event.track} track: {roll}, to {where}."


def contract_gain(view: PlayerView, track: str) -> str:
    """What a track of the site where the stalker stands does for the contract, if anything."""
    box, seat = view.box, view.seat
    if box.place_at[seat.hex].id in view.places_left(seat):
        return "an artifact at the exit"
    lacking = seat.contract and trophies_lacking(seat, box.contracts[seat.contract.card])
    if lacking and lacking[0] == track:
        return f"the contract needs {counted(lacking[1], 'more trophy', 'more trophies')}"
    return ""


def _explore(view: PlayerView, track: str) -> tuple[str, str]:
    if view.seat.track:
        return "Go on through the site", ""
    gain = contract_gain(view, track) or "no artifact at the exit"
    pays = any(colour == track and n for colour, n in view.box.fights.artifacts.items())
    return f"Explore the {track} track", gain + "; kills bring artifacts" * pays


MENU = {"explore": _explore}
