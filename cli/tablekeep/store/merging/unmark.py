"""Settling git's conflict markers key by key."""

from collections.abc import Collection
from contextlib import suppress

from tablekeep.core.data import ABSENT, Data, changes, dotted, lookup, replaced
from tablekeep.core.errors import Invalid, Problem
from tablekeep.store import git
from tablekeep.store.campaign import Campaign
from tablekeep.store.merging.branches import PARTLY, Branches, Place
from tablekeep.store.merging.markers import comments, sides
from tablekeep.store.yaml.edit import edit
from tablekeep.store.yaml.read import parse

_UNKNOWN = object()


def unmark(
    campaign: Campaign, file: str, branches: Branches, disputed: Collection[Place]
) -> list[Problem]:
    """Stage the file with each side's own changes, or say which keys only a person can settle.

    Values that are `disputed` in the journal are left as they fall, for `reconcile` to set.
    """
    raw = campaign.files.read(file) or b""
    line = raw[: raw.find(b"<<<<<<<")].count(b"\n") + 1
    base = git.show(campaign.root, ":1", file)
    both = sides(raw, file, base)
    try:
        ours, theirs = (campaign.read(parse(side, file)) for side in (both.ours, both.theirs))
    except Invalid:
        return [Problem(file, line, "these conflict markers cut through a value; mend it by hand")]
    forked = start = _UNKNOWN
    with suppress(Invalid):
        forked = campaign.read(parse(base, file)).data if base else _UNKNOWN
    with suppress(Invalid):
        start = campaign.read(parse(both.blend, file))
    result, problems = ours.data, []
    for path, mine, yours in changes(ours.data, theirs.data):
        place = Place(file, tuple(map(str, path)))
        value = _chosen(branches, place, forked, mine, yours, disputed=place in disputed)
        if value is _UNKNOWN:
            both_say = " or ".join("nothing" if v is ABSENT else str(v)[:60] for v in (mine, yours))
            problems.append(Problem(file, line, f"{dotted(path)} is {both_say}; choose by hand"))
        else:
            result = replaced(result, path, value)
    page = start if isinstance(start, type(ours)) else ours
    document = edit(page.document, page.data, result)
    for comment in sorted(both.comments - comments(document.text)):
        problems.append(Problem(file, line, f"the comment `{comment}` has no place; mend by hand"))
    if not problems:
        campaign.write(file, document.raw)
    return problems


def _chosen(
    branches: Branches, place: Place, forked: Data, mine: Data, yours: Data, *, disputed: bool
) -> Data:
    touches = [touch for touch in branches.touches(place) if touch.new is not PARTLY]
    journalled = [value for touch in touches for value in (touch.old, touch.new)]
    by_commands = mine in journalled and yours in journalled
    if disputed:
        # An edit by hand on one side is not in the journal, so no sum would include it.
        return mine if by_commands else _UNKNOWN
    if forked is not _UNKNOWN:
        base = lookup(forked, place.key)
    elif shared := [touch for touch in touches if branches.is_shared(touch.line)]:
        base = shared[-1].new
    else:
        base = touches[0].old if touches else _UNKNOWN
    if base in (mine, yours):
        return yours if mine == base else mine
    # A rebase can bring one command's change twice; the journal has it once.
    return touches[-1].new if by_commands else _UNKNOWN
