"""Printing Zone: its own faces for cards, and the rest of the box."""

from collections.abc import Callable, Sequence

from tablekeep.core.cards import DECK_LISTS, DeckList, parts_of
from tablekeep.store.homebrew.library import Library, PackEntry
from tablekeep.views.pages.cards import Face
from tablekeep.views.pages.paper import Printable
from tablekeep.views.pages.printables import Press
from tablekeep.zone.pages.box import map_pages, whiteboard_pages
from tablekeep.zone.pages.cards import FACES
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.kinds import KINDS
from tablekeep.zone.rules.state import DECK_IDS, SEATS


class ZonePress(Press):
    def __init__(self, library: Library, seats: int | None) -> None:
        super().__init__(library, seats)
        self.box = Box(self.world)

    def extras(self) -> dict[str, Callable[[], Sequence[Printable]]]:
        return {
            "stalkers": lambda: [self._catalogue("stalkers", self.box.stalkers.ids())],
            "gear": lambda: [self._catalogue("gear", self.box.gear.ids())],
            "map": self._map,
            "whiteboard": self._whiteboard,
            "box": self._everything,
        }

    def usual_seats(self) -> int:
        return len(self.world[SEATS]) or self.box.setup.most_players

    def face(self, listing: DeckList, id: str) -> Face:
        for part in parts_of(listing, self.world):
            if part.kind in FACES and id in self.world[_KIND_OF[part.kind]]:
                return FACES[part.kind](self.box, id)
        return super().face(listing, id)

    def faces_of(self, entry: PackEntry) -> list[Face]:
        if entry.kind in ("stalkers", "gear"):
            return [self._loose(entry.kind, entry.id)]
        return super().faces_of(entry)

    def _catalogue(self, kind: str, ids: Sequence[str]) -> Printable:
        return Printable(kind, kind.capitalize(), tuple(self._loose(kind, id) for id in ids))

    def _loose(self, kind: str, id: str) -> Face:
        """A card that is in no deck."""
        return FACES[kind](self.box, id)._replace(back=kind.capitalize())

    def _map(self) -> list[Printable]:
        return [Printable("map", "Map", pages=tuple(map_pages(self.box)))]

    def _whiteboard(self) -> list[Printable]:
        pages = whiteboard_pages(self.box, self.seats or self.usual_seats())
        return [Printable("whiteboard", "Whiteboard", pages=tuple(pages))]

    def _everything(self) -> list[Printable]:
        decks = [self.deck(self.world[DECK_LISTS][id]) for id in DECK_IDS]
        others = [make for make in self.extras().values() if make != self._everything]
        return [*decks, *(printable for make in others for printable in make())]


_KIND_OF = {kind.name: kind for kind in KINDS if kind.home == "pack"}
