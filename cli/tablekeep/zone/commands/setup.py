"""`zone init`."""

from typing import get_args

import click

from tablekeep.commands.declare import command
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.commands.running.starting import start
from tablekeep.core.data import Data
from tablekeep.core.errors import Usage
from tablekeep.core.names import suggestion
from tablekeep.core.world import World
from tablekeep.views.report import Happened
from tablekeep.zone import ZONE
from tablekeep.zone.commands.naming import expand, expansion_option, number_option
from tablekeep.zone.rules.setup import Player, set_up
from tablekeep.zone.rules.state import BotKind
from tablekeep.zone.rules.styles import STYLES
from tablekeep.zone.views.referee import played

_BOTS: dict[str, BotKind] = {kind: kind for kind in get_args(BotKind)}


@command(
    "zone init trip --player ann=doctor --player bob=rhino --bot cy=bruiser --first ann",
    "zone init quick --player Ann --bots 2 --express",
    "zone init isle --bots 3 --expansion --pack zone-island",
    "zone init whiteboard --table --player ann=doctor --player bob=rhino",
    writes=True,
    creates=True,
    anywhere=True,
)
@click.argument("directory", type=click.Path(file_okay=False), required=False)
@click.option(
    "--player",
    "people",
    multiple=True,
    metavar="NAME[=STALKER]",
    help="Seat a person. With no stalker, one is drawn by lot.",
)
@click.option(
    "--bot",
    "named_bots",
    multiple=True,
    metavar="NAME[=STALKER][:KIND]",
    help="Seat a bot, after the people. KIND is sensible, the default, expert, random, or a"
    " style of the sensible bot, such as hunter.",
)
@number_option("--bots", 0, 100, "Seat this many more sensible bots.", default=0)
@click.option("--first", metavar="NAME", help="Who plays first. By default, a lot decides.")
@click.option(
    "--express", is_flag=True, help="A short game: fewer Elements, and open bases sooner."
)
@expansion_option
@number_option("--elements", 0, 100, "How many different Elements open the Epicentre.")
@click.option("--name", help="The game's name. By default, the folder's.")
@click.option("--table", is_flag=True, help="Keep only the whiteboard, beside the boxed game.")
def init(
    runner: Runner,
    directory: str | None,
    people: tuple[str, ...],
    named_bots: tuple[str, ...],
    bots: int,
    first: str | None,
    express: bool,
    expansion: bool,
    elements: int | None,
    name: str | None,
    table: bool,
) -> Happened:
    """Start a game in DIRECTORY. Seats go round in the order given.

    With no DIRECTORY, it is this folder if that is empty, and else a new one called trip.
    """
    players = [*map(_person, people), *map(_bot, named_bots), *[Player(bot="sensible")] * bots]
    if not players:
        raise Usage("A game needs players.", "Seat yourself and two bots: --player NAME --bots 2")
    if table and len(players) > len(people):
        raise Usage("Bots cannot see the cards on your table.", "With --table, use only --player.")
    if table and expansion:
        raise Usage("With --table the cards are your own.", "Leave out --expansion or --table.")
    expand(runner, expansion)

    def seat_them(request: Request) -> Happened:
        styled = [_with_style(player, request.world) for player in players]
        game, events = set_up(request.world, styled, request.dice, first, table)
        if elements not in (None, game.box.elements):
            raise Usage("A pack makes this an express game.", "Give --express with --elements.")
        return played(game, events)

    rules = _house_rules(express, elements)
    return start(runner, ZONE, directory, usual="trip", name=name, rules=rules, setup=seat_them)


def _person(text: str) -> Player:
    name, _, stalker = (part.strip() for part in text.partition("="))
    if not name:
        raise Usage(f'"{text}" names no player.', "Write NAME=STALKER, such as ann=doctor.")
    return Player(name, stalker)


def _bot(text: str) -> Player:
    seat, _, kind = text.partition(":")
    kind = kind.strip().lower() or "sensible"
    return _person(seat)._replace(
        bot=_BOTS.get(kind, "sensible"), style=None if kind in _BOTS else kind
    )


def _with_style(player: Player, world: World) -> Player:
    if not (kind := player.style):
        return player
    if not (style := world[STYLES].match(kind)):
        known = [*_BOTS, *world[STYLES].ids()]
        raise Usage(f"There is no kind of bot called {kind}.", suggestion(kind, known))
    return player._replace(style=style)


def _house_rules(express: bool, elements: int | None) -> Data:
    goal = {} if elements is None else {"elements": elements}
    if express:
        return {"express": {"enabled": True, **goal}}
    return {"victory": goal} if goal else {}
