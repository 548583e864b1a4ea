"""What a value comes to when the changes of every branch count."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from tablekeep.core.data import ABSENT, Data
from tablekeep.store.merging.branches import PARTLY, Branches, Touch


class Clash(NamedTuple):
    """The changes cannot all count. `items` are those of a list that both branches moved."""

    items: tuple[str, ...] = ()


def outcome(branches: Branches, touches: Sequence[Touch], *, counts: bool) -> Data | Clash:
    """`counts` says that a whole number here is a counter, whose changes add up."""
    fork, later = branches.since_fork(touches)
    values = [value for touch in later for value in (touch.old, touch.new) if value is not ABSENT]
    if any(value is PARTLY for value in values):
        return Clash()
    if values and all(touch.direct for touch in later):
        if counts and all(type(value) is int for value in values):
            return _sum(branches, fork, later)
        if all(isinstance(value, list) and all(map(_is_plain, value)) for value in values):
            return _list(later)
    first, *others = (touch.new for touch in branches.latest(touches))
    return first if all(other == first for other in others) else Clash()


def _sum(branches: Branches, fork: Touch | None, later: Sequence[Touch]) -> int:
    """The value at the fork plus each distinct change since.

    A line that starts from another value than its forerunners left shows an edit by hand (or
    a `reconcile` that had to stop at a limit). That counts too, once for all who saw it.
    """
    start = _number(fork.new if fork and type(fork.new) is int else later[0].old)
    terms: dict[str, dict[Hashable, int]] = {}
    for index, touch in enumerate(later):
        line = touch.line
        known = [other for other in later[:index] if branches.knew(line, other.line)]
        own: dict[Hashable, int] = {}
        for other in branches.latest(known):
            own |= terms[other.line.id]
        seen = _number(touch.new if line.reconciles else touch.old)
        jump = seen - start - sum(own.values())
        if jump and not branches.lost_its_past(line):
            forerunners = frozenset(other.line.id for other in known if not other.line.reconciles)
            own[forerunners, seen] = own.get((forerunners, seen), 0) + jump
        if not line.reconciles:
            # Two branches that undo one step undo it once.
            own[line.undoes or line.id] = _number(touch.new) - _number(touch.old)
        terms[line.id] = own
    return start + sum({key: n for own in terms.values() for key, n in own.items()}.values())


def _list(later: Sequence[Touch]) -> Data | Clash:
    """Each branch's additions and removals, in turn. No item may be moved by two."""
    played = [touch for touch in later if not touch.line.reconciles] or later[:1]
    items: list[Data] = _items(played[0].old)
    reordered = False
    for touch in played:
        old, new = _items(touch.old), _items(touch.new)
        gone, added = Counter(old) - Counter(new), Counter(new) - Counter(old)
        reorders = _without(old, gone) != _without(new, added)
        if items != old:
            twice = [*(gone - Counter(items)), *(added & (Counter(items) - Counter(old)))]
            if twice or (reorders and reordered):
                return Clash(tuple(map(str, twice or old[:1])))
            new = _replayed(items, old, new, reorders=reorders)
        items, reordered = new, reordered or reorders
    return items


def _replayed(items: list[Data], old: list[Data], new: list[Data], *, reorders: bool) -> list[Data]:
    if reorders:  # keep the new order, and apply the other branch's changes to it instead
        items, new = new, items
    gone, added = Counter(old) - Counter(new), Counter(new) - Counter(old)
    kept = _without(items, gone)
    extra = _without(new, Counter(old))
    on_top = bool(old) and bool(added) and new[0] in added
    return [*extra, *kept] if on_top else [*kept, *extra]


def _without(items: list[Data], counts: Counter[Data]) -> list[Data]:
    left = counts.copy()
    kept = []
    for item in items:
        left[item] -= 1
        if left[item] < 0:
            kept.append(item)
    return kept


def _is_plain(item: Data) -> bool:
    return not isinstance(item, dict | list)


def _number(value: Data) -> int:
    return 0 if value is ABSENT else int(value)


def _items(value: Data) -> list[Data]:
    return [] if value is ABSENT else list(value)
