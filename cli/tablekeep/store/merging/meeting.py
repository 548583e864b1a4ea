"""Two branches that meet: what each file comes to when the changes of both count."""

from collections.abc import Hashable, Iterator
from functools import cached_property, partial
from itertools import product

from tablekeep.core.data import ABSENT, Data, lookup, replaced
from tablekeep.store.journal.lines import JournalLine
from tablekeep.store.merging.changes import (
    Place,
    as_number,
    changes_of,
    conflict_places,
    identity,
    is_number,
    made_by,
)
from tablekeep.store.merging.counters import merge_counter
from tablekeep.store.merging.kinds import empty_file, rules_of, within_limit
from tablekeep.store.merging.renames import renames
from tablekeep.store.merging.sides import Side
from tablekeep.store.merging.values import Conflict, Key, merge
from tablekeep.store.merging.versions import UNREADABLE, Version


class Meeting:
    def __init__(self, base: Version, ours: Side, theirs: Side) -> None:
        self.base = base
        self.sides = ours, theirs
        self.versions = base, ours.tip, theirs.tip
        self.excess: dict[Place, int] = {}
        """How much of each sum did not fit within its limit."""
        self._campaign = base.reader.campaign
        both = ours.changes.keys() & theirs.changes.keys()
        undone = set(map(identity, theirs.whole.added))
        ours.shared = theirs.shared = both - (undone & ours.never_held)
        self._names = renames(base, ours, theirs)
        self._dropped: dict[tuple[Side, str], Data] = {}

    def names(self, path: str) -> list[str]:
        """Each name that a file has had, if `path` is the one that it ends with."""
        return self._names.get(path, [path])

    def name_in(self, version: Version, path: str) -> str:
        return next((name for name in self.names(path) if name in version.blobs), path)

    def texts(self, path: str) -> list[bytes | None]:
        """The bytes of a file at the fork, in our branch and in theirs."""
        return [version.raw(self.name_in(version, path)) for version in self.versions]

    def merged(self) -> dict[str, Data]:
        """Each file that git alone may have got wrong. A value may be a `Conflict`."""
        ours, theirs = self.sides
        paths = (
            (ours.files & theirs.files) | {path for _, path in self._dropped} | self._names.keys()
        )
        paths |= {path for version in (ours.tip, theirs.tip) for path in version.owed}
        gone = {name for path, names in self._names.items() for name in names if name != path}
        return dict.fromkeys(gone, ABSENT) | {
            path: self._file(path) for path in sorted(paths - gone)
        }

    def decided_for(self, winner: Side) -> dict[str, Data]:
        """The same without the other side's commands in conflict, and those that built on them."""
        loser = next(side for side in self.sides if side is not winner)
        places = conflict_places(self.merged())
        while lost := loser.commands_at([p for place in places for p in self._aliases(place)]):
            loser.dropped |= {line.id for line in lost}
            places = [place for line in reversed(lost) for place in self._take_out(loser, line)]
        merged = self.merged()
        for path, key in conflict_places(merged):
            merged[path] = replaced(merged[path], key, lookup(self._data(winner, path), key))
        return merged

    def _take_out(self, side: Side, line: JournalLine) -> Iterator[Place]:
        """Yields the values from which one command's change cannot be taken out by itself."""
        for (path, key), value in changes_of(line):
            path = next((last for last, names in self._names.items() if path in names), path)
            data, rules = self._data(side, path), rules_of(self._campaign, path)
            now, way = lookup(data, key), rules.way(key)
            without: Data
            if way == "count" and is_number(value.old, value.new, now):
                without = as_number(now) - as_number(value.new) + as_number(value.old)
            elif way == "set" and isinstance(now, list):
                without = merge(way, value.new, now, value.old)
            else:
                key = rules.unit(key)
                without = lookup(self._start(path), key)
                yield from () if way == "fleeting" else [Place(path, key)]
            if isinstance(data, dict) or not key:
                self._dropped[side, path] = replaced(data, key, without)

    def _data(self, side: Side, path: str) -> Data:
        return self._dropped.get((side, path), self.read(path, side.tip))

    def read(self, path: str, version: Version) -> Data:
        return version.data(self.name_in(version, path))

    def _aliases(self, place: Place) -> list[Place]:
        return [Place(name, place.key) for name in self.names(place.file)]

    def _start(self, path: str) -> Data:
        """The file at the fork, with the changes that both sides hold, other than to counters."""
        data, rules = self.read(path, self.base), rules_of(self._campaign, path)
        ours = self.sides[0]
        for change, (sign, line) in ours.changes.items():
            for (file, key), value in changes_of(line) if change in ours.shared else ():
                is_counted = rules.way(key) == "count" and is_number(value.old, value.new)
                if (
                    file in self.names(path)
                    and not is_counted
                    and (isinstance(data, dict) or not key)
                ):
                    old, new = (value.old, value.new)[::sign]
                    shifted = merge(rules.way(key), old, lookup(data, key), new)
                    data = replaced(data, key, new if isinstance(shifted, Conflict) else shifted)
        return data

    def _file(self, path: str) -> Data:
        ours, theirs = (self._data(side, path) for side in self.sides)
        base = self._start(path)
        if UNREADABLE in (base, ours, theirs):
            return self._conflict(Place(path, ()), Conflict("unreadable"))
        if base is ABSENT and ABSENT not in (ours, theirs):
            base = empty_file(self._campaign, path)
        sums: list[Key] = []
        data = self._value(Place(path, ()), base, ours, theirs, sums)
        for key in sums:
            total = lookup(data, key)
            fitting = within_limit(self._campaign, path, data, key, ours)
            data, self.excess[Place(path, key)] = replaced(data, key, fitting), total - fitting
        return data

    def _value(self, place: Place, base: Data, ours: Data, theirs: Data, sums: list[Key]) -> Data:
        path, key = place
        way = rules_of(self._campaign, path).way(key)
        if way == "count" and is_number(base, ours, theirs):
            total = self._counter(place, base, ours, theirs)
            sums += [key] * (type(total) is int and total not in (ours, theirs))
            return total
        is_whole = way == "fleeting" or (way == "once" and all(self._commands(place)))
        is_whole |= base is not ABSENT and place in self._removed
        if isinstance(ours, dict) and isinstance(theirs, dict) and not is_whole:
            base = self._as_made(place, ours, theirs) if base is ABSENT else base
            if isinstance(base, dict):
                inner = {}
                for k in ours | theirs | base:
                    old, one, other = (each.get(k, ABSENT) for each in (base, ours, theirs))
                    inner[k] = self._value(Place(path, (*key, k)), old, one, other, sums)
                return {k: value for k, value in inner.items() if value is not ABSENT}
        if way == "fleeting":
            times = [lines[-1].time if lines else "" for lines in self._commands(place)]
            ours, theirs = (theirs, ours) if times[0] > times[1] else (ours, theirs)
        return self._conflict(place, merge(way, base, ours, theirs))

    def _counter(self, place: Place, base: Data, ours: Data, theirs: Data) -> Data:
        if base == ours == theirs and not (self.sides[0].shared or self._has_reverts):
            return base
        read = partial(self.read, place.file)
        total = merge_counter((base, ours, theirs), self.sides, self._aliases(place), read)
        is_decided = any(side.dropped for side in self.sides)
        is_gone = ours is theirs is ABSENT
        if base not in (ours, theirs) and not (is_decided or is_gone):
            number = total.total if isinstance(total, Conflict) else total
            one, other = ({step for step, p in each if p == place} for each in self._steps)
            if one & other:
                total = Conflict("step", total=number)
            elif one and other and (number or 0) < 0 <= min(as_number(ours), as_number(theirs)):
                total = Conflict("spent")
        if type(total) is int and total <= 0 and ABSENT in (ours, theirs):
            return ABSENT
        return self._conflict(place, total)

    def _as_made(self, place: Place, ours: Data, theirs: Data) -> Data:
        """The start of a mapping that both sides made: a thing is one thing only if made alike."""
        one, other = (made_by(side.whole.added, place) for side in self.sides)
        is_thing = "name" in ours or (not place.key and self._campaign.schema_of(place.file))
        if not is_thing:
            return {}
        return one if one == other else ABSENT

    def _commands(self, place: Place) -> list[list[JournalLine]]:
        return [side.commands_at(self._aliases(place)) for side in self.sides]

    def _conflict(self, place: Place, value: Data) -> Data:
        """`value`, with the commands behind it if it is a new conflict."""
        if isinstance(value, Conflict) and not value.lines:
            return value._replace(lines=tuple(map(tuple, self._commands(place))))
        return value

    @cached_property
    def _has_reverts(self) -> bool:
        return any(step.removed for side in self.sides for step in side.revisions)

    @cached_property
    def _removed(self) -> set[Place]:
        """The things that a command removed. What has taken the id since is another thing."""
        changed = (each for side in self.sides for n in side.commands for each in changes_of(n))
        return {p for p, v in changed if v.new is ABSENT and lookup(v.old, ("name",)) is not ABSENT}

    @cached_property
    def _steps(self) -> list[set[tuple[Hashable, Place]]]:
        """For each side, the steps that it took, each with every counter that it changed.

        A step is a change to something that is not a counter, such as a session's end or a new
        ability, or an event's `once`.
        """
        return [{s for line in side.commands for s in self._steps_of(line)} for side in self.sides]

    def _steps_of(self, line: JournalLine) -> Iterator[tuple[Hashable, Place]]:
        counters = []
        steps: list[Hashable] = [str(event["once"]) for event in line.events if event.get("once")]
        for place, value in changes_of(line):
            way = rules_of(self._campaign, place.file).way(place.key)
            if way == "count" and is_number(value.old, value.new):
                counters.append(place)
            elif isinstance(value.old, list) and isinstance(value.new, list):
                steps += [(place, repr(item)) for item in value.new if item not in value.old]
            elif way != "fleeting" and (value.new != {} or value.old is not ABSENT):
                steps.append((place, repr(value.new)))
        return product(steps, counters)
