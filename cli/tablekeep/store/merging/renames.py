"""Recognising a thing whose file was renamed.

Git goes by likeness, and any two clocks are alike. Here it is the thing's `name` that counts.
"""

from tablekeep.core.data import ABSENT, lookup
from tablekeep.store.merging.changes import changes_of
from tablekeep.store.merging.sides import Side
from tablekeep.store.merging.versions import Version


def renames(base: Version, ours: Side, theirs: Side) -> dict[str, list[str]]:
    """For each renamed file, by the path that it ends with, every path that it has had."""
    steps = [step for side in (ours, theirs) for step in (side.whole, *side.revisions)]
    versions = dict.fromkeys(version for step in steps for version in (step.before, step.after))
    paths = ours.files | theirs.files
    if not any(_has_lost_a_file(side, paths) for side in (ours, theirs)):
        return {}
    removed_by_command = {
        place.file
        for side in (ours, theirs)
        for line in side.commands
        for place, value in changes_of(line)
        if value.new is ABSENT and not place.key
    }
    by_name: dict[tuple[str, str], set[str]] = {}
    for path in paths - removed_by_command:
        for name in {repr(lookup(version.stored(path), ("name",))) for version in versions}:
            by_name.setdefault((path.rpartition("/")[0], name), set()).add(path)
    found = {}
    for (_, name), names in by_name.items():
        held = [names & version.blobs.keys() for version in (base, ours.tip, theirs.tip)]
        latest = (held[1] | held[2]) - held[0] or held[0]
        if name != repr(ABSENT) and len(names) > 1 and len(latest) == 1 == max(map(len, held)):
            found[latest.pop()] = sorted(names)
    return found


def _has_lost_a_file(side: Side, paths: set[str]) -> bool:
    """A commit may know a file by a name that the fork and the tip have both left behind."""
    return any(
        path not in step.after.blobs or path not in side.tip.blobs
        for step in (side.whole, *side.revisions)
        for path in paths & step.before.blobs.keys()
    )
