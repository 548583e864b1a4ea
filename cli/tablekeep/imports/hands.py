"""Bringing the decks in play into line with an import, without changing a hand."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from tablekeep.core.cards import DECK_LISTS, parts_of
from tablekeep.core.chance import Dice
from tablekeep.core.dealing import sync
from tablekeep.core.decks import DECKS, Deck
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.imports.entries import IncomingEntry
from tablekeep.store.homebrew.events import Unmapped
from tablekeep.store.packs.content import Content


def synced(
    world: World, before: Content, entries: Sequence[IncomingEntry], dice: Dice
) -> Iterator[Event]:
    """Sync the decks that hold cards which the import removed, unless a hand would lose one."""
    changed = {
        entry.id if entry.kind == DECK_LISTS.name else entry.kind: entry for entry in entries
    }
    for deck in world[DECKS]:
        parts = parts_of(world[DECK_LISTS][deck.source], world)
        entry = next(
            (changed[key] for p in parts for key in (p.id, p.kind) if key in changed), None
        )
        if entry is None:
            continue
        held = {holder: Counter(hand) for holder, hand in deck.hands.items()}
        if DECKS.check and any(DECKS.check(deck, world)):
            yield sync(deck, deck.cards(world), dice)
            _refuse_losses(deck, held)
        if deck.source not in before[DECK_LISTS]:
            continue
        old, new = deck.cards(World(before)), deck.cards(world)
        for holder, hand in held.items():
            for id in hand:
                if id in old and old[id].name != new[id].name:
                    message = f"{holder} holds {old[id].name}, which is now {new[id].name}"
                    line = entry.lines.get(("cards", id), entry.line)
                    yield Unmapped(file=entry.file, line=line, message=message)


def _refuse_losses(deck: Deck, held: Mapping[str, Counter[str]]) -> None:
    lost = {holder: hand - Counter(deck.hands.get(holder, ())) for holder, hand in held.items()}
    losses = [f"{who} would lose {', '.join(ids.elements())}" for who, ids in lost.items() if ids]
    if losses:
        raise Refusal(
            f"Nothing was imported: in the deck {deck.id}, {'; '.join(losses)}.",
            "If a card has a new name, give its old id in a column `id`. If it is to go, "
            f"take it out of the hand first with `deck discard {deck.id} CARD`.",
        )
