"""What Zone's commands share: options, and naming a seat or a hex."""

from collections.abc import Callable
from typing import Any

import click

from tablekeep.commands.declare import Name
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import NotFound
from tablekeep.zone import EXPANSION
from tablekeep.zone.rules.board import hex_at
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.maps import MapPlace
from tablekeep.zone.rules.state import SEATS, Seat
from tablekeep.zone.rules.table import check_on_the_map

as_option = click.option(
    "--as",
    "who",
    type=Name(SEATS),
    metavar="SEAT",
    help="The seat, by its player or its stalker. By default, the one whose turn it is.",
)
expansion_option = click.option(
    "--expansion", is_flag=True, help=f"Add the expansion, which is the pack {EXPANSION}."
)


def expand(runner: Runner, wanted: bool) -> None:
    """Load the expansion before any `--pack`, which may then change its cards."""
    if wanted:
        runner.options = runner.options.replace(packs=(EXPANSION, *runner.options.packs))


def number_option(
    name: str, low: int, high: int | None, help: str, default: int | None = None
) -> Callable[[Any], Any]:
    return click.option(
        name, type=click.IntRange(low, high), default=default, metavar="N", help=help
    )


def game_on_the_map(request: Request) -> ZoneGame:
    """The game, for a command that table mode does not have."""
    game = ZoneGame(request.world)
    check_on_the_map(game)
    return game


def find_seat(game: ZoneGame, who: str | None) -> Seat:
    if who is None:
        return game.seat
    try:
        return game.seats.find(who)
    except NotFound as missing:
        seated = {seat.stalker: seat for seat in reversed(list(game.seats))}
        if seat := seated.get(game.box.stalkers.match(who) or ""):
            return seat
        cards = (card for card in game.box.stalkers.candidates() if card.key in seated)
        raise missing.among(who, cards) from None


def find_hex_or_place(game: ZoneGame, text: str | None) -> str:
    """A hex or a place's id, from what was typed."""
    if text is None:
        return ""
    column, _, row = (part.strip() for part in text.partition(","))
    if all(part.removeprefix("-").isdecimal() and len(part) < 10 for part in (column, row)):
        return hex_at(int(column), int(row))
    return find_place(game, text).id


def find_place(game: ZoneGame, text: str) -> MapPlace:
    place = game.box.places.find(text)
    if not place.hex:
        raise NotFound(f"{place.name} is not on this map.", "`zone map` shows the places that are.")
    return place
