"""All that can be printed from a game's packs. Cards are in pack order, never in that of play."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from tablekeep.core.cards import DECK_LISTS, DeckList, cards_of, copies, full_deck, parts_of
from tablekeep.core.decks import DECKS
from tablekeep.core.errors import NotFound, Refusal
from tablekeep.core.names import fold, suggestion
from tablekeep.store.homebrew.library import Library, PackEntry
from tablekeep.store.packs.layers import read_manifest
from tablekeep.store.packs.pictures import NamedPicture, Picture, named_pictures
from tablekeep.views.pages.cards import Face, plain_face
from tablekeep.views.pages.paper import Printable


class Press:
    """Prints any deck that a pack defines or that is in play, a pack's own cards, or one card."""

    def __init__(self, library: Library, seats: int | None) -> None:
        self.library = library
        self.world = library.world()
        self.seats = seats

    def extras(self) -> dict[str, Callable[[], Sequence[Printable]]]:
        """What a game has to print besides its decks, by name."""
        return {}

    def usual_seats(self) -> int:
        return 1

    def face(self, listing: DeckList, id: str) -> Face:
        return plain_face(cards_of(self.world, listing)[id], listing.name)

    def find(self, name: str) -> Sequence[Printable]:
        decks, listings, extras = self.world[DECKS], self.world[DECK_LISTS], self.extras()
        if id := decks.match(name):
            return [self.deck(listings[decks[id].source], decks[id].players)._replace(id=id)]
        if id := listings.match(name):
            return [self.deck(listings[id])]
        if fold(name) in extras:
            return extras[fold(name)]()
        if pack := self.library.pack(name):
            manifest = read_manifest(pack)
            return [self._selection(manifest.id, manifest.name, self.library.entries(pack=pack))]
        try:
            card = self.library.find(name)
        except NotFound:
            known = dict.fromkeys([*decks.ids(), *listings.ids(), *extras])
            message = f"There is no deck, card or pack called {name}."
            raise NotFound(message, suggestion(name, known)).among(name, known) from None
        return [self._selection(card.title.rpartition("/")[2], card.name, [card])]

    def deck(self, listing: DeckList, seats: int | None = None) -> Printable:
        ids = full_deck(cards_of(self.world, listing), self.seats or seats or self.usual_seats())
        if not ids:
            raise Refusal(f"The deck {listing.id} has no cards.", "Give it some in its pack.")
        faces = {id: self._backed(listing, id) for id in dict.fromkeys(ids)}
        return Printable(listing.id, listing.name, tuple(faces[id] for id in ids))

    def faces_of(self, entry: PackEntry) -> list[Face]:
        """A face for each copy of the cards that an entry is or holds."""
        listings, seats = self.world[DECK_LISTS], self.seats or self.usual_seats()
        if entry.kind == DECK_LISTS.name:
            listing = listings[entry.id]
            ids = [str(id) for id in entry.within[1:] or listing.cards]
        elif homes := [listing for listing in listings if listing.kind == entry.kind]:
            listing, ids = homes[0], [entry.id]
        else:
            return []
        cards = cards_of(self.world, listing)
        return [
            face for id in ids for face in [self._backed(listing, id)] * copies(cards[id], seats)
        ]

    def _backed(self, listing: DeckList, id: str) -> Face:
        """A game's face for a card, with what any card may add to it."""
        card = cards_of(self.world, listing)[id]
        return self.face(listing, id)._replace(
            back=listing.name,
            fields=tuple(card.fields.items()),
            picture=self._picture(listing, id) if card.image else None,
            shade=card.color.rgb if card.color else None,
        )

    def _picture(self, listing: DeckList, id: str) -> Picture:
        parts = reversed(parts_of(listing, self.world))
        homes = (home for p in parts for home in ((p.kind, id), (DECK_LISTS.name, p.id, id)))
        return next(filter(None, map(self._pictures.get, homes))).read()

    @cached_property
    def _pictures(self) -> dict[tuple[str, ...], NamedPicture]:
        return named_pictures(self.library.layered)

    def _selection(self, id: str, name: str, entries: Iterable[PackEntry]) -> Printable:
        faces = tuple(face for entry in entries for face in self.faces_of(entry))
        if not faces:
            raise NotFound(f"{name or id} has no cards to print.", "Name a deck, or a card of one.")
        return Printable(id, name, faces)
