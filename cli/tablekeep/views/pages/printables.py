"""All that can be printed from a game's packs. Cards are in pack order, never in that of play."""

from collections.abc import Callable, Sequence

from tablekeep.core.cards import DECK_LISTS, DeckList, cards_of, full_deck
from tablekeep.core.decks import DECKS
from tablekeep.core.errors import NotFound, Refusal
from tablekeep.core.names import fold, suggestion
from tablekeep.core.world import World
from tablekeep.views.pages.cards import Face, plain_face
from tablekeep.views.pages.paper import Printable


class Press:
    """Prints any deck that a pack defines or that is in play."""

    def __init__(self, world: World, seats: int | None) -> None:
        self.world = world
        self.seats = seats

    def extras(self) -> dict[str, Callable[[], Sequence[Printable]]]:
        """What a game has to print besides its decks, by name."""
        return {}

    def usual_seats(self) -> int:
        return 1

    def face(self, listing: DeckList, id: str) -> Face:
        return plain_face(cards_of(self.world, listing)[id], listing.name)

    def find(self, name: str, hint: str = "") -> Sequence[Printable]:
        decks, listings, extras = self.world[DECKS], self.world[DECK_LISTS], self.extras()
        if id := decks.match(name):
            return [self.deck(listings[decks[id].source], decks[id].players)._replace(id=id)]
        if id := listings.match(name):
            return [self.deck(listings[id])]
        if fold(name) in extras:
            return extras[fold(name)]()
        known = dict.fromkeys([*decks.ids(), *listings.ids(), *extras])
        raise NotFound(
            f"There is no deck called {name}.", f"{suggestion(name, known)} {hint}".strip()
        )

    def deck(self, listing: DeckList, seats: int | None = None) -> Printable:
        ids = full_deck(cards_of(self.world, listing), self.seats or seats or self.usual_seats())
        if not ids:
            raise Refusal(f"The deck {listing.id} has no cards.", "Give it some in its pack.")
        faces = {id: self.face(listing, id) for id in dict.fromkeys(ids)}
        return Printable(listing.id, listing.name, tuple(faces[id] for id in ids))
