"""What is hidden from the players, for views of what was written before it was hidden."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tablekeep.core.data import ABSENT, Data
from tablekeep.core.decks import Deck
from tablekeep.core.names import fold
from tablekeep.store.campaign import Campaign
from tablekeep.store.check import state_paths
from tablekeep.store.journal import Line


class _Thing(NamedTuple):
    """A file, or something with a name inside one, such as `dungeon/rooms/cellar`."""

    place: str
    words: frozenset[str]
    secret: bool


class Secrets:
    """The things that are secret now, and those that were when one of `lines` removed them.

    A thing is secret if it or what holds it has `secret: true`, as a room holds its traps.
    """

    def __init__(self, campaign: Campaign, lines: Iterable[Line] = ()) -> None:
        here = [
            thing
            for path in state_paths(campaign)
            for thing in _things(_place(path), campaign.page(path).sound().data)
        ]
        gone = [
            thing
            for line in lines
            for edit in line.changes
            for value in edit.values
            if value.new is ABSENT
            for thing in _things(_place(edit.file, *value.key), value.old)
        ]
        # Once a secret thing is gone, an open one may take its name.
        taken = {word for thing in here if not thing.secret for word in thing.words}
        hidden = [t for t in here if t.secret] + [t for t in gone if t.secret and t.words - taken]
        self.places = {thing.place for thing in hidden}
        self._words = {word for thing in hidden for word in thing.words}

    def named_in(self, data: Data) -> bool:
        """Whether any text in `data` has the name or the id of a secret thing, as whole words."""
        texts = map(_spaced, _texts(data)) if self._words else ()
        return any(word in text for text in texts for word in self._words)

    def without_secret_holders(self, deck: Deck) -> Deck:
        hands = {holder: held for holder, held in deck.hands.items() if not self.named_in(holder)}
        return deck.replace(hands=hands)


def _place(path: str, *keys: str) -> str:
    return "/".join([path.rpartition(".")[0], *keys])


def _things(place: str, data: Data, *, inside_a_secret: bool = False) -> Iterator[_Thing]:
    if not isinstance(data, dict):
        return
    fields = {key: value for key, value in data.items() if key != "notes" and key[:2] != "x-"}
    secret = inside_a_secret or bool(data.get("secret"))
    if "name" in data or data.get("secret"):
        # What has no name, such as a plan, is known by all that it says.
        names = [str(data.get("name")), place.rpartition("/")[2]]
        texts = _texts(names if "name" in data else list(fields.values()))
        yield _Thing(place, frozenset(filter(str.strip, map(_spaced, texts))), secret)
    for key, value in fields.items():
        yield from _things(f"{place}/{key}", value, inside_a_secret=secret)


def _spaced(text: str) -> str:
    """Folded, with one space around each word, so that `in` finds whole words only."""
    words = "".join(c if c.isalnum() else " " for c in fold(text)).split()
    return f" {' '.join(words) or text.strip()} "


def _texts(data: Data) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for item in [*data, *data.values()] if isinstance(data, dict) else data:
            yield from _texts(item)
