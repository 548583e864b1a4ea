"""A merged counter: its value at the fork plus each side's net change in the file.

A change that both sides hold counts once. Only the journal can say which changes those are, so
where an edit by hand might be one of them, a person is asked.
"""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from tablekeep.core.data import Data, lookup
from tablekeep.store.merging.changes import (
    Place,
    amount,
    as_number,
    changes_of,
    identity,
    is_set_command,
)
from tablekeep.store.merging.sides import Read, Revision, Side
from tablekeep.store.merging.values import Conflict


class _HandEdit(NamedTuple):
    """The part of a commit's change that no line accounts for."""

    amount: int
    step: Revision
    value: int
    """The counter after that commit."""

    @property
    def is_traceless(self) -> bool:
        """Whether the commit has no command, so that a copy of it would bring no line."""
        return all(line.reconciles for _, line in self.step.signed().values())

    def is_same_as(self, other: "_HandEdit") -> bool:
        one, two = self.step, other.step
        is_copied = one.is_copy or two.is_copy or one.after is two.after
        return self.amount == other.amount and one.signature == two.signature and is_copied


class _Account:
    """What one side did to the counter."""

    def __init__(self, side: Side, places: Sequence[Place], read: Read) -> None:
        self.by_hand: list[_HandEdit] = []
        self.is_journalled = True
        undos = (n for n in side.whole.removed if n.undoes and any(amount([n], p) for p in places))
        self.took_back = set(map(identity, undos)) - side.changes.keys()
        """The changes that it held for a while, and has no longer."""
        beside_shared: dict[frozenset[Hashable], int] = {}  # a commit and its copy count once
        for step, net, unexplained in side.by_hand(places, read):
            after = as_number(lookup(read(step.after), places[0].key))
            changes, edit = step.signed(), _HandEdit(unexplained, step, after)
            self.is_journalled &= not unexplained
            gone = changes.keys() - side.changes.keys()
            self.took_back |= {c for c in gone if any(amount([changes[c][1]], p) for p in places)}
            if shared := frozenset(change for change in changes if change in side.shared):
                # To revert what is undone already changes nothing, and that is no edit by hand.
                again = [changes[c][1] for c in shared if changes[c][0] < 0 < side.changes[c][0]]
                absorbed = 0 if net else sum(amount(again, place) for place in places)
                beside_shared[shared] = unexplained - absorbed
            elif net and unexplained and not gone and not any(map(edit.is_same_as, self.by_hand)):
                self.by_hand.append(edit)
        self.shared = sum(beside_shared.values()) + sum(
            sign * amount([line], place)
            for change, (sign, line) in side.changes.items()
            for place in places
            if change in side.shared
        )
        """The part of its change that the other side holds too."""
        sets = (n for line in side.commands if is_set_command(line) for n in changes_of(line))
        self.set_to = [as_number(value.new) for place, value in sets if place in places][-1:]

    def share(self, edits: Sequence[_HandEdit]) -> None:
        self.shared += sum(edit.amount for edit in edits)
        self.by_hand = [edit for edit in self.by_hand if edit not in edits]

    def typed_in(self, other: "_Account") -> bool:
        """Whether an edit by hand gave the value to which the other side set the counter."""
        return any(edit.value in other.set_to for edit in self.by_hand)

    def find_copies_in(self, other: "_Account") -> None:
        for edit in self.by_hand:
            if copies := list(filter(edit.is_same_as, other.by_hand))[:1]:
                self.share([edit])
                other.share(copies)

    def find_squashed_into(self, other: "_Account") -> None:
        """A squash brings the first few commits of a branch, those with no line among them."""
        traceless = [edit for edit in self.by_hand if edit.is_traceless]
        for count in range(len(traceless) + 1):
            if self.shared + sum(edit.amount for edit in traceless[:count]) == other.shared:
                return self.share(traceless[:count])
        return None


def merge_counter(
    values: Sequence[Data], sides: Sequence[Side], places: Sequence[Place], read: Read
) -> int | Conflict:
    """`values` are the fork's, ours and theirs. `places` and `read` are as for `Side.by_hand`."""
    base, ours, theirs = map(as_number, values)
    one, other = (_Account(side, places, read) for side in sides)
    one.find_copies_in(other)
    one.find_squashed_into(other)
    other.find_squashed_into(one)
    total = ours + theirs - base - one.shared
    taken_back = one.took_back & sides[1].changes.keys() | other.took_back & sides[0].changes.keys()
    if one.shared != other.shared or taken_back:
        return Conflict("shared", total=total)
    if _may_be_copies(one.by_hand, other.by_hand) or _may_be_copies(other.by_hand, one.by_hand):
        return Conflict("hand", total=total)
    # One side's play goes on top of a value that the other set, but two such values compete.
    both_set = (one.set_to and other.set_to) or one.typed_in(other) or other.typed_in(one)
    if base + one.shared in (ours, theirs) or not both_set:
        return total
    if one.set_to == other.set_to and one.is_journalled and other.is_journalled:
        return ours + theirs - one.set_to[0]
    return Conflict("set", total=total)


def _may_be_copies(edits: Sequence[_HandEdit], originals: Sequence[_HandEdit]) -> bool:
    """Whether one of `edits` could be a cherry-pick or a squash of some of the `originals`."""
    sums: set[int] = set()
    for original in originals if edits else ():
        if original.is_traceless:
            sums |= {original.amount, *(each + original.amount for each in sums)}
        if len(sums) > 10_000:
            return True
    return any(edit.amount in sums for edit in edits)
