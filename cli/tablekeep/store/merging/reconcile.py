"""Giving the files what they are owed after a merge, in one line of the journal."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal, TypeAlias

from tablekeep.core.data import ABSENT, Data, changes, dotted, lookup, replaced
from tablekeep.core.errors import Invalid, Problem, Unreconciled
from tablekeep.store.campaign import Campaign
from tablekeep.store.check import check_campaign
from tablekeep.store.events import Dropped, Reconciled
from tablekeep.store.journal.lines import Edit, ValueChange
from tablekeep.store.merging.changes import Place, touches
from tablekeep.store.merging.explain import conflicts
from tablekeep.store.merging.kinds import within_limit
from tablekeep.store.merging.markers import comments, readings, with_both_comments
from tablekeep.store.merging.pending import Pending, pending
from tablekeep.store.merging.values import Key, conflicts_in
from tablekeep.store.schema.loading import LoadedFile
from tablekeep.store.yaml.edit import edit
from tablekeep.store.yaml.read import parse

Choice: TypeAlias = Literal["keep", "add"] | None
"""How a person wants conflicts to end: as the files have them, or with both changes counted."""


def reconcile(campaign: Campaign, choice: Choice, take: str | None) -> list[Reconciled | Dropped]:
    """Stage it. Conflicts stop it, unless there is a `choice`, or a commit whose side to `take`."""
    events: list[Reconciled | Dropped] = []
    values: dict[str, list[ValueChange]] = {}
    for packs_only in (False,) if _can_read_packs(campaign) else (True, False):
        found = pending(campaign, take, packs_only=packs_only)
        found = found._replace(owed={p: d for p, d in found.owed.items() if p not in values})
        if choice is None and (problems := conflicts(campaign, found.owed)):
            raise _stuck(problems, found)
        events += [Dropped(line=line.id, command=line.command) for line in found.dropped]
        for path in sorted(found.owed):
            values[path] = []
            events += _mend(campaign, path, found, choice, values[path], decided=bool(take))
        if not _can_read_packs(campaign):
            break
    if problems := check_campaign(campaign):
        raise _stuck(problems, found) if values else Invalid.of(problems)
    # The line names every value that was in question, changed or not, and no other.
    campaign.edits = [
        Edit.of(path, campaign.files.found.get(path), campaign.files.read(path), ()).replace(
            values=tuple(listed)
        )
        for path, listed in values.items()
    ]
    return events


def _can_read_packs(campaign: Campaign) -> bool:
    with suppress(Invalid):
        return bool(campaign.content)
    return False


def _mend(
    campaign: Campaign,
    path: str,
    found: Pending,
    choice: Choice,
    values: list[ValueChange],
    *,
    decided: bool,
) -> Iterator[Reconciled]:
    """Stage one file, and add to `values` what it changes."""
    raw, texts = campaign.files.read(path), found.texts.get(path, [None] * 3)
    current = _loaded(campaign, raw, path)
    views = (
        [current] if current else [_loaded(campaign, r, path) for r in readings(raw or b"", path)]
    )
    has_markers = raw is not None and current is None
    seen = [view.data for view in views if view] or [ABSENT]
    data, kept, excess = found.owed[path], set[Key](), dict(found.excess)
    for key, conflict in conflicts_in(data):
        if choice == "add" and conflict.total is not None:
            data = replaced(data, key, conflict.total)
            value = within_limit(campaign, path, data, key, seen[0])
            excess[Place(path, key)] = conflict.total - value
        elif (
            choice == "keep"
            and (value := lookup(seen[0], key)) == lookup(seen[-1], key)
            and (key or not has_markers)
        ):
            kept.add(key)
        else:
            raise _stuck(conflicts(campaign, {path: data}), found)
        data = replaced(data, key, value)
    if choice == "keep":  # a command in conflict stands or falls as a whole
        for key in _keys(seen, data):
            value = lookup(seen[0], key)
            if value == lookup(seen[-1], key) and _is_in_conflict(Place(path, key), found):
                data = replaced(data, key, value)
                kept.add(key)
    if has_markers or data != seen[0]:
        campaign.write(path, _text(campaign, path, data, texts, decided=decided))
    if has_markers:
        yield Reconciled(file=path, how="markers")
    differing = _keys(seen, data)
    differing |= {place.key for place, over in excess.items() if place.file == path and over}
    for key in sorted(differing | kept):
        old, new, over = lookup(seen[0], key), lookup(data, key), excess.get(Place(path, key), 0)
        values.append(ValueChange(key=key, old=old, new=new, excess=over or ABSENT))
        yield Reconciled(
            file=path,
            how="kept" if decided or key in kept else "added",
            key=dotted(key),
            old=None if old is ABSENT else old,
            new=None if new is ABSENT else new,
            overflow=over,
        )


def _keys(seen: Sequence[Data], data: Data) -> set[Key]:
    return {tuple(map(str, change.path)) for each in seen for change in changes(each, data)}


def _is_in_conflict(place: Place, found: Pending) -> bool:
    sides = (
        lines for data in found.owed.values() for _, c in conflicts_in(data) for lines in c.lines
    )
    return any(touches(line, place) for lines in sides for line in lines)


def _text(
    campaign: Campaign, path: str, data: Data, texts: Sequence[bytes | None], *, decided: bool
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
        if decided or not (lost := wanted - old - comments(text, path)):
            return text
    why = f"the comment `{min(lost)}` has no place" if readable else "no version can be read"
    raise _stuck([Problem(path, 1, f"{why}; mend the file by hand")])


def _loaded(campaign: Campaign, raw: bytes | None, path: str) -> LoadedFile | None:
    with suppress(Invalid):
        if raw is not None:
            document = parse(raw, path)
            is_pack = path.startswith("packs/")
            return LoadedFile(document, document.data, []) if is_pack else campaign.read(document)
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
