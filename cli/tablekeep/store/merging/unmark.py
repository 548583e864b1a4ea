"""Settling git's conflict markers key by key."""

from collections.abc import Collection
from contextlib import suppress
from functools import cache, cached_property, partial

from tablekeep.core.data import ABSENT, Data, changes, dotted, lookup, replaced
from tablekeep.core.errors import Invalid, Problem
from tablekeep.store.campaign import Campaign
from tablekeep.store.git import repository
from tablekeep.store.merging.branches import Branches, Place
from tablekeep.store.merging.markers import comments, has_markers, sides, without_repeats
from tablekeep.store.merging.outcomes import outcome
from tablekeep.store.merging.places import rules_of
from tablekeep.store.merging.taking import Side
from tablekeep.store.merging.values import Clash, Way, merge
from tablekeep.store.schema.loading import LoadedFile
from tablekeep.store.yaml.edit import edit
from tablekeep.store.yaml.read import parse

BASE, OURS, THEIRS = ":1", ":2", ":3"  # where git keeps them until the file is added


class Unmarker:
    """What cannot be worked out goes as `side` has it or, without one, to a person."""

    def __init__(self, campaign: Campaign, branches: Branches, side: Side | None) -> None:
        self._campaign = campaign
        self._branches = branches
        self._side = side
        self._show = cache(partial(repository.show, campaign.root))

    def is_needed(self, file: str, disputed: Collection[Place]) -> bool:
        raw = self._campaign.files.read(file) or b""
        return has_markers(raw) or without_repeats(raw, _keys(file, disputed)) != raw

    def clear(self, file: str, disputed: Collection[Place]) -> list[Problem]:
        """Stage the file with each side's own changes, or say what stands in the way.

        A value that is `disputed` in the journal gets either side's, for `reconcile` to set.
        """
        raw = self._campaign.files.read(file) or b""
        both = sides(raw, file, self._show(BASE, file))
        ours, theirs, blend = (
            self._read(without_repeats(side, _keys(file, disputed)), file)
            for side in (both.ours, both.theirs, both.blend)
        )
        if ours and theirs:
            data, faults = self._merged(ours, theirs, self._staged(file, BASE), disputed)
            page = blend or ours
            document = edit(page.document, page.data, data)
            lost = () if self._side else sorted(both.comments - comments(document.text))
            faults += [f"the comment `{comment}` has no place; mend by hand" for comment in lost]
            self._campaign.write(file, document.raw)
        elif self._side:
            self._campaign.write(file, self._side.content(file))
            faults = []
        else:
            faults = ["these conflict markers cut through a value; mend it by hand"]
        line = raw[: raw.find(b"<<<<<<<")].count(b"\n") + 1
        return [Problem(file, line, fault) for fault in faults]

    def _read(self, raw: bytes | None, file: str) -> LoadedFile | None:
        with suppress(Invalid):
            return self._campaign.read(parse(raw, file)) if raw else None
        return None

    def _merged(
        self,
        ours: LoadedFile,
        theirs: LoadedFile,
        base: LoadedFile | None,
        disputed: Collection[Place],
    ) -> tuple[Data, list[str]]:
        file = ours.document.file
        rules = rules_of(self._campaign, file)
        data, faults = ours.data, []
        paths = (tuple(map(str, change.path)) for change in changes(ours.data, theirs.data))
        for key in dict.fromkeys(map(rules.unit, paths)):
            place, way = Place(file, key), rules.way(key)
            mine, yours = lookup(ours.data, key), lookup(theirs.data, key)
            if place.is_within(disputed):
                value = mine
            elif place in disputed:
                # An edit by hand on one side is not in the journal, so its outcome would lose it.
                is_known = way in ("once", "fleeting") or self._are_journalled(place, mine, yours)
                value = mine if is_known else Clash()
            else:
                value = self._undisputed(place, way, base, mine, yours)
            if isinstance(value, Clash) and self._side:
                value = self._side.value(place)
            if isinstance(value, Clash):
                faults.append(f"{dotted(key)} is {_shown(mine)} or {_shown(yours)}; choose by hand")
            else:
                data = replaced(data, key, value)
        return data, faults

    def _undisputed(
        self, place: Place, way: Way, base: LoadedFile | None, mine: Data, yours: Data
    ) -> Data | Clash:
        touches = self._branches.touches(place)
        forked = lookup(base.data, place.key) if base else self._forked(place, way, mine)
        if forked in (mine, yours) or (base and self._is_picking):
            return merge(way, forked, mine, yours)
        if self._are_journalled(place, mine, yours):
            # A rebase can bring one command's change twice; the journal has it once.
            return outcome(self._branches, touches, way)
        # Two numbers written by hand may each be meant as it stands.
        return merge("level" if way == "count" else way, forked, mine, yours)

    def _forked(self, place: Place, way: Way, rest: Data) -> Data | Clash:
        """The value where the branches parted, for when git no longer knows it."""
        touches = self._branches.touches(place)
        unshared = {line.id for line in self._branches.unshared()}
        if first := next((touch for touch in touches if touch.line.id in unshared), None):
            return first.before(rest)
        return outcome(self._branches, touches, way) if touches else Clash()

    def _are_journalled(self, place: Place, *values: Data) -> bool:
        """Whether commands gave the place its value on both sides.

        Git's own two sides are the better witnesses: outside the markers the file is merged.
        """
        touches = self._branches.touches(place)
        if all(pages := [self._staged(place.file, stage) for stage in (OURS, THEIRS)]):
            values = tuple(lookup(page.data, place.key) for page in pages if page)
        return all(any(v in (t.before(v), t.after(v)) for t in touches) for v in values)

    def _staged(self, file: str, stage: str) -> LoadedFile | None:
        return self._read(self._show(stage, file), file)

    @cached_property
    def _is_picking(self) -> bool:
        """In a revert or a cherry-pick, git's base says what is meant and the journal does not."""
        heads = ("REVERT_HEAD", "CHERRY_PICK_HEAD")
        return any(
            repository.ask(self._campaign.root, "rev-parse", "--verify", head) for head in heads
        )


def _keys(file: str, places: Collection[Place]) -> set[str]:
    return {place.key[0] for place in places if place.file == file and len(place.key) == 1}


def _shown(value: Data) -> str:
    return "nothing" if value is ABSENT else str(value)[:60]
