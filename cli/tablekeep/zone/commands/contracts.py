"""`zone contract`."""

from tablekeep.commands.declare import action, group
from tablekeep.commands.running.request import Request
from tablekeep.zone import ZONE
from tablekeep.zone.commands.acting import simply
from tablekeep.zone.views.referee import Played


@action(ZONE, examples=["zone contract draw"])
def draw(request: Request) -> Played:
    """Draw the top contract, at a base and at the start of a turn."""
    return simply(request, "draw")


@action(ZONE, examples=["zone contract accept"])
def accept(request: Request) -> Played:
    """Accept the contract that was drawn, and go on to move."""
    return simply(request, "accept")


@action(ZONE, examples=["zone contract decline"])
def decline(request: Request) -> Played:
    """Decline the contract that was drawn, and lose the turn."""
    return simply(request, "decline")


@action(ZONE, examples=["zone contract abandon"])
def abandon(request: Request) -> Played:
    """Give up the contract in hand, at a base. It takes the turn."""
    return simply(request, "abandon")


@action(ZONE, examples=["zone contract hand-in"], name="hand-in")
def hand_in(request: Request) -> Played:
    """Hand in a finished contract where it was taken.

    Arriving there does this by itself, unless the house rule contracts.hand_in_on_arrival is off.
    """
    return simply(request, "hand-in")


contract = group(
    "contract", "Take, give up and hand in contracts.", draw, accept, decline, abandon, hand_in
)
