"""The values that branches have both changed, and the refusal to go on until they are settled."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from tablekeep.core.data import ABSENT, Data, dotted, lookup
from tablekeep.core.errors import Invalid, Problem, Unreconciled
from tablekeep.store.campaign import Campaign
from tablekeep.store.disk.files import stem
from tablekeep.store.merging.branches import Branches, Place, Touch
from tablekeep.store.merging.outcomes import outcome
from tablekeep.store.merging.places import places_of, rules_of, value_at, way_of
from tablekeep.store.merging.values import Clash, is_plain_list


class Dispute(NamedTuple):
    place: Place
    touches: Sequence[Touch]
    """What the branches did to it since they parted."""
    value: Data | Clash


def require_settled(campaign: Campaign) -> None:
    journal = campaign.journal
    if len(journal.tip().heads) < 2 and not any(journal.having(b'"reconciles"')):
        return
    branches = Branches(journal.lines())
    if found := disputes(campaign, branches):
        raise Unreconciled(
            "Two branches changed the same values, and git cannot add them up.",
            "Run `tablekeep reconcile`.",
            [explained(campaign, branches, dispute) for dispute in found],
        )


def disputes(campaign: Campaign, branches: Branches) -> list[Dispute]:
    contested = (_dispute(campaign, branches, p) for p in places_of(campaign, branches.unshared()))
    return [*filter(None, contested), *_dropped(campaign, branches)]


def _dispute(campaign: Campaign, branches: Branches, place: Place) -> Dispute | None:
    touches = branches.touches(place)
    latest = branches.latest(touches)
    if len(latest) < 2:
        return None
    way = way_of(campaign, place)
    dispute = Dispute(place, touches[branches.fork(touches) :], outcome(branches, touches, way))
    if way == "once" and not isinstance(dispute.value, Clash):
        return None  # only one branch's change stands, so git has taken it as it was
    if way not in ("once", "fleeting") and _is_left_to_its_parts(dispute, latest):
        return None
    with suppress(Invalid):  # a file with conflict markers has no value yet
        if place.key and lookup(campaign.data(place.file), place.key[:-1]) is ABSENT:
            return None  # the dispute, if any, is over the removal of what held it
        now = value_at(campaign, place)
        if is_plain_list(now) and is_plain_list(dispute.value):
            dispute = dispute._replace(value=_with_edits_by_hand(dispute, now))
        if now == dispute.value:
            return None
    return dispute


def _with_edits_by_hand(dispute: Dispute, now: list[Data]) -> list[Data]:
    """A list's outcome, but for the items that only a person can have added or removed."""
    versions = [v for t in dispute.touches for v in (t.before(), t.after()) if is_plain_list(v)]
    added = [item for item in now if not any(item in version for version in versions)]
    kept = [item for item in dispute.value if item in now or not all(item in v for v in versions)]
    return now if Counter(now) == Counter(kept + added) else kept + added


def _is_left_to_its_parts(dispute: Dispute, latest: Sequence[Touch]) -> bool:
    """A mapping merges key by key, unless a branch removed it or the branches made two."""
    made = {repr(touch.after()) for touch in dispute.touches if touch.creates}
    kept = all(isinstance(touch.after(), dict) for touch in latest)
    return isinstance(dispute.value, dict) or (kept and len(made) < 2)


def _dropped(campaign: Campaign, branches: Branches) -> Iterator[Dispute]:
    """Settlements that the journal has and the files have lost.

    A rebase drops a merge commit's own changes, but the union merge brings its line back.
    """
    for place in places_of(campaign, [line for line in branches.lines if line.reconciles]):
        last, *others = branches.latest(branches.touches(place))
        if last.line.reconciles and not others:
            with suppress(Invalid):
                if value_at(campaign, place) == last.before() != last.after():
                    yield Dispute(place, (), last.after())


def explained(campaign: Campaign, branches: Branches, dispute: Dispute) -> Problem:
    file, key = dispute.place
    value, rules = dispute.value, rules_of(campaign, file)
    wording = rules.merging.clash if rules.merging else ""
    what = f"both branches changed {dotted(key) or 'this file'}"
    if not isinstance(value, Clash):
        what += f", which should be {value}" if type(value) is int else ""
    elif wording and (value.items or rules.way(key) == "once"):
        what = wording.format(id=stem(file), items=", ".join(value.items))
        what += f" ({dotted(key)})" if key and "{items}" not in wording else ""
    elif value.items:
        what += f", each moving {', '.join(value.items)}"
    commands = " and ".join(f"`{touch.line.command}`" for touch in branches.latest(dispute.touches))
    line = 1
    with suppress(Invalid):
        line = campaign.load(file).document.line(key)
    return Problem(file, line, f"{what}: {commands or 'a rebase has dropped the settlement'}")
