"""What a value comes to when the changes of every branch count.

It is git's own method, on the journal's graph in place of commits: where branches meet, merge
their two values against the value of all that both had seen.
"""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from tablekeep.core.data import Data
from tablekeep.store.merging.branches import Branches, Touch
from tablekeep.store.merging.values import Clash, Way, merge


class _Deed(NamedTuple):
    """A change that two branches can each make, and that still happens only once."""

    name: Hashable
    old: Data
    new: Data


def outcome(branches: Branches, touches: Sequence[Touch], way: Way) -> Data | Clash:
    """The value after all of `touches`, with the edits by hand that show between them."""
    replay = _Replay(branches, way, touches[0].before())
    for touch in touches:
        replay.add(touch, as_found=not branches.may_know_more(touch.line))
    return replay.value(replay.added)


def applied(branches: Branches, touches: Sequence[Touch], way: Way, start: Data) -> Data | Clash:
    """The value if only `touches` had changed `start`."""
    replay = _Replay(branches, way, start)
    for touch in touches:
        replay.add(touch, as_found=False)
    return replay.value(replay.added)


class _Replay:
    """A set of touches is a number, with a bit for each one's line."""

    def __init__(self, branches: Branches, way: Way, start: Data) -> None:
        self.added = 0
        self._played = 0
        self._branches = branches
        self._way = way
        self._values: dict[int, Data] = {0: start}
        self._known: dict[int, int] = {}
        self._deeds: dict[int, list[_Deed]] = {}

    def add(self, touch: Touch, *, as_found: bool) -> None:
        """With `as_found`, believe what value the line started from; else only how it changed."""
        line, bit = touch.line, self._branches.bit(touch.line)
        earlier = self._branches.known(line) & self.added
        prior = self.value(earlier)
        old, new = touch.before(prior), touch.after(prior)
        if line.reconciles:
            old = new = new if as_found or isinstance(prior, Clash) else prior
            if type(prior) is type(new) is int and earlier not in self._known.values():
                prior = self._values[earlier] = new  # the sum may have stopped at a limit
        deeds = self._deeds[bit] = []
        if as_found and old != prior:  # an edit by hand or a person's choice, for all who saw it
            deeds.append(_Deed((earlier & self._played, repr(old)), prior, old))
        if line.undoes or touch.creates:
            deeds.append(_Deed(line.undoes or repr(new), old, new))
        if not as_found and not isinstance(prior, Clash) and not line.reconciles:
            new = self._shifted(prior, old, new)
        self.added |= bit
        self._played |= 0 if line.reconciles else bit
        self._known[bit] = earlier | bit
        self._values[earlier | bit] = new

    def value(self, touches: int) -> Data | Clash:
        """The value after `touches`, which must include all that they knew of."""
        if touches not in self._values:
            last = self._known[1 << touches.bit_length() - 1]
            others = 0
            for bit, known in self._known.items():
                others |= known if bit & touches & ~last else 0
            base = self.value(last & others)
            theirs = {deed.name for deed in self._deeds_of(others & ~last)}
            for deed in self._deeds_of(last & ~others):
                if deed.name in theirs:
                    base = self._shifted(base, deed.old, deed.new)
            self._values[touches] = merge(self._way, base, self.value(others), self._values[last])
        return self._values[touches]

    def _shifted(self, value: Data, old: Data, new: Data) -> Data:
        """`value` after the change from `old` to `new`, or just `new` if that cannot be made."""
        shifted = merge(self._way, old, value, new)
        return new if isinstance(shifted, Clash) else shifted

    def _deeds_of(self, touches: int) -> list[_Deed]:
        return [deed for bit, deeds in self._deeds.items() if bit & touches for deed in deeds]
