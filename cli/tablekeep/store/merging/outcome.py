"""Comparing what a merge should give with what git, and then a person, left in the file."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tablekeep.core.data import ABSENT, Data, lookup
from tablekeep.store.merging.kinds import rules_of
from tablekeep.store.merging.markers import readings
from tablekeep.store.merging.meeting import Meeting
from tablekeep.store.merging.values import Conflict, Key, MergeRules, is_plain_list
from tablekeep.store.merging.versions import UNREADABLE, Version


class Outcome(NamedTuple):
    """One file of one merge. `inputs` are the three versions that git merged as text."""

    rules: MergeRules
    inputs: Sequence[Data]
    is_decided: bool = False
    """Whether a person has taken a side, so that git's mixture of the two does not count."""

    def owed(self, merged: Data, found: Sequence[Data], key: Key = ()) -> Data:
        """`merged`, but with the edits that a person has made since.

        `found` is the value in the file, or its two readings if the file has conflict markers.
        """
        if all(each == merged for each in found):
            return merged
        way = self.rules.way(key)
        if way != "fleeting" and all(isinstance(each, dict) for each in (merged, *found)):
            inner = {
                k: self.owed(merged.get(k, ABSENT), [f.get(k, ABSENT) for f in found], (*key, k))
                for k in {k: None for mapping in (*found, merged) for k in mapping}
            }
            return {k: value for k, value in inner.items() if value is not ABSENT}
        result = found[0]
        if result != found[-1]:
            return merged
        base, ours, theirs = (lookup(version, key) for version in self.inputs)
        by_git = theirs if ours == base else ours if theirs in (base, ours) else Conflict("both")
        if isinstance(merged, Conflict):
            was_chosen = isinstance(by_git, Conflict) and key and merged.is_between_hand_edits
            return result if was_chosen or by_git != result == merged.total else merged
        if by_git == merged:
            return result
        if is_plain_list(result) and is_plain_list(merged) and set(result) == set(merged):
            return result if Counter(result) == Counter(merged) else merged
        if result in (ours, theirs) or way == "fleeting" or self.is_decided:
            return merged
        return Conflict("edited", total=merged if type(merged) is int else None)


def owed_after(
    result: Version, meeting: Meeting, merged: dict[str, Data], *, is_decided: bool
) -> dict[str, Data]:
    """The files of `result`, which git made in `meeting`, that do not hold what they should."""
    owed = {}
    for path, data in merged.items():
        texts = meeting.texts(path)
        inputs = [each.stored(meeting.name_in(each, path)) for each in meeting.versions]
        found = _found(result, path)
        if b"\0" in (texts[1] or b"") and len(set(texts)) == 3 and result.raw(path) in texts[1:]:
            found = inputs[1:]  # to git, UTF-16 is no text, and it leaves one side's file
        outcome = Outcome(rules_of(result.reader.campaign, path), inputs, is_decided)
        is_readable = found[0] is not UNREADABLE
        if not is_readable or not (isinstance(data, Conflict) and data.cause == "unreadable"):
            owed[path] = outcome.owed(data, found) if is_readable else data
    owed |= _mistaken_for_renames(meeting, merged)
    return {path: data for path, data in owed.items() if data != result.stored(path)}


def _found(result: Version, path: str) -> list[Data]:
    if result.stored(path) is not UNREADABLE:
        return [result.stored(path)]
    found = [result.reader.parse(raw, path) for raw in readings(result.raw(path) or b"", path)]
    return [UNREADABLE] if UNREADABLE in found or not found else found


def still_owed(version: Version, parent: Version) -> dict[str, Data]:
    """What a commit leaves unpaid of what its parent is owed."""
    owed = {}
    for path, data in parent.owed.items():
        outcome = Outcome(rules_of(parent.reader.campaign, path), [parent.stored(path)] * 3)
        found = _found(version, path)
        owed[path] = data if found[0] is UNREADABLE else outcome.owed(data, found)
    return {path: data for path, data in owed.items() if data != version.stored(path)}


def _mistaken_for_renames(meeting: Meeting, merged: dict[str, Data]) -> dict[str, Data]:
    """If a side removed a clock and made another, git may give the new one the old one's ticks."""
    made = {}
    for side, other in (meeting.sides, meeting.sides[::-1]):
        removed = [p for p in merged if p in other.tip.blobs and p not in side.tip.blobs]
        folders = {path.rpartition("/")[0] for path in removed}
        for path in side.files - other.files - meeting.base.blobs.keys() - merged.keys():
            if path.rpartition("/")[0] in folders and side.tip.data(path) is not ABSENT:
                made[path] = side.tip.data(path)
    return made
