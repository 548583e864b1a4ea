"""Settling what two branches both changed, in one line of the journal."""

from collections.abc import Sequence

from tablekeep.core.data import ABSENT, Data, dotted, lookup, replaced
from tablekeep.core.errors import Problem, Unreconciled
from tablekeep.store import git
from tablekeep.store.campaign import Campaign
from tablekeep.store.check import check_campaign, state_paths
from tablekeep.store.events import Reconciled
from tablekeep.store.journal import Edit, Value
from tablekeep.store.merging.branches import Branches, Place
from tablekeep.store.merging.disputes import Dispute, branches_of, disputes, explained
from tablekeep.store.merging.markers import has_markers
from tablekeep.store.merging.outcomes import Clash
from tablekeep.store.merging.unmark import unmark
from tablekeep.store.packs import HOMEBREW
from tablekeep.store.play import problems_in

CHOOSE = (
    "Take one branch's side with `tablekeep reconcile --take REV`, such as HEAD or MERGE_HEAD, "
    "or mend the files by hand and run `tablekeep reconcile --keep`."
)


def reconcile(campaign: Campaign, *, keep: bool, take: str | None) -> list[Reconciled]:
    """Stage the settlement. True conflicts stop it, unless a person has chosen how they end.

    With `keep` they stay as the files have them; with `take`, as a git revision has them.
    """
    # Nothing else can be read until the settings and the packs can.
    early = [campaign.settings_path, *campaign.files.yaml_tree(HOMEBREW)]
    plain = Branches(campaign.journal.lines(), lambda _: False)
    events = _unmarked(campaign, early, plain, (), take)
    branches = branches_of(campaign)
    found = disputes(campaign, branches)
    clashes = [dispute for dispute in found if isinstance(dispute.value, Clash)]
    if clashes and not (keep or take):
        raise _stuck([explained(campaign, dispute) for dispute in clashes])
    # Whatever else the clashing commands changed stands or falls with them.
    chosen = {touch.line.id: touch.line for clash in clashes for touch in clash.touches}
    files = {edit.file for line in chosen.values() for edit in line.changes}
    for file in sorted(files) if take else ():
        _take(campaign, file, take or "")
    events += _unmarked(campaign, state_paths(campaign), branches, found, take)
    settled = []
    for dispute in found:
        old = lookup(campaign.data(dispute.place.file), dispute.place.key)
        by_person = any(touch.line.id in chosen for touch in dispute.touches)
        by_hand = keep and not any(old in (touch.old, touch.new) for touch in dispute.touches)
        new = old if by_person or by_hand else _set(campaign, dispute.place, old, dispute.value)
        settled.append((dispute.place, Value(key=dispute.place.key, old=old, new=new)))
        events.append(_event(dispute, old, new, kept=by_person or by_hand))
    if events and (problems := check_campaign(campaign)):
        raise _stuck(problems)
    _note_only(campaign, settled)
    return events


def _unmarked(
    campaign: Campaign,
    files: Sequence[str],
    branches: Branches,
    found: Sequence[Dispute],
    take: str | None,
) -> list[Reconciled]:
    marked = [file for file in files if has_markers(campaign.files.read(file) or b"")]
    problems = []
    for file in marked:
        left = unmark(campaign, file, branches, {dispute.place for dispute in found})
        if left and take:
            _take(campaign, file, take)
        else:
            problems += left
    if problems:
        raise _stuck(problems)
    return [Reconciled(file=file, how="markers") for file in marked]


def _take(campaign: Campaign, file: str, revision: str) -> None:
    commit = git.commit_of(campaign.root, revision)
    campaign.write(file, git.show(campaign.root, commit, file))


def _set(campaign: Campaign, place: Place, old: Data, value: Data) -> Data:
    """Set a value. A sum that passes a limit, such as a clock's size, stops at the limit."""

    def fits(candidate: Data) -> bool:
        data = campaign.data(place.file)
        campaign.change(place.file, data, replaced(data, place.key, candidate))
        return type(candidate) is not int or not problems_in(campaign, [place.file])

    if campaign.data(place.file) is ABSENT or fits(value) or type(old) is not int or not fits(old):
        fits(value)
        return value
    good, bad = old, value
    while abs(bad - good) > 1:
        middle = (good + bad) // 2
        good, bad = (middle, bad) if fits(middle) else (good, middle)
    fits(good)
    return good


def _event(dispute: Dispute, old: Data, new: Data, *, kept: bool) -> Reconciled:
    over = 0 if kept or new == dispute.value else dispute.value - new
    return Reconciled(
        file=dispute.place.file,
        how="kept" if kept else "added",
        key=dotted(dispute.place.key),
        old=None if old is ABSENT else old,
        new=None if new is ABSENT else new,
        overflow=over,
    )


def _note_only(campaign: Campaign, settled: Sequence[tuple[Place, Value]]) -> None:
    """The line names every settled value, changed or not, and no other: that ends the dispute."""
    files = dict.fromkeys([*(e.file for e in campaign.edits), *(p.file for p, _ in settled)])
    campaign.edits = [
        Edit.of(file, campaign.files.found.get(file), campaign.files.read(file), ()).replace(
            values=tuple(value for place, value in settled if place.file == file)
        )
        for file in files
    ]


def _stuck(problems: Sequence[Problem]) -> Unreconciled:
    return Unreconciled("Only a person can settle this, so nothing was changed.", CHOOSE, problems)
