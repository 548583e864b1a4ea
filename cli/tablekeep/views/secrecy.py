"""What is hidden from the players, for views of what was written before it was hidden."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablekeep.core.data import ABSENT, Data
from tablekeep.core.decks import Deck
from tablekeep.core.names import fold
from tablekeep.store.campaign import Campaign
from tablekeep.store.check import state_paths
from tablekeep.store.disk.files import without_suffix
from tablekeep.store.journal.lines import Line, Value
from tablekeep.store.schema.keywords import is_users_key


class _Thing(NamedTuple):
    """A file, or something with a name inside one, such as `dungeon/rooms/cellar`."""

    place: str
    words: frozenset[str]
    secret: bool


class _Past:
    """What the journal knows of things: when each was made, and how it was last seen."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.positions = {line.id: position for position, line in enumerate(lines)}
        self.made: dict[str, int] = {}
        self.standing: dict[str, _Thing] = {}
        self.removed: list[_Thing] = []
        starts: dict[str, int] = {}
        for position, line in enumerate(lines):
            # Whoever wrote a script knew its secrets from its first line.
            start = starts.setdefault(line.batch or line.id, position)
            for edit in line.changes:
                for value in edit.values:
                    self._follow(_place(edit.file, *value.key), value, start)

    def _follow(self, place: str, value: Value, position: int) -> None:
        for thing in _things(place, value.old):
            self.made.setdefault(thing.place, 0)
            self.standing.pop(thing.place, None)
            if value.new is ABSENT:
                self.removed.append(thing)
        for thing in _things(place, value.new):
            self.made.setdefault(thing.place, position)
            self.standing[thing.place] = thing
        owner, _, key = place.rpartition("/")
        if key == "secret" and owner in self.standing:
            self.standing[owner] = self.standing[owner]._replace(secret=value.new is True)


class Secrets:
    """The things that are secret now, and those that were when they were last seen in `lines`.

    A thing is secret if it or what holds it has `secret: true`, as a room holds its traps.
    """

    def __init__(self, campaign: Campaign, lines: Sequence[Line] = ()) -> None:
        here = [
            thing
            for path in state_paths(campaign)
            for thing in _things(_place(path), campaign.load(path).require_valid().data)
        ]
        past, places = _Past(lines), {thing.place for thing in here}
        deleted_by_hand = [thing for thing in past.standing.values() if thing.place not in places]
        gone = [*past.removed, *deleted_by_hand]
        # Once a secret thing is gone, an open one may take its name.
        taken = {word for thing in here if not thing.secret for word in thing.words}
        hidden = [t for t in here if t.secret] + [t for t in gone if t.secret and t.words - taken]
        self.places = {thing.place for thing in hidden}
        self._positions = past.positions
        self._words = [(word, past.made.get(t.place, 0)) for t in hidden for word in t.words]

    def named_in(self, data: Data, line: Line | None = None) -> bool:
        """Whether any text in `data` has the name or the id of a secret thing, as whole words.

        A `line` cannot mean what was made after it, and to drop it would give the name away.
        """
        when = self._positions.get(line.id if line else "", len(self._positions))
        words = [word for word, made in self._words if made <= when]
        texts = map(_spaced, _texts(data)) if words else ()
        return any(word in text for text in texts for word in words)

    def without_secret_holders(self, deck: Deck) -> Deck:
        hands = {holder: held for holder, held in deck.hands.items() if not self.named_in(holder)}
        return deck.replace(hands=hands)


def _place(path: str, *keys: str) -> str:
    return "/".join([without_suffix(path), *keys])


def _things(place: str, data: Data, *, inside_a_secret: bool = False) -> Iterator[_Thing]:
    if not isinstance(data, dict):
        return
    fields = {key: value for key, value in data.items() if not is_users_key(key)}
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
