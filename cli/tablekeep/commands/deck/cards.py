"""Moving a deck's cards."""

import click

from tablekeep.commands.declare import Name, action, query
from tablekeep.commands.running.request import Request
from tablekeep.core import dealing
from tablekeep.core.cards import PlainCard
from tablekeep.core.decks import DECKS, Deck
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.core.world import Shelf
from tablekeep.views.core.dealing import Peek

_deck = click.argument("name", metavar="DECK", type=Name(DECKS))
_count = click.option(
    "-n", "--count", type=click.IntRange(1), default=1, metavar="N", help="How many cards."
)
_cards = click.argument("names", metavar="[CARD]...", nargs=-1)
_holder = click.option(
    "--from", "holder", metavar="HOLDER", help="Whose hand; with no cards named, all of it."
)


@action("deck draw fate -n 3 --to grok", "deck draw fate")
@_deck
@_count
@click.option("--to", "holder", metavar="HOLDER", help="Who keeps them; else they are discarded.")
def draw(request: Request, name: str, count: int, holder: str | None) -> list[Event]:
    """Draw from the top. When the pile runs out, the discards are shuffled under it."""
    return dealing.deal(*_open(request, name), [holder], count, request.dice)


@action("deck deal fate ann bob -n 5")
@_deck
@click.argument("holders", metavar="HOLDER...", nargs=-1)
@_count
@click.option("--to", "more", metavar="HOLDER,...", multiple=True, help="Holders, as an option.")
def deal(
    request: Request, name: str, holders: tuple[str, ...], count: int, more: tuple[str, ...]
) -> list[Event]:
    """Deal cards round to several hands."""
    seats = [*holders, *(seat for listed in more for seat in listed.split(",") if seat.strip())]
    if not seats:
        raise Usage("There is nobody to deal to.", f"Name the hands: deck deal {name} ann bob.")
    return dealing.deal(*_open(request, name), seats, count, request.dice)


@query("deck peek fate -n 3")
@_deck
@_count
def peek(request: Request, name: str, count: int) -> Peek:
    """Look at the top cards without drawing them."""
    deck, cards = _open(request, name)
    top = deck.draw[:count]
    return Peek(deck=deck.id, cards=tuple(top), faces=dealing.faces(cards, top))


@action("deck stack fate ace-of-spades 'queen of hearts'")
@_deck
@click.argument("names", metavar="CARD...", nargs=-1, required=True)
@click.option("--bottom", is_flag=True, help="Put them at the bottom instead.")
def stack(request: Request, name: str, names: tuple[str, ...], bottom: bool) -> list[Event]:
    """Put cards on top, so that they are drawn in the order given."""
    deck, cards = _open(request, name)
    ids = [cards.find(card).id for card in names]
    return [dealing.stack(deck, cards, ids, "bottom" if bottom else "top")]


@action("deck discard fate ace-of-spades", "deck discard fate --from grok")
@_deck
@_cards
@_holder
def discard(request: Request, name: str, names: tuple[str, ...], holder: str | None) -> list[Event]:
    """Move cards from a hand to the discards."""
    return [_put_back(request, name, names, holder, "discard")]


@action("deck return fate --from grok --top", name="return")
@_deck
@_cards
@_holder
@click.option("--top/--bottom", help="Where they go; the bottom by default.")
def return_cards(
    request: Request, name: str, names: tuple[str, ...], holder: str | None, top: bool
) -> list[Event]:
    """Put cards from a hand or the discards back in the draw pile."""
    return [_put_back(request, name, names, holder, "top" if top else "bottom")]


@action("deck shuffle fate", "deck shuffle fate --all")
@_deck
@click.option("--all", "everything", is_flag=True, help="Gather the hands too.")
@click.option("--keep-discards", is_flag=True, help="Shuffle only the draw pile.")
def shuffle(request: Request, name: str, everything: bool, keep_discards: bool) -> list[Event]:
    """Shuffle the discards back into the draw pile."""
    if everything and keep_discards:
        raise Usage("--all and --keep-discards contradict each other.", "Give one of them.")
    deck = request.world[DECKS].find(name)
    if keep_discards:
        return [dealing.shuffle(deck, "draw", request.dice)]
    return [dealing.shuffle(deck, "all" if everything else "discards", request.dice)]


def _open(request: Request, name: str) -> tuple[Deck, Shelf[PlainCard]]:
    deck = request.world[DECKS].find(name)
    return deck, deck.cards(request.world)


def _put_back(
    request: Request, name: str, names: tuple[str, ...], holder: str | None, pile: dealing.Pile
) -> Event:
    if not names and holder is None:
        raise Usage("No cards are named.", "Name them, or give --from HOLDER for a whole hand.")
    deck, cards = _open(request, name)
    return dealing.put_back(deck, cards, [cards.find(card).id for card in names], holder, pile)
