"""What can be done with a deck: draw, deal, stack, discard, return, shuffle and sync."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Literal, TypeAlias

from tablekeep.core.budget import Budget
from tablekeep.core.cards import PlainCard, full_deck
from tablekeep.core.chance import Dice
from tablekeep.core.decks import Deck
from tablekeep.core.errors import NotFound, Refusal
from tablekeep.core.events import Event
from tablekeep.core.names import emoji_in, fold, slug, suggestion
from tablekeep.core.record import EMPTY, SPARSE, Record
from tablekeep.core.world import Shelf

Pile: TypeAlias = Literal["top", "bottom", "discard"]
_NAMELESS = "hand"


class ShownCard(Record):
    """A card, face up."""

    id: str
    name: str
    """The card's name."""
    text: str
    """The card's text."""
    suit: Annotated[str, SPARSE] = ""
    """The card's suit or group."""
    rank: Annotated[str, SPARSE] = ""
    """The card's rank or number."""
    fields: Annotated[Mapping[str, str], SPARSE] = EMPTY
    """The card's own fields: its `x-` keys, without the `x-`."""


class DeckMade(Event, tag="deck_new", public=True):
    """A deck was put on the table."""

    deck: str
    """The deck's id."""
    size: int
    """How many cards the deck has."""


class DeckRemoved(Event, tag="deck_remove", public=True):
    """A deck was taken off the table."""

    deck: str
    """The deck's id."""


class Drawn(Event, tag="draw"):
    """Cards were drawn into a hand, or turned up onto the discards."""

    deck: str
    """The deck's id."""
    to: str | None
    """Who holds them; null if they went to the discards."""
    cards: tuple[str, ...]
    """The cards' ids, in the order drawn."""
    faces: tuple[ShownCard, ...]
    """The same cards, with their names and text."""
    left: int
    """How many cards the draw pile still has."""


class Shuffled(Event, tag="shuffle", public=True):
    """Cards were shuffled."""

    deck: str
    """The deck's id."""
    what: Literal["draw", "discards", "all", "under"]
    """The draw pile alone, with the discards, with the hands too, or the discards under it."""
    size: int
    """How many cards the draw pile has now."""


class Placed(Event, tag="place"):
    """Cards were put on a pile."""

    deck: str
    """The deck's id."""
    pile: Pile
    """The top or the bottom of the draw pile, or the discards."""
    cards: tuple[str, ...]
    """The cards' ids."""
    faces: tuple[ShownCard, ...]
    """The same cards, with their names and text."""


class Synced(Event, tag="sync"):
    """A deck was brought into line with its pack."""

    deck: str
    """The deck's id."""
    added: tuple[str, ...]
    """The cards that were shuffled in."""
    removed: tuple[str, ...]
    """The cards that the pack no longer has."""


def faces(cards: Shelf[PlainCard], ids: Iterable[str]) -> tuple[ShownCard, ...]:
    shown = (ShownCard.copied_from(cards[id], id=id) for id in ids)
    return tuple(Budget().charge(shown))


def _holder_ids(deck: Deck, names: Iterable[str | None]) -> Iterator[str | None]:
    """The id of each name's hand: one that is there, in any spelling, or else a new one."""
    ids = {fold(held): held for held in reversed(deck.hands)}
    for name in names:
        yield None if name is None else ids.setdefault(fold(name), slug(name, _NAMELESS))


def hand(deck: Deck, name: str) -> tuple[str, list[str]]:
    (holder,) = _holder_ids(deck, [name])
    if holder not in deck.hands and emoji_in(name):
        holder = _NAMELESS  # where release 1.0 put the cards of such a name
    if holder is None or holder not in deck.hands:
        raise NotFound(f"{name} holds no card of {deck.id}.", suggestion(name, deck.hands)).among(
            name, deck.hands
        )
    return holder, deck.hands[holder]


def deal(
    deck: Deck, cards: Shelf[PlainCard], holders: Sequence[str | None], each: int, dice: Dice
) -> list[Event]:
    """Deal round by round; a holder of None is the discard pile. Only discards are reshuffled."""
    wanted = each * len(holders)
    if wanted > len(deck.draw) + len(deck.discard):
        raise Refusal(
            f"{deck.id} cannot give {wanted}: it has {len(deck.draw)} to draw "
            f"and {len(deck.discard)} discarded.",
            "Draw fewer, or put held cards back with `deck discard` or `deck return`.",
        )
    events: list[Event] = []
    if wanted > len(deck.draw):
        deck.draw += dice.shuffled(deck.discard)
        deck.discard = []
        events.append(Shuffled(deck=deck.id, what="under", size=len(deck.draw)))
    taken, deck.draw = deck.draw[:wanted], deck.draw[wanted:]
    for seat, to in enumerate(_holder_ids(deck, holders)):
        ids = taken[seat :: len(holders)]
        if to is None:
            deck.discard[:0] = reversed(ids)
        else:
            deck.hands.setdefault(to, []).extend(ids)
        drawn = faces(cards, ids)
        events.append(
            Drawn(deck=deck.id, to=to, cards=tuple(ids), faces=drawn, left=len(deck.draw))
        )
    return events


def stack(deck: Deck, cards: Shelf[PlainCard], ids: Sequence[str], pile: Pile) -> Placed:
    """Search out cards that nobody holds, and put them on the draw pile in the order given."""
    piles = [deck.draw, deck.discard]
    is_held = any(id in hand for id in ids for hand in deck.hands.values())
    hint = "Return it from its hand first." if is_held else "If it is new, run `deck sync` first."
    _take(deck, ids, piles, "in the draw pile or the discards", hint)
    return _place(deck, cards, ids, pile)


def put_back(
    deck: Deck, cards: Shelf[PlainCard], ids: Sequence[str], holder: str | None, pile: Pile
) -> Placed:
    """Put cards on `pile`: those named, wherever they are held, or else a holder's whole hand."""
    if holder is not None:
        holder, held = hand(deck, holder)
        ids = ids or list(held)
        piles, place = [held], f"in {holder}'s hand"
    elif pile == "discard":
        piles, place = list(deck.hands.values()), "in any hand"
    else:
        piles, place = [*deck.hands.values(), deck.discard], "in any hand or the discards"
    _take(deck, ids, piles, place, f"`deck show {deck.id}` lists who holds what.")
    deck.hands = {name: held for name, held in deck.hands.items() if held}
    return _place(deck, cards, ids, pile)


def shuffle(deck: Deck, what: Literal["draw", "discards", "all"], dice: Dice) -> Shuffled:
    if what != "draw":
        deck.draw += deck.discard
        deck.discard = []
    if what == "all":
        deck.draw += [id for held in deck.hands.values() for id in held]
        deck.hands = {}
    deck.draw = dice.shuffled(deck.draw)
    return Shuffled(deck=deck.id, what=what, size=len(deck.draw))


def sync(deck: Deck, cards: Shelf[PlainCard], dice: Dice) -> Synced:
    """Slip the pack's new cards in at random, and take out those that it no longer has."""
    due = Counter(full_deck(cards, deck.players or 1))
    removed: list[str] = []
    for pile in reversed(deck.piles().values()):  # a held copy is the last to go
        kept: list[str] = []
        for id in pile:
            due[id] -= 1
            (kept if due[id] >= 0 else removed).append(id)
        pile[:] = kept
    deck.hands = {name: held for name, held in deck.hands.items() if held}
    added = tuple(due.elements())
    for id in added:
        deck.draw.insert(dice.pick(range(len(deck.draw) + 1)), id)
    return Synced(deck=deck.id, added=added, removed=tuple(removed))


def _take(deck: Deck, ids: Sequence[str], piles: list[list[str]], place: str, hint: str) -> None:
    held = Counter(id for pile in piles for id in pile)
    for id, count in Counter(ids).items():
        if (there := held[id]) < count:
            amount = f"only {there} of {id}" if there else f"no {id}"
            raise Refusal(f"{deck.id} has {amount} {place}.", hint)
    for id in ids:
        next(pile for pile in piles if id in pile).remove(id)


def _place(deck: Deck, cards: Shelf[PlainCard], ids: Sequence[str], pile: Pile) -> Placed:
    if pile == "discard":
        deck.discard[:0] = reversed(ids)
    else:
        deck.draw = [*ids, *deck.draw] if pile == "top" else [*deck.draw, *ids]
    return Placed(deck=deck.id, pile=pile, cards=tuple(ids), faces=faces(cards, ids))
