"""What Zone's commands share: options, naming a seat or a hex, and carrying actions out."""

from collections.abc import Callable, Iterable
from typing import Any

import click

from tablekeep.commands.declare import Name
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Candidate, NotFound
from tablekeep.core.names import fold, suggestion
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.board import hex_at
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.playing import playable
from tablekeep.zone.rules.position import Illegal
from tablekeep.zone.rules.referee import apply
from tablekeep.zone.rules.state import SEATS, Seat
from tablekeep.zone.rules.table import check_on_the_map
from tablekeep.zone.views.referee import Played, face_down, legal_hint, next_decision, played

as_option = click.option(
    "--as",
    "who",
    type=Name(SEATS),
    metavar="SEAT",
    help="The seat, by its player or its stalker. By default, the one whose turn it is.",
)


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
    return game.box.places.find(text).id


def action_for(game: ZoneGame, name: str) -> Action:
    """What using a card means: playing it, throwing a grenade, or spending a medkit."""
    box, at_hand = game.box, playable(game, game.seat)
    for id, card in at_hand.items():
        if fold(name) in map(fold, (id, card.entry.name, *card.entry.aliases)):
            return Action("play", id)
    if not box.gear.match(name):
        if elsewhere := box.events.match(name) or box.artifacts.match(name):
            return Action("play", elsewhere)
        hint = suggestion(name, [*at_hand, *box.gear.ids()])
        cards = [Candidate.of(id, card.entry) for id, card in at_hand.items()]
        missing = NotFound(f"There is no item called {name}.", hint)
        raise missing.among(name, cards, box.gear.candidates())
    gear = box.gear.find(name)
    if "use" in gear.effects.by_trigger and not (gear.heals or box.is_grenade(gear)):
        return Action("play", gear.id)
    return Action("throw" if box.is_grenade(gear) else "use", gear.id)


def perform(game: ZoneGame, request: Request, actions: Iterable[Action]) -> Played:
    """Carry out `actions` in order. If one is refused, the command saves none."""
    events, before = [], request.dry_run and next_decision(game)
    for action in actions:
        try:
            events += apply(game, action, request.dice)
        except Illegal as refusal:
            refusal.hint = f"{refusal.hint}\n{legal_hint(game, action.seat)}".lstrip()
            raise
    return face_down(game, events, before) if before else played(game, events)


def perform_verb(request: Request, verb: str, what: str = "") -> Played:
    return perform(ZoneGame(request.world), request, [Action(verb, what)])
