"""Settling true conflicts for one side: the other side's commands in them are dropped."""

from collections.abc import Sequence

from tablekeep.core.data import ABSENT, Data, lookup
from tablekeep.core.errors import Usage
from tablekeep.store.campaign import Campaign
from tablekeep.store.git import repository
from tablekeep.store.journal.lines import Line
from tablekeep.store.journal.reading import line_ids
from tablekeep.store.merging.branches import Branches, Place, Touch
from tablekeep.store.merging.disputes import Dispute
from tablekeep.store.merging.places import places_of, put, way_of, within_limits
from tablekeep.store.merging.values import Clash, merge
from tablekeep.store.yaml.read import parse


class Side:
    """A campaign as a git revision has it."""

    def __init__(self, campaign: Campaign, revision: str) -> None:
        self.revision = revision
        self._campaign = campaign
        self._commit = repository.commit_of(campaign.root, revision)

    def content(self, file: str) -> bytes | None:
        return repository.show(self._campaign.root, self._commit, file)

    def value(self, place: Place) -> Data:
        raw = self.content(place.file)
        data = ABSENT if raw is None else self._campaign.read(parse(raw, place.file)).data
        return lookup(data, place.key)

    def lacks(self, lines: Sequence[Line]) -> list[Line]:
        texts = (self.content(path) or b"" for path in self._campaign.journal.sizes)
        ids = {id for text in texts for id in line_ids(text)}
        return [line for line in lines if line.id not in ids]


class Taking:
    """The other side's commands that lose the `clashes`, and the places to clear of them."""

    def __init__(
        self, campaign: Campaign, branches: Branches, side: Side, clashes: Sequence[Dispute]
    ) -> None:
        self._campaign = campaign
        self._branches = branches
        self._side = side
        self._standing = {line.id for line in side.lacks(branches.lines) if not line.reconciles}
        """The other side's commands that are not lost."""
        self.lost = self._lose({clash.place for clash in clashes})
        chosen_before = any(touch.line.reconciles for clash in clashes for touch in clash.touches)
        if clashes and not (self.lost or chosen_before):
            raise Usage(
                f"{side.revision} has the commands of both branches, so it is not one side.",
                "After a merge take HEAD^1 or HEAD^2; after a rebase, ORIG_HEAD or the upstream.",
            )
        changed = [*(clash.place for clash in clashes), *places_of(campaign, self.lost)]
        widened = set(map(self._widened, changed))
        self.places = sorted(place for place in widened if not place.is_within(widened))

    def take(self, place: Place, merged: Data) -> None:
        """Stage `place`, which would be `merged` if every command stood, without the lost ones."""
        campaign = self._campaign
        if not place.key:
            campaign.write(place.file, self._side.content(place.file))
        elif lookup(campaign.data(place.file), place.key[:-1]) is not ABSENT:
            value = self._less_the_lost(place, merged) if self._standing_touches(place) else Clash()
            value = self._side.value(place) if isinstance(value, Clash) else value
            put(campaign, place, value)

    def _lose(self, places: set[Place]) -> list[Line]:
        """Whatever touched the places, and so on: a card never drawn cannot be discarded."""
        lost: dict[str, Line] = {}
        while found := {t.line.id: t.line for p in places for t in self._standing_touches(p)}:
            lost |= found
            self._standing -= found.keys()
            places = set(filter(self._is_tangled, places_of(self._campaign, found.values())))
        return [line for line in self._branches.lines if line.id in lost]

    def _is_tangled(self, place: Place) -> bool:
        """Whether one command's change to the value cannot be taken out from among the others'."""
        way = way_of(self._campaign, place)
        if way != "count":
            return way not in ("set", "fleeting")
        values = [
            v for touch in self._branches.touches(place) for v in (touch.before(), touch.after())
        ]
        return any(type(value) is not int for value in values if value is not ABSENT)

    def _widened(self, place: Place) -> Place:
        """As much around `place` as can simply be the chosen side's, short of the whole file."""
        around = (Place(place.file, place.key[:depth]) for depth in range(1, len(place.key)))
        return next((wider for wider in around if not self._standing_touches(wider)), place)

    def _less_the_lost(self, place: Place, value: Data) -> Data | Clash:
        lost = {line.id for line in self.lost}
        way = way_of(self._campaign, place)
        for touch in reversed(self._branches.touches(place)):
            if touch.line.id in lost:
                value = merge(way, touch.after(value), value, touch.before(value))
        return within_limits(self._campaign, place, value)

    def _standing_touches(self, place: Place) -> list[Touch]:
        return [t for t in self._branches.touches(place) if t.line.id in self._standing]
