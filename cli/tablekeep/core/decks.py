"""A deck in play: its draw pile, its discards and the hands that hold its cards."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, TypeAlias

from tablekeep.core.cards import DECK_LISTS, DeckList, PlainCard, cards_of, copies, full_deck
from tablekeep.core.chance import Dice
from tablekeep.core.errors import Flaw, KeyPath
from tablekeep.core.names import nearest
from tablekeep.core.record import OWN_CARDS, Between, Like, Ref, State, fresh
from tablekeep.core.world import Kind, Merging, Shelf, World

CardId: TypeAlias = Annotated[str, Like(OWN_CARDS)]


class Deck(State):
    """A deck of cards in play. Each pile lists card ids, top first."""

    id: str
    source: Annotated[str, Ref("decks")]
    """The pack's deck that it was made from."""
    players: Annotated[int, Between(1, 100)] | None = None
    """How many play, for cards that come one for each player."""
    draw: list[CardId] = fresh(list)
    """The face-down pile."""
    discard: list[CardId] = fresh(list)
    """The discards."""
    hands: dict[str, list[CardId]] = fresh(dict)
    """The cards that each holder has."""

    def piles(self) -> dict[KeyPath, list[str]]:
        hands: dict[KeyPath, list[str]] = {("hands", h): cards for h, cards in self.hands.items()}
        return {("draw",): self.draw, ("discard",): self.discard, **hands}

    def cards(self, world: World) -> Shelf[PlainCard]:
        return cards_of(world, world[DECK_LISTS][self.source])

    def give(self, holder: str, card: str) -> None:
        self.hands.setdefault(holder, []).append(card)

    def take_back(self, holder: str, card: str) -> str:
        self.hands[holder].remove(card)
        if not self.hands[holder]:
            del self.hands[holder]
        return card


def _check(deck: Deck, world: World) -> Iterator[Flaw]:
    cards = deck.cards(world)
    seen: Counter[str] = Counter()
    mend = f"run `deck sync {deck.id}` to match the pack"
    for path, pile in deck.piles().items():
        place = f"{path[1]}'s hand" if path[0] == "hands" else f"the {path[0]} pile"
        for index, id in enumerate(pile):
            seen[id] += 1
            if id not in cards:
                guess = nearest(id, cards.ids())
                rename = f"if it is now {guess}, rename it here; else " if guess else ""
                yield Flaw(
                    (*path, index), f"the card {id} in {place} is in no pack; {rename}{mend}"
                )
            elif seen[id] > 1 and seen[id] > (most := copies(cards[id], deck.players or 1)):
                yield Flaw(
                    (*path, index),
                    f"the card {id} in {place} is one too many: the deck has {most}; "
                    f"delete it, or {mend}",
                )


_MERGING = Merging(levels=("players",), clash="both branches drew {items} from the deck {id}")
DECKS = Kind("folder", "decks", Deck, "deck", _check, _MERGING)


def new_deck(
    world: World, id: str, listing: DeckList, dice: Dice | None, players: int | None = None
) -> Deck:
    """Add a deck to the campaign: shuffled, or in pack order if there are no `dice`."""
    cards = full_deck(cards_of(world, listing), players or 1)
    draw = dice.shuffled(cards) if dice else cards
    return world[DECKS].add(Deck(id=id, source=listing.id, players=players, draw=draw))
