"""Cards, and the lists of them that packs define."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Annotated

from tablekeep.core.colors import Color
from tablekeep.core.errors import Flaw, Refusal
from tablekeep.core.record import EMPTY, KIND_NAMES, Between, Like, Ref, WithOwnFields
from tablekeep.core.world import Entry, Kind, Shelf, World

MOST_CARDS = 10_000


class Card(Entry, WithOwnFields):
    """An entry that is dealt from a deck."""

    copies: Annotated[int, Between(0, 1000)] = 1
    """How many copies of the card the deck holds."""
    per_player: bool = False
    """Whether the deck holds that many copies for each player."""
    image: str = ""
    """A picture to print on the card: the path of a PNG, JPEG, GIF, WebP or SVG file from the
    pack's folder."""
    color: Color | None = None
    """The colour of the printed card: a name such as `teal`, or `"#aa3333"` in quotes."""


class PlainCard(Card):
    """A card that no game's rules read."""

    suit: str = ""
    """The card's suit or group."""
    rank: str = ""
    """The card's rank or number."""


class DeckList(Entry):
    """What a deck is made of."""

    cards: Mapping[str, PlainCard] = EMPTY
    """The deck's cards by id."""
    kind: Annotated[str, Like(KIND_NAMES)] = ""
    """A kind of entry, such as `monsters`, of which every one is a card of this deck."""
    includes: tuple[Annotated[str, Ref("decks")], ...] = ()
    """Other decks whose cards are part of this one."""


def _check(listing: DeckList, world: World) -> Iterator[Flaw]:
    if listing.kind and not world[_entries(listing.kind)]:
        yield Flaw(("kind",), f"no pack has any {listing.kind}")
    seen: set[str] = set()
    for part in parts_of(listing, world):
        for id in sorted(seen.intersection(part.cards)):
            yield Flaw(("includes",), f"the card {id} is in two of the included decks")
        seen.update(part.cards)


DECK_LISTS = Kind("pack", "decks", DeckList, "deck", _check)
_CARDS = Kind("pack", "cards", PlainCard, "card")


def cards_of(world: World, listing: DeckList) -> Shelf[PlainCard]:
    """The different cards of a deck, in pack order."""
    homes: dict[str, Mapping[str, PlainCard] | Shelf[PlainCard]] = {}
    for part in parts_of(listing, world):
        homes |= dict.fromkeys(part.cards, part.cards)
        if part.kind:
            entries = world[_entries(part.kind)]
            homes |= dict.fromkeys(entries.ids(), entries)
    return Shelf(_CARDS, homes, lambda id: homes[id][id])


def copies(card: Card, players: int) -> int:
    return card.copies * (players if card.per_player else 1)


def full_deck(cards: Shelf[PlainCard], players: int) -> list[str]:
    counts = {card.id: copies(card, players) for card in cards}
    if sum(counts.values()) > MOST_CARDS:
        raise Refusal(f"A deck holds at most {MOST_CARDS:,} cards.", "Lower `copies` in the pack.")
    return [id for id, count in counts.items() for _ in range(count)]


def parts_of(listing: DeckList, world: World) -> list[DeckList]:
    parts = {listing.id: listing}
    waiting = list(listing.includes)
    while waiting:
        part = world[DECK_LISTS][waiting.pop()]
        if part.id not in parts:
            parts[part.id] = part
            waiting += part.includes
    return list(reversed(parts.values()))


@cache
def _entries(kind: str) -> Kind[PlainCard]:
    """A game's entries, seen only as cards."""
    return Kind("pack", kind, PlainCard, "card")
