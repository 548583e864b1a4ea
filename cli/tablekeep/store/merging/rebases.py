"""Checking a finished rebase against a merge of the same branches.

Commit by commit, git drops an edit by hand where the upstream made an equal change, and may apply
again what the upstream had already. Neither leaves a trace, except in this clone's reflog.
"""

import re
from functools import partial

from tablekeep.core.data import changes, lookup, replaced
from tablekeep.store.git.checkout import Checkout
from tablekeep.store.merging.changes import Place, amount
from tablekeep.store.merging.history import History
from tablekeep.store.merging.meeting import Meeting
from tablekeep.store.merging.values import Conflict
from tablekeep.store.merging.versions import Version

_LAST_REBASE = re.compile(
    r"^(\w+) (\w+) .*\t.*\(finish\): \S+ onto (\w+)(?:\n.*\tcommit.*)*\Z", re.MULTILINE
)


def check_rebase(history: History, checkout: Checkout, work: Version) -> None:
    """Add to what `work` is owed, if a rebase is the last thing that happened to its branch."""
    if not (found := _LAST_REBASE.search(checkout.branch_log())):
        return
    old, end, onto = found.groups()
    since = work.lines_beyond(history.stored(end))[-1:]
    if any(history.follows(line.commit or end, end) for line in since) or not history.parents(old):
        return  # a command has accepted it
    rebased, ours, theirs = map(history.version, (end, onto, old))
    during = rebased.lines_beyond(ours, theirs)
    if not all(line.reconciles for line in [*during, *theirs.lines_beyond(rebased)]):
        return  # commits were added or left out on purpose
    chosen = {e.get("file") for line in during for e in line.events if e.get("how") == "kept"}
    meeting = history.meeting(history.fork(ours, theirs), ours, theirs)
    side = meeting.sides[1]
    shared = [line for change, (_, line) in side.changes.items() if change in side.shared]
    for path, merged in meeting.merged().items():
        for key, now, right in changes(rebased.data(path), merged):
            total = right.total if isinstance(right, Conflict) else right
            is_untouched = path not in chosen and lookup(work.data(path), key) == now
            is_altered = isinstance(right, Conflict) and right.cause == "shared"
            if type(now) is type(total) is int and (now != total or is_altered) and is_untouched:
                places = [Place(name, tuple(map(str, key))) for name in meeting.names(path)]
                twice = sum(amount(shared, place) for place in places)
                is_known = is_altered or total - now in (-twice, *_absorbed(meeting, path, places))
                # If the file is right by chance, only an answer would leave a line to say so.
                is_known &= right != lookup(work.stored(path), key)
                value = right if is_known else Conflict("unknown", total=total)
                work.owed[path] = replaced(work.data(path), key, value)


def _absorbed(meeting: Meeting, path: str, places: list[Place]) -> list[int]:
    """The edits by hand that gave a counter the upstream's value, and so seemed to git done."""
    upstream, rebased = meeting.sides
    read, key = partial(meeting.read, path), places[0].key
    return [
        edit
        for step, net, edit in rebased.by_hand(places, read)
        if net == edit and lookup(read(step.after), key) == lookup(read(upstream.tip), key)
    ]
