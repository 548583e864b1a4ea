"""The values that branches have both changed, and the refusal to go on until they are settled."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from tablekeep.core.data import Data, dotted, lookup
from tablekeep.core.errors import Invalid, Problem, Unreconciled
from tablekeep.core.world import Merging
from tablekeep.store.campaign import Campaign
from tablekeep.store.files import stem
from tablekeep.store.merging.branches import Branches, Place, Touch
from tablekeep.store.merging.outcomes import Clash, outcome


class Dispute(NamedTuple):
    place: Place
    touches: Sequence[Touch]
    """What the branches did to it since they parted."""
    latest: Sequence[Touch]
    """Each branch's last word on it."""
    value: Data | Clash


def merging_of(campaign: Campaign, file: str) -> Merging | None:
    """How a file of a game's state merges; None for settings and packs."""
    name = None if file == campaign.settings_path else campaign.schema_of(file)
    kinds = campaign.games(campaign.settings.game).kinds if name else ()
    return next((kind.merging for kind in kinds if kind.in_campaign and kind.name == name), None)


def is_counter(campaign: Campaign, place: Place) -> bool:
    """Whether a whole number at `place` is a count, so that two branches' changes add up."""
    merging = merging_of(campaign, place.file)
    return merging is not None and not merging.whole and set(merging.levels).isdisjoint(place.key)


def branches_of(campaign: Campaign) -> Branches:
    known: dict[str, bool] = {}

    def whole(file: str) -> bool:
        if file not in known:
            known[file] = bool((merging := merging_of(campaign, file)) and merging.whole)
        return known[file]

    return Branches(campaign.journal.lines(), whole)


def disputes(campaign: Campaign, branches: Branches) -> list[Dispute]:
    found = []
    for place in branches.contested():
        touches = branches.touches(place)
        value = outcome(branches, touches, counts=is_counter(campaign, place))
        dispute = Dispute(place, branches.since_fork(touches)[1], branches.latest(touches), value)
        if not _is_agreed(campaign, branches, dispute):
            found.append(dispute)
    return [*found, *_dropped(campaign, branches)]


def _is_agreed(campaign: Campaign, branches: Branches, dispute: Dispute) -> bool:
    """Whether the file has the right value, and no branch's change could be missing from it."""
    played = [touch.line for touch in dispute.touches if not touch.line.reconciles]
    knew_all = any(all(branches.knew(t.line, line) for line in played) for t in dispute.latest)
    adds_up = isinstance(dispute.value, list) or (
        type(dispute.value) is int and is_counter(campaign, dispute.place)
    )
    if isinstance(dispute.value, Clash):
        return knew_all and all(touch.line.reconciles for touch in dispute.latest)
    with suppress(Invalid):
        now = lookup(campaign.data(dispute.place.file), dispute.place.key)
        return now == dispute.value and (knew_all or not adds_up)
    return False


def _dropped(campaign: Campaign, branches: Branches) -> Iterator[Dispute]:
    """Settlements that the journal has and the files have lost.

    A rebase drops a merge commit's own changes, but the union merge brings its line back.
    """
    for place in branches.reconciled():
        touches = branches.touches(place)
        last = branches.latest(touches)
        with suppress(Invalid):
            now = lookup(campaign.data(place.file), place.key)
            if len(last) == 1 and last[0].line.reconciles and now == last[0].old != last[0].new:
                yield Dispute(place, (), branches.latest(touches[:-1]), last[0].new)


def require_settled(campaign: Campaign) -> None:
    journal = campaign.journal
    if len(journal.tip().heads) < 2 and not journal.has_reconciled():
        return
    if found := disputes(campaign, branches_of(campaign)):
        raise Unreconciled(
            "Two branches changed the same values, and git cannot add them up.",
            "Run `tablekeep reconcile`.",
            [explained(campaign, dispute) for dispute in found],
        )


def explained(campaign: Campaign, dispute: Dispute) -> Problem:
    file, key = dispute.place
    what = f"both branches changed {dotted(key) or 'this file'}"
    value = dispute.value
    if not isinstance(value, Clash):
        what += f", which should be {value}" if type(value) is int else ""
    elif (
        (merging := merging_of(campaign, file)) and merging.clash and (value.items or merging.whole)
    ):
        what = merging.clash.format(id=stem(file), items=", ".join(value.items))
    elif value.items:
        what += f", each moving {', '.join(value.items)}"
    commands = " and ".join(f"`{touch.line.command}`" for touch in dispute.latest)
    line = 1
    with suppress(Invalid):
        line = campaign.page(file).document.line(key)
    return Problem(file, line, f"{what}: {commands}")
