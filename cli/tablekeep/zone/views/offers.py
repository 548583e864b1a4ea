"""The words for drawing and answering contracts."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, aside, counted, listed, under, worded, wording
from tablekeep.zone.rules.offers import Abandoned, Accepted, Declined, Offered
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.travel import turns_to
from tablekeep.zone.views.holdings import card_rule

worded(Accepted, lambda e: f"{e.name} accepts {e.title}.")
worded(Declined, lambda e: f"{e.name} declines {e.title}, and the turn is lost.")
worded(Abandoned, lambda e: f"{e.name} gives up {e.title}.")


@wording
def offered(event: Offered) -> Iterator[str | Line]:
    yield f"{event.name} draws a contract: {event.title}."
    yield aside(event.text)
    if event.places:
        yield under(f"Go to {listed([str(place) for place in event.places])}.")
    if event.cost:
        yield under(f"To hand it in: {event.cost}")
    yield under(f"The fee is {event.fee} greens.")
    yield from card_rule(event.does)


def _accept(view: PlayerView, what: str) -> tuple[str, str]:
    places = view.box.contracts[view.turn.offer or ""].places
    if not places:
        return "Accept the contract", "a bounty"
    nearest = min(places, key=lambda id: turns_to(view, view.seat, id))
    away = counted(turns_to(view, view.seat, nearest), "turn")
    return "Accept the contract", f"{view.box.places[nearest].name} is {away} away"


def _abandon(view: PlayerView, what: str) -> tuple[str, str]:
    takes_turn = view.box.contract_rules.abandon_takes_turn
    return "Give up the contract", "takes the turn" if takes_turn else ""


MENU = {
    "hand-in": ("Hand in the contract", ""),
    "draw": ("Draw a contract", ""),
    "accept": _accept,
    "decline": ("Decline it", "loses the turn"),
    "abandon": _abandon,
}
