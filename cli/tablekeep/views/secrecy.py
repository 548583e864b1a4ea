"""What is hidden from the players, for views of what was written before it was hidden."""

from collections.abc import Iterable, Sequence
from math import inf

from tablekeep.core.data import ABSENT, Data
from tablekeep.core.decks import Deck
from tablekeep.core.names import as_words, fold
from tablekeep.store.campaign import Campaign
from tablekeep.store.disk.files import without_suffix
from tablekeep.store.journal.history import stacks, step_id
from tablekeep.store.journal.lines import JournalLine, ValueChange
from tablekeep.store.secrets import (
    Sighting,
    held_by,
    things_in,
    things_now,
    with_containers,
)


class _Life:
    """One thing, from the line that made it to its end. Another may then take its id."""

    def __init__(self, ref: str, begun: int) -> None:
        self.ref = ref
        self.begun = begun
        self.known_from = begun
        """From here on its name may be meant: whoever wrote a script knew of all its secrets."""
        self.ended: float = inf
        self.exists = False
        self.secret = False
        """As it was last seen."""
        self.names: set[str] = set()
        """All that it has been called."""
        self.holds: Sequence[str] = ()

    def see(self, thing: Sighting) -> None:
        self.secret, self.holds = thing.secret, thing.holds
        self.names.update(thing.names)


class Secrets:
    """The things that are secret now, and those that were when `lines` last saw them."""

    def __init__(self, campaign: Campaign, lines: Sequence[JournalLine] = ()) -> None:
        self._lives: dict[str, list[_Life]] = {}
        self._positions = {line.id: position for position, line in enumerate(lines)}
        self._read(lines)
        for thing in things_now(campaign):
            life = self._current(thing.ref)
            life.see(thing)
            life.exists = True
        lives = [life for each in self._lives.values() for life in each]
        self._follow_renames(lives)
        self._held = {ref for life in lives if life.secret for ref in life.holds}
        self._hidden = [life for life in lives if self._is_hidden(life.ref, life.ended)]
        self._open_names = {
            as_words(name)
            for life in set(lives) - set(self._hidden)
            if life.exists
            for name in life.names
        }

    def hides(self, refs: Iterable[str], line: JournalLine | None = None) -> bool:
        """Whether any of the things that had these references, at `line` or else now, is secret."""
        return any(self._is_hidden(ref, self._position(line)) for ref in refs)

    def named_in(self, texts: Iterable[str], line: JournalLine | None = None) -> list[str]:
        """The secrets whose full names `texts` spell out. For a line of release 1.0, ids count too.

        A line cannot mean what was made after it, and to drop it would give the name away.
        """
        when, texts = self._position(line), [as_words(text) for text in texts]
        by_id = line is not None and not line.subjects
        return [
            name
            for life in self._hidden
            if life.known_from <= when
            for name in sorted(life.names) + [life.ref.rpartition("/")[2]] * by_id
            if name.strip() and any(as_words(name) in text for text in texts)
            # Once a secret thing is gone, an open one may take its name.
            if when <= life.ended or as_words(name) not in self._open_names
        ]

    def without_secret_holders(self, deck: Deck) -> Deck:
        """A hand is known only by its holder's id or name."""
        known_as = {
            fold(word) for life in self._hidden for word in (life.ref.split("/")[-1], *life.names)
        }
        return deck.replace(hands={k: v for k, v in deck.hands.items() if fold(k) not in known_as})

    def _position(self, line: JournalLine | None) -> int:
        return self._positions.get(line.id if line else "", len(self._positions))

    def _is_hidden(self, ref: str, when: float) -> bool:
        for outer in with_containers(ref):
            lives = self._lives.get(outer, [])
            life = next(
                (life for life in lives if when <= life.ended), lives[-1] if lives else None
            )
            if (life and life.secret) or (outer in self._held and not (life and when > life.ended)):
                return True
        return False

    def _current(self, ref: str, begun: int = 0) -> _Life:
        """A thing that no line is known to have made may be of any age."""
        lives = self._lives.setdefault(ref, [])
        if not lives or lives[-1].ended < inf:
            lives.append(_Life(ref, begun))
        return lives[-1]

    def _read(self, lines: Sequence[JournalLine]) -> None:
        cancelled, starts = stacks(lines).cancelled, dict[str, int]()
        for position, line in enumerate(lines):
            stands = not (line.undoes or step_id(line) in cancelled)
            start = starts.setdefault(step_id(line), position)
            changes = [(without_suffix(e.file), value) for e in line.changes for value in e.values]
            for file, value in changes if stands else ():
                if value.old is ABSENT:
                    self._begin("/".join([file, *value.key]), value.new, position, start)
            self._sight(line, stands)
            for file, value in changes:
                self._follow(file, value, position if stands else None)

    def _begin(self, ref: str, data: Data, position: int, known_from: int) -> None:
        for thing in things_in(ref, data):
            for earlier in self._lives.get(thing.ref, ()):  # it may have been deleted by hand
                earlier.ended = min(earlier.ended, position - 0.5)
            life = self._current(thing.ref, position)
            life.see(thing)
            life.known_from = known_from

    def _sight(self, line: JournalLine, stands: bool) -> None:
        """What a command found is all that is known of an edit by hand to a file now gone."""
        seen = {ref for refs in line.subjects for ref in refs}
        for ref in seen | line.secrets.keys():
            lives = self._lives.get(ref)
            if (lives and lives[-1].ended == inf) or (stands and not lives):
                life = self._current(ref)
                life.secret = ref in line.secrets
                life.names.add(line.secrets.get(ref, ""))

    def _follow(self, file: str, value: ValueChange, position: int | None) -> None:
        """`position` is None for a step that was undone, and so removed nothing."""
        ref = "/".join([file, *value.key])
        owner, _, key = ref.rpartition("/")
        if value.key and key == "secret":
            self._current(owner).secret = value.new is True
        elif value.key and key == "name":
            self._current(owner).names.update(n for n in (value.old, value.new) if type(n) is str)
        elif value.key and (held := held_by(owner, key, value.new)) is not None:
            self._current(owner).holds = held
        if position is not None and value.new is ABSENT:
            for thing in things_in(ref, value.old):
                life = self._current(thing.ref)
                life.see(thing)
                life.ended = position

    def _follow_renames(self, lives: Sequence[_Life]) -> None:
        """A file may have been renamed by hand, and a project lives on as what it made."""
        secret = [life for life in lives if life.secret]
        for life in lives:
            if not life.exists:
                vanished = life.ended == inf
                heirs = (s for s in secret if s.begun == (0 if vanished else life.ended))
                life.secret |= any(heir.names & life.names - {""} for heir in heirs)
                life.ended = min(life.ended, len(self._positions) - 0.5)
