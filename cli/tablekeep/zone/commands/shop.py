"""`zone shop`."""

import click

from tablekeep.commands.declare import Name, query
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Refusal
from tablekeep.views.wording import listed
from tablekeep.zone import ZONE
from tablekeep.zone.commands.acting import as_option, find_seat, game_on_the_map
from tablekeep.zone.rules.maps import PLACES
from tablekeep.zone.views.shop import Shop, shop_of


@query(ZONE, examples=["zone shop", "zone shop laboratory --as bob"])
@click.argument("base", required=False, type=Name(PLACES))
@as_option
def shop(request: Request, base: str | None, who: str | None) -> Shop:
    """List what a base sells, what each item does, and what the base pays.

    BASE is by default the one where the stalker is.
    """
    game = game_on_the_map(request)
    seat, bases = find_seat(game, who), game.box.base_at
    place = bases.get(seat.hex) if base is None else game.box.places.find(base)
    if place is None or place.type != "base":
        choices = listed([other.id for other in bases.values()], "or")
        raise Refusal(
            f"{place.name} is not a base." if place else f"{seat.name} is not at a base.",
            f"To look from afar, add a base to `zone shop`: {choices}.",
        )
    return shop_of(game.view, seat, place)
