"""Wording and reports for decks."""

from collections.abc import Iterator, Mapping, Sequence

from tablekeep.core.dealing import DeckMade, DeckRemoved, Drawn, Placed, ShownCard, Shuffled, Synced
from tablekeep.core.record import Record
from tablekeep.views.report import Report
from tablekeep.views.wording import (
    Line,
    advice,
    aside,
    counted,
    listed,
    under,
    with_fields,
    worded,
    wording,
)

_PILES = {"top": "on top of", "bottom": "at the bottom of", "discard": "on the discards of"}
_SHUFFLES = {
    "draw": "Shuffled the draw pile of {}",
    "discards": "Shuffled the discards back into {}",
    "all": "Gathered and shuffled all of {}",
    "under": "Shuffled the discards under {}",
}


worded(DeckRemoved, lambda e: f"Removed the deck {e.deck}.")
worded(Shuffled, lambda e: f"{_SHUFFLES[e.what].format(e.deck)}: {e.size} to draw.")
worded(Placed, lambda e: f"Put {_names(e.faces)} {_PILES[e.pile]} {e.deck}.")


@wording
def deck_made(event: DeckMade) -> Iterator[str | Line]:
    yield f"New deck: {event.deck} ({counted(event.size, 'card')})."
    yield advice("Draw from it", f"deck draw {event.deck}")


@wording
def drawn(event: Drawn) -> Iterator[str | Line]:
    who = f"{event.to} draws" if event.to else "Turned up"
    yield f"{who} {_names(event.faces)} from {event.deck} ({event.left} left)."
    yield from (aside(told) for face in event.faces if (told := _in_full(face)) != face.name)


@wording
def synced(event: Synced) -> Iterator[str]:
    if event.added:
        yield f"Shuffled into {event.deck}: {', '.join(event.added)}."
    if event.removed:
        yield f"Took out of {event.deck}: {', '.join(event.removed)}."
    if not (event.added or event.removed):
        yield f"{event.deck} already matches its pack."


class Peek(Report):
    """The next cards of a deck."""

    deck: str
    """The deck's id."""
    cards: tuple[str, ...]
    """The cards' ids, top first."""
    faces: tuple[ShownCard, ...]
    """The same cards, with their names and text."""

    def show(self) -> list[str]:
        shown = [f"{n}. {_in_full(face)}" for n, face in enumerate(self.faces, 1)]
        return shown or [f"The draw pile of {self.deck} is empty."]


class DeckState(Report):
    """Where a deck's cards are."""

    deck: str
    """The deck's id."""
    source: str
    """The pack's deck that it was made from."""
    draw: int
    """How many cards the draw pile has."""
    discard: tuple[ShownCard, ...]
    """The discards, top first."""
    held: Mapping[str, int]
    """How many cards each holder has."""
    hands: Mapping[str, tuple[ShownCard, ...]]
    """The hands that may be shown."""

    def show(self) -> Iterator[str | Line]:
        yield f"{self.deck} ({self.source}): {self.draw} to draw, {len(self.discard)} discarded."
        if self.discard:
            yield under(f"discards: {_names(self.discard)}")
        for holder, size in self.held.items():
            shown = self.hands.get(holder)
            yield under(f"{holder}: {_names(shown) if shown else counted(size, 'card')}")


class DeckCount(Record):
    """A deck in play."""

    id: str
    source: str
    """The pack's deck that it was made from."""
    draw: int
    """How many cards the draw pile has."""
    discard: int
    """How many are discarded."""
    held: int
    """How many are in hands."""


class DeckListing(Report):
    """The decks in play, and those that the packs offer."""

    decks: tuple[DeckCount, ...]
    """The decks in play."""
    sources: tuple[str, ...]
    """The ids that `deck new --from` takes."""

    def show(self) -> Iterator[str | Line]:
        if not self.decks:
            yield "No decks yet."
        for deck in self.decks:
            piles = f"{deck.draw} to draw, {deck.discard} discarded, {deck.held} held"
            yield f"{deck.id} ({deck.source}): {piles}"
        yield advice("Make one", "deck new NAME --from DECK")
        yield aside(f"DECK is {listed(self.sources, 'or')}.")


def _names(faces: Sequence[ShownCard]) -> str:
    return ", ".join(face.name for face in faces)


def _in_full(face: ShownCard) -> str:
    """A name that says its suit, as a playing card's does, stands for the suit and the rank."""
    is_named = face.suit and f" {face.suit.lower()} " in f" {face.name.lower()} "
    marks = {} if is_named else {"suit": face.suit, "rank": face.rank}
    head = face.name + with_fields({**marks, **face.fields})
    return f"{head}: {face.text}" if face.text else head
