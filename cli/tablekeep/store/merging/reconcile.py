"""Giving the files what they are owed after a merge, in one line of the journal."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal, TypeAlias

from tablekeep.core.data import ABSENT, Data, changes, dotted, lookup, or_none, replaced
from tablekeep.core.errors import Invalid, Problem, Unreconciled
from tablekeep.store.campaign import Campaign
from tablekeep.store.check import check_campaign
from tablekeep.store.events import Dropped, Reconciled
from tablekeep.store.git import repository
from tablekeep.store.journal.lines import Edit, ValueChange
from tablekeep.store.merging.changes import Place, as_number, touches
from tablekeep.store.merging.explain import conflicts
from tablekeep.store.merging.kinds import within_limit
from tablekeep.store.merging.markers import comments, readings, with_both_comments
from tablekeep.store.merging.pending import Pending, pending
from tablekeep.store.merging.values import Key, conflicts_in
from tablekeep.store.packs.finding import is_in_a_pack
from tablekeep.store.schema.loading import LoadedFile, apply_schema
from tablekeep.store.yaml.edit import edit
from tablekeep.store.yaml.read import parse

Choice: TypeAlias = Literal["keep", "add"] | None
"""How a person wants conflicts to end: as the files have them, or with both changes counted."""


def reconcile(campaign: Campaign, choice: Choice, take: str | None) -> list[Reconciled | Dropped]:
    """Stage it. Conflicts stop it, unless there is a `choice`, or a commit whose side to `take`."""
    events: list[Reconciled | Dropped] = []
    mended: dict[str, _Mending] = {}
    for packs_only in (False,) if _can_read_packs(campaign) else (True, False):
        found = pending(campaign, take, packs_only=packs_only)
        owed = {path: data for path, data in found.owed.items() if path not in mended}
        if not (choice or take) and (problems := conflicts(campaign, owed)):
            raise _stuck(problems, found)
        events += [Dropped(line=line.id, command=line.command) for line in found.dropped]
        for path in sorted(owed):
            mending = mended[path] = _Mending(campaign, path, found)
            mending.end_conflicts(choice, take)
            events += mending.stage(is_decided=bool(take))
        if not _can_read_packs(campaign):
            break
    if problems := check_campaign(campaign):
        raise _stuck(problems, found) if mended else Invalid.of(problems)
    campaign.edits = [mending.edit() for mending in mended.values()]
    return events


def _can_read_packs(campaign: Campaign) -> bool:
    with suppress(Invalid):
        return bool(campaign.content)
    return False


class _Mending:
    """One file, on its way to what it is owed."""

    def __init__(self, campaign: Campaign, path: str, found: Pending) -> None:
        self._campaign, self._path, self._found = campaign, path, found
        raw = campaign.files.read(path)
        current = _loaded(campaign, raw, path)
        self._has_markers = raw is not None and current is None
        texts = readings(raw or b"", path) if self._has_markers else []
        views = [current, *(_loaded(campaign, text, path) for text in texts)]
        self._seen = [view.data for view in views if view] or [ABSENT]
        """What it holds, or its two readings if it has conflict markers."""
        self._data = found.owed[path]
        self._chosen = {place.key for place in found.decided if place.file == path}
        self._excess = {
            place.key: over for place, over in found.excess.items() if place.file == path
        }

    def end_conflicts(self, choice: Choice, take: str | None) -> None:
        campaign, path = self._campaign, self._path
        for key, conflict in conflicts_in(self._data):
            if take:  # it belongs to no one merge, so it ends as that commit has it
                taken = _loaded(campaign, repository.show(campaign.root, take, path), path)
                self._choose(key, lookup(taken.data, key) if taken else ABSENT)
            elif choice == "add" and conflict.total is not None:
                summed = replaced(self._data, key, conflict.total)
                fitting = within_limit(campaign, path, summed, key, self._seen[0])
                self._data = replaced(summed, key, fitting)
                self._excess[key] = conflict.total - fitting
            elif choice == "keep" and self._is_plain(key):
                self._choose(key, lookup(self._seen[0], key))
            else:
                raise _stuck(conflicts(campaign, {path: self._data}), self._found)
        # A command in conflict stands or falls as a whole.
        for key in self._differing() if choice == "keep" else ():
            if self._is_plain(key) and _is_in_conflict(Place(path, key), self._found):
                self._choose(key, lookup(self._seen[0], key))

    def stage(self, *, is_decided: bool) -> Iterator[Reconciled]:
        campaign, path = self._campaign, self._path
        if self._has_markers or self._data != self._seen[0]:
            texts = self._found.texts.get(path, [None] * 3)
            campaign.write(path, _text(campaign, path, self._data, texts, is_decided=is_decided))
        if self._has_markers:
            yield Reconciled(file=path, how="markers")
        for value in self.edit().values:
            yield Reconciled(
                file=path,
                how="kept" if is_decided or value.key in self._chosen else "added",
                key=dotted(value.key),
                old=or_none(value.old),
                new=or_none(value.new),
                overflow=as_number(value.excess),
            )

    def edit(self) -> Edit:
        """For the journal: every value that was in question, changed or not, and no other."""
        files, path = self._campaign.files, self._path
        values = (
            ValueChange(
                key=key,
                old=lookup(self._seen[0], key),
                new=lookup(self._data, key),
                excess=self._excess.get(key) or ABSENT,
            )
            for key in sorted(self._differing() | self._chosen | self._excess.keys())
        )
        return Edit.of(path, files.found.get(path), files.read(path), ()).replace(
            values=tuple(values)
        )

    def _choose(self, key: Key, value: Data) -> None:
        self._data = replaced(self._data, key, value)
        self._chosen.add(key)
        self._excess.pop(key, None)

    def _is_plain(self, key: Key) -> bool:
        """Whether the file has just one value there."""
        is_same = lookup(self._seen[0], key) == lookup(self._seen[-1], key)
        return is_same and not (self._has_markers and not key)

    def _differing(self) -> set[Key]:
        found = (change for each in self._seen for change in changes(each, self._data))
        return {tuple(map(str, change.path)) for change in found}


def _is_in_conflict(place: Place, found: Pending) -> bool:
    sides = (
        lines for data in found.owed.values() for _, c in conflicts_in(data) for lines in c.lines
    )
    return any(touches(line, place) for lines in sides for line in lines)


def _text(
    campaign: Campaign, path: str, data: Data, texts: Sequence[bytes | None], *, is_decided: bool
) -> bytes | None:
    """The bytes for `data`, as near as can be to the file's, with the comments of both branches."""
    if data is ABSENT:
        return None
    raw = campaign.files.read(path)
    old, *sides = (comments(text, path) for text in texts)
    wanted = comments(raw, path) | (set().union(*sides) if b"\0" in (raw or b"") else set())
    starts = [raw and with_both_comments(raw, path, old), *readings(raw or b"", path), *texts[1:]]
    if raw and len(starts) == 3 and not _loaded(campaign, raw, path) and b"<<<" not in raw:
        campaign.load(path)  # the fault is not git's, so it is for a person to mend
    readable = [loaded for start in starts if (loaded := _loaded(campaign, start, path))]
    exact = [
        one for one in readable if one.data == data and comments(one.document.raw, path) >= wanted
    ]
    for start in [*exact, *readable]:
        text = edit(start.document, start.data, data).raw
        if is_decided or not (lost := wanted - old - comments(text, path)):
            return text
    why = f"the comment `{min(lost)}` has no place" if readable else "no version can be read"
    raise _stuck([Problem(path, 1, f"{why}; mend the file by hand")])


def _loaded(campaign: Campaign, raw: bytes | None, path: str) -> LoadedFile | None:
    with suppress(Invalid):
        if raw is not None:
            document = parse(raw, path)
            is_pack = is_in_a_pack(path)
            return apply_schema(document, None, None) if is_pack else campaign.read(document)
    return None


def _stuck(problems: Sequence[Problem], found: Pending | None = None) -> Unreconciled:
    totals = [
        c.total for data in (found.owed.values() if found else ()) for _, c in conflicts_in(data)
    ]
    add = "count both with `--add`, " if totals and None not in totals else ""
    return Unreconciled(
        "Only a person can settle this, so nothing was changed.",
        "Take one branch's side with `tablekeep reconcile --take REV`, such as HEAD or MERGE_HEAD, "
        f"{add}or mend the files by hand and run `tablekeep reconcile --keep`.",
        problems,
    )
