"""Settling true conflicts for one side: the other side's commands in them are dropped."""

from collections.abc import Iterator, Sequence

from tablekeep.core.data import ABSENT, Data, lookup
from tablekeep.core.errors import Usage
from tablekeep.store import git
from tablekeep.store.campaign import Campaign
from tablekeep.store.journal import Line, read_lines
from tablekeep.store.merging.branches import Branches, Place
from tablekeep.store.merging.disputes import Dispute
from tablekeep.store.merging.places import places_of, put, value_at, way_of, within_limits
from tablekeep.store.merging.values import Clash, merge
from tablekeep.store.yaml.read import parse


class Side:
    """A campaign as a git revision has it."""

    def __init__(self, campaign: Campaign, revision: str) -> None:
        self.revision = revision
        self._campaign = campaign
        self._commit = git.commit_of(campaign.root, revision)

    def content(self, file: str) -> bytes | None:
        return git.show(self._campaign.root, self._commit, file)

    def value(self, place: Place) -> Data:
        raw = self.content(place.file)
        data = ABSENT if raw is None else self._campaign.read(parse(raw, place.file)).data
        return lookup(data, place.key)

    def lacks(self, lines: Sequence[Line]) -> list[Line]:
        texts = (self.content(path) or b"" for path in self._campaign.journal.paths())
        ids = {line.id for text in texts for line in read_lines(text)}
        return [line for line in lines if line.id not in ids]


def losers(
    campaign: Campaign, branches: Branches, clashes: Sequence[Dispute], side: Side
) -> list[Line]:
    """The other side's commands that clash, and those that stand or fall with them."""
    foreign = {line.id for line in side.lacks(branches.lines) if not line.reconciles}
    lost: dict[str, Line] = {}
    places = {clash.place for clash in clashes}
    while found := [
        touch.line
        for place in places
        for touch in branches.touches(place)
        if touch.line.id in foreign and touch.line.id not in lost
    ]:
        lost |= {line.id: line for line in found}
        # A card that one of them drew cannot have been discarded by a command that stands.
        places = {p for p in places_of(campaign, found) if _is_tangled(campaign, branches, p)}
    if clashes and not lost and not any(t.line.reconciles for c in clashes for t in c.touches):
        raise Usage(
            f"{side.revision} has the commands of both branches, so it is not one side.",
            "After a finished merge take HEAD^1 or HEAD^2; after a rebase, ORIG_HEAD or upstream.",
        )
    return [line for line in branches.lines if line.id in lost]


def take(
    campaign: Campaign, branches: Branches, place: Place, lost: Sequence[Line], side: Side
) -> None:
    """Stage `place` without what the `lost` commands did to it."""
    if not place.key:
        campaign.write(place.file, side.content(place.file))
    elif lookup(campaign.data(place.file), place.key[:-1]) is ABSENT:
        return
    elif _is_tangled(campaign, branches, place):
        put(campaign, place, side.value(place))
    else:
        value = value_at(campaign, place)
        for old, new in _changes_backwards(branches, place, lost):
            value = merge(way_of(campaign, place), new, value, old)
        value = side.value(place) if isinstance(value, Clash) else value
        put(campaign, place, within_limits(campaign, place, value))


def _is_tangled(campaign: Campaign, branches: Branches, place: Place) -> bool:
    """Whether one command's change to the value cannot be taken out from among the others'."""
    way = way_of(campaign, place)
    if way != "count":
        return way not in ("set", "fleeting")
    values = [value for t in branches.touches(place) for value in (t.before(), t.after())]
    return any(type(value) is not int for value in values if value is not ABSENT)


def _changes_backwards(
    branches: Branches, place: Place, lines: Sequence[Line]
) -> Iterator[tuple[Data, Data]]:
    ids = {line.id for line in lines}
    for touch in reversed(branches.touches(place)):
        if touch.line.id in ids:
            yield touch.before(), touch.after()
