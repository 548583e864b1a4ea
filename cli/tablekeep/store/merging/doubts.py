"""What the journal alone can tell of a merge, where git has no record of it: enough to ask."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from tablekeep.core.data import ABSENT, Data, lookup
from tablekeep.core.errors import Invalid
from tablekeep.store.campaign import Campaign
from tablekeep.store.journal.history import Ancestry, heads, stacks, step_id
from tablekeep.store.journal.lines import JournalLine
from tablekeep.store.merging.changes import (
    Place,
    amount,
    as_number,
    changes_of,
    identity,
    is_number,
)
from tablekeep.store.merging.kinds import rules_of
from tablekeep.store.merging.values import Conflict, merge


def journal_doubts(
    campaign: Campaign, is_unsourced: Callable[[JournalLine], bool] = lambda _: True
) -> Iterator[tuple[Place, Conflict]]:
    """Values that two branches' commands changed, where git cannot say what each branch kept."""
    if len(campaign.journal.tip().heads) < 2:
        return
    lines = _adopted(campaign.journal.latest_stretch())
    graph, ends, cancelled = Ancestry(lines), heads(lines), stacks(lines).cancelled
    by_place: dict[Place, dict[object, JournalLine]] = {}
    for line in lines:
        if not (line.reconciles or line.undoes or step_id(line) in cancelled):
            for place, _ in changes_of(line):
                unit = rules_of(campaign, place.file).unit(place.key)
                by_place.setdefault(Place(place.file, unit), {})[identity(line)] = line
    known_to = {n.id: frozenset(end.id for end in ends if graph.knew(end, n)) for n in lines}
    for place, touching in by_place.items():
        groups = {known_to[line.id] for line in touching.values()}
        apart = {
            g for one, other in combinations(groups, 2) if not one & other for g in (one, other)
        }
        rivals = [line for line in touching.values() if known_to[line.id] in apart]
        if rivals and any(map(is_unsourced, rivals)):
            total = _replayed(campaign, place, rivals)
            if total != value_now(campaign, place):
                yield (
                    place,
                    Conflict(
                        "unknown",
                        total=total if type(total) is int else None,
                        lines=(tuple(rivals),),
                    ),
                )


def _adopted(lines: Sequence[JournalLine]) -> list[JournalLine]:
    """A line whose parents a revert or a cherry-pick left behind follows the lines before it."""
    ids = {line.id for line in lines}
    return [
        line.replace(parents=tuple(n.id for n in lines[:index] if n.offset < line.offset))
        if ids.isdisjoint(line.parents)
        else line
        for index, line in enumerate(lines)
    ]


def _replayed(campaign: Campaign, place: Place, lines: list[JournalLine]) -> Data:
    way = rules_of(campaign, place.file).way(place.key)
    values = [value for line in lines for changed, value in changes_of(line) if changed == place]
    if way == "fleeting":
        return value_now(campaign, place)
    if way == "once":
        return Conflict("both")
    if way == "count" and is_number(*(each for value in values for each in (value.old, value.new))):
        return as_number(values[0].old) + amount(lines, place)
    result = values[0].old
    for value in values:
        result = merge(way, value.old, result, value.new)
    now = value_now(campaign, place)
    is_same = isinstance(result, dict) or (
        isinstance(result, list)
        and isinstance(now, list)
        and sorted(map(repr, result)) == sorted(map(repr, now))
    )
    return now if is_same else result


def value_now(campaign: Campaign, place: Place) -> Data:
    try:
        return lookup(campaign.data(place.file), place.key)
    except Invalid:
        return ABSENT
