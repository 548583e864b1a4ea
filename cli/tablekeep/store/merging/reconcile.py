"""Settling what two branches both changed, in one line of the journal."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from tablekeep.core.data import ABSENT, Data, dotted
from tablekeep.core.errors import Problem, Unreconciled
from tablekeep.store.campaign import Campaign
from tablekeep.store.check import check_campaign, state_paths
from tablekeep.store.events import Dropped, Reconciled
from tablekeep.store.journal.lines import Edit, ValueChange
from tablekeep.store.merging.branches import Branches, Place
from tablekeep.store.merging.disputes import Dispute, disputes, explained
from tablekeep.store.merging.places import put, value_at, within_limits
from tablekeep.store.merging.taking import Side, Taking
from tablekeep.store.merging.unmark import Unmarker
from tablekeep.store.merging.values import Clash
from tablekeep.store.packs.finding import HOMEBREW


class _Settled(NamedTuple):
    old: Data
    """What git's merge left."""
    how: Literal["added", "kept"]
    overflow: int = 0


def reconcile(campaign: Campaign, *, keep: bool, side: Side | None) -> list[Reconciled | Dropped]:
    """Stage the settlement. True conflicts stop it, unless a person has chosen how they end.

    With `keep` they stay as the files have them; with a `side`, as that has them.
    """
    branches = Branches(campaign.journal.lines())
    unmarker = Unmarker(campaign, branches, side)
    # Nothing else can be read until the settings and the packs can.
    cleared = _clear(unmarker, [campaign.settings_path, *campaign.files.yaml_tree(HOMEBREW)], ())
    found = disputes(campaign, branches)
    clashes = _clashes(found)
    if clashes and not (keep or side):
        raise _stuck([explained(campaign, branches, clash) for clash in clashes])
    cleared += _clear(unmarker, state_paths(campaign), {dispute.place for dispute in found})
    taking = Taking(campaign, branches, side, clashes) if side else None
    taken = _take(campaign, taking, found) if taking else {}
    settled = dict(taken)
    for dispute in found:
        if dispute.place not in taken and not dispute.place.is_within(taken):
            settled[dispute.place] = _settle(campaign, dispute, clashes if keep else None)
    if (cleared or settled) and (problems := check_campaign(campaign)):
        raise _stuck(problems)
    values = {
        place: ValueChange(key=place.key, old=how.old, new=value_at(campaign, place))
        for place, how in settled.items()
    }
    _journal_only(campaign, values)
    return [
        *(Reconciled(file=file, how="markers") for file in cleared),
        *(Dropped(line=line.id, command=line.command) for line in (taking.lost if taking else ())),
        *(_event(place, values[place], how) for place, how in settled.items()),
    ]


def _clashes(found: Sequence[Dispute]) -> list[Dispute]:
    """The true conflicts, less those that are only a part of another."""
    clashes = {dispute.place: dispute for dispute in found if isinstance(dispute.value, Clash)}
    return [clash for place, clash in clashes.items() if not place.is_within(clashes)]


def _clear(unmarker: Unmarker, files: Sequence[str], disputed: Collection[Place]) -> list[str]:
    marked = [file for file in files if unmarker.is_needed(file, disputed)]
    if problems := [problem for file in marked for problem in unmarker.clear(file, disputed)]:
        raise _stuck(problems)
    return marked


def _take(campaign: Campaign, taking: Taking, found: Sequence[Dispute]) -> dict[Place, _Settled]:
    settled = {place: _Settled(value_at(campaign, place), "kept") for place in taking.places}
    outcomes = {dispute.place: dispute.value for dispute in found}
    for place in taking.places:
        taking.take(place, outcomes.get(place, settled[place].old))
    return settled


def _settle(campaign: Campaign, dispute: Dispute, kept: Sequence[Dispute] | None) -> _Settled:
    """Stage one value. `kept` are the conflicts that a person has mended, if they said so."""
    old = value_at(campaign, dispute.place)
    if isinstance(dispute.value, Clash) or (kept is not None and _is_mended(dispute, old, kept)):
        return _Settled(old, "kept")
    new = within_limits(campaign, dispute.place, dispute.value)
    if not dispute.place.key or campaign.data(dispute.place.file) is not ABSENT:
        put(campaign, dispute.place, new)
    return _Settled(old, "added", 0 if new == dispute.value else dispute.value - new)


def _is_mended(dispute: Dispute, now: Data, clashes: Sequence[Dispute]) -> bool:
    """Whether a clashing command changed the value too, or no command gave it what it has."""
    clashing = {touch.line.id for clash in clashes for touch in clash.touches}
    return any(touch.line.id in clashing for touch in dispute.touches) or not any(
        now in (touch.before(now), touch.after(now)) for touch in dispute.touches
    )


def _journal_only(campaign: Campaign, values: dict[Place, ValueChange]) -> None:
    """The line names every settled value, changed or not, and no other: that ends the dispute."""
    files = dict.fromkeys([*(edit.file for edit in campaign.edits), *(p.file for p in values)])
    campaign.edits = [
        Edit.of(file, campaign.files.found.get(file), campaign.files.read(file), ()).replace(
            values=tuple(value for place, value in values.items() if place.file == file)
        )
        for file in files
    ]


def _event(place: Place, value: ValueChange, settled: _Settled) -> Reconciled:
    return Reconciled(
        file=place.file,
        how=settled.how,
        key=dotted(place.key),
        old=None if value.old is ABSENT else value.old,
        new=None if value.new is ABSENT else value.new,
        overflow=settled.overflow,
    )


def _stuck(problems: Sequence[Problem]) -> Unreconciled:
    return Unreconciled(
        "Only a person can settle this, so nothing was changed.",
        "Take one branch's side with `tablekeep reconcile --take REV`, such as HEAD or MERGE_HEAD, "
        "or mend the files by hand and run `tablekeep reconcile --keep`.",
        problems,
    )
