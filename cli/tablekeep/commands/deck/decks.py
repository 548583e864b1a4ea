"""Making, showing and removing decks."""

import click

from tablekeep.commands.declare import Lookup, action, command, query
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.core import dealing
from tablekeep.core.cards import DECK_LISTS, DeckList
from tablekeep.core.decks import DECKS, Deck, new_deck
from tablekeep.core.events import Event
from tablekeep.core.names import slug
from tablekeep.games import CARDS
from tablekeep.views.core.dealing import DeckCount, DeckListing, DeckState
from tablekeep.views.report import Happened


@command("deck init table --seed 7", game=CARDS, writes=True, creates=True, anywhere=True)
@click.argument("directory", metavar="[DIR]", type=click.Path(), required=False)
@click.option("--name", help="The campaign's name, if not the folder's.")
def init(runner: Runner, directory: str | None, name: str | None) -> Happened:
    """Start a campaign that has only cards and tables.

    With no DIR, it is this folder if that is empty, and else a new one called table.
    """
    from tablekeep.commands.running.starting import start

    return start(runner, CARDS, directory, usual="table", name=name)


@action("deck new fate --from standard-52", creates=True)
@click.argument("name", metavar="ID")
@click.option("--from", "source", type=Lookup(DECK_LISTS), required=True, help="A pack's deck.")
@click.option("--no-shuffle", is_flag=True, help="Keep the pack's order.")
def new(request: Request, name: str, source: DeckList, no_shuffle: bool) -> list[Event]:
    """Put a shuffled deck on the table."""
    dice = None if no_shuffle else request.dice
    deck = new_deck(request.world, slug(name, "deck"), source, dice)
    return [dealing.DeckMade(deck=deck.id, size=len(deck.draw))]


@query("deck list", name="list", anywhere=True, players=True)
def list_decks(request: Request) -> DeckListing:
    """List the decks in play, and those that the packs offer."""
    decks = tuple(
        DeckCount(
            id=deck.id,
            source=deck.source,
            draw=len(deck.draw),
            discard=len(deck.discard),
            held=sum(map(len, deck.hands.values())),
        )
        for deck in request.world[DECKS]
    )
    return DeckListing(decks=decks, sources=tuple(request.world[DECK_LISTS].ids()))


@query("deck show fate", "deck show fate --hand grok --players", players=True)
@click.argument("deck", metavar="DECK", type=Lookup(DECKS))
@click.option("--hand", "holder", metavar="HOLDER", help="Turn up only this hand.")
def show(request: Request, deck: Deck, holder: str | None) -> DeckState:
    """Show the discards and the hands. Players see only how many cards a hand has."""
    if request.players:
        from tablekeep.views.secrecy import Secrets

        deck = Secrets(request.saved).without_secret_holders(deck)
    cards = deck.cards(request.world)
    hands = {} if request.players else deck.hands
    if holder:
        hands = dict([dealing.hand(deck, holder)])
    return DeckState(
        deck=deck.id,
        source=deck.source,
        draw=len(deck.draw),
        discard=dealing.faces(cards, deck.discard),
        held={name: len(held) for name, held in deck.hands.items()},
        hands={name: dealing.faces(cards, held) for name, held in hands.items()},
    )


@action("deck sync", "deck sync monsters", mends=True)
@click.argument("decks", metavar="[DECK]...", type=Lookup(DECKS), nargs=-1)
def sync(request: Request, decks: tuple[Deck, ...]) -> list[Event]:
    """Shuffle in the cards that a pack has gained, and take out those that it has lost."""
    world = request.world
    return [dealing.sync(deck, deck.cards(world), request.dice) for deck in decks or world[DECKS]]


@action("deck remove fate", mends=True)
@click.argument("deck", metavar="DECK", type=Lookup(DECKS))
def remove(request: Request, deck: Deck) -> list[Event]:
    """Take a deck off the table."""
    return [dealing.DeckRemoved(deck=request.world[DECKS].remove(deck.id).id)]
