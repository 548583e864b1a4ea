"""Which later commands stand on an older one. The journal has what each changed and named, and
not what it read, so whatever may have read a value is taken to have done so."""

from collections.abc import Iterator, Sequence

from tablekeep.core.data import ABSENT, lookup, replaced
from tablekeep.core.effects.situation import ASKS
from tablekeep.store.campaign import Campaign
from tablekeep.store.disk.files import without_suffix
from tablekeep.store.events import Noted, NoteHeld, NoteReleased
from tablekeep.store.journal.history import Step
from tablekeep.store.journal.lines import Edit, JournalLine, ValueChange
from tablekeep.store.merging.changes import (
    Place,
    amount,
    as_number,
    changes_of,
    is_number,
    is_set_command,
    touches,
)
from tablekeep.store.merging.kinds import kind_of, rules_of, within_limit

_NOTES = {Noted.tag, NoteHeld.tag, NoteReleased.tag}


def net_changes(step: Step) -> dict[Place, ValueChange]:
    """Each value before and after a whole step."""
    net: dict[Place, ValueChange] = {}
    for place, value in (change for line in step for change in changes_of(line)):
        net[place] = net.get(place, value).replace(new=value.new)
    return net


def is_sum(campaign: Campaign, step: Step, place: Place) -> bool:
    """Whether the step only moved a counter that can be taken back as a difference."""
    kind = kind_of(campaign, place.file)
    own = [(p, value) for line in step for p, value in changes_of(line) if p.overlaps(place)]
    return (
        bool(kind and len(place.key) == 1 and place.key[0] in kind.merging.sums)
        and all(p == place and is_number(value.old, value.new) for p, value in own)
        and not any(is_set_command(line) and touches(line, place) for line in step)
    )


def dependents(campaign: Campaign, step: Step, later: Sequence[JournalLine]) -> list[JournalLine]:
    """Those of the `later` lines that might have gone otherwise without `step`."""
    later = [line for line in later if line.changes or not (line.aside or _is_a_note(line))]
    found = {line.id for line in later for e in step for edit in e.changes if _needs(line, edit)}
    for place, value in net_changes(step).items():
        if is_sum(campaign, step, place):
            lines = _decided_by_sum(campaign, place, value, later)
        else:
            lines = _built_on(campaign, place, value, later)
        found |= {line.id for line in lines}
    return [line for line in later if line.id in found]


def _is_a_note(line: JournalLine) -> bool:
    return all(event.get("type") in _NOTES for event in line.events)


def _needs(line: JournalLine, edit: Edit) -> bool:
    """A file that was written whole, as a pack's is, has no values to go by."""
    return not edit.values and bool(line.changes)


def _built_on(
    campaign: Campaign, place: Place, value: ValueChange, later: Sequence[JournalLine]
) -> Iterator[JournalLine]:
    kind, way = kind_of(campaign, place.file), rules_of(campaign, place.file).way(place.key)
    is_new = value.old is ABSENT or value.old is None
    for line in later:
        if way == "fleeting":  # what was cleared must not come back after play has passed it
            stands_on = not is_new and (_concerns(line, place) or _moves_on(campaign, line))
        elif kind is None or kind.home == "file":  # rules read these without naming them
            stands_on = bool(line.changes) and not is_set_command(line)
        else:
            was_there = bool(place.key) or not is_new
            stands_on = _concerns(line, place) or (was_there and _moves_on(campaign, line))
            # Whoever is dead, hidden, away or removed is missing from what everyone got.
            is_out = value.new is True or (not place.key and value.new is ABSENT)
            stands_on |= is_out and len(line.events) > 1
            stands_on |= _cards_ask(campaign, place) and bool(line.changes)
        if stands_on or touches(line, place):
            yield line


def _decided_by_sum(
    campaign: Campaign, place: Place, value: ValueChange, later: Sequence[JournalLine]
) -> Iterator[JournalLine]:
    """A counter decides something where it is at a limit, or would have been without the step."""
    data, rules = campaign.data(place.file), rules_of(campaign, place.file)
    if not is_number(lookup(data, place.key)):
        yield from (line for line in later if touches(line, place))
        return
    beyond = replaced(data, place.key, 2**31)
    top = within_limit(campaign, place.file, beyond, place.key, data)
    was, without = as_number(value.new), as_number(value.old)
    for line in later:
        moved = amount([line], place)
        was, without = was + moved, without + moved
        own = [(p, v) for p, v in changes_of(line) if p.file == place.file]
        if line.undoes or line.redoes:  # no rule ran
            decided = not 0 <= without <= top
        elif is_set_command(line):
            decided = touches(line, place)
        elif _concerns(line, place):
            seen = [was, *(as_number(v.new) for p, v in own if p == place)]
            decided = not all(0 < n < top for n in seen) or not 0 <= without < top
            # An ability bought with XP, or a new limit.
            decided |= any(
                rules.way(p.key) != "fleeting" and not is_number(v.old, v.new) and moved
                for p, v in own
            )
        else:  # what a roll or a card gives to everyone leaves no trace where it did not fit
            decided = not 0 < was < top and len(line.events) > 1
        is_replaced = any(p != place and p.overlaps(place) for p, _ in own)
        is_resized = any(len(p.key) == 1 and rules.way(p.key) == "level" for p, _ in own)
        is_new_rule = any(kind_of(campaign, edit.file) is None for edit in line.changes)
        is_asked = _cards_ask(campaign, place) and not is_set_command(line)
        if decided or is_replaced or is_resized or is_new_rule or is_asked:
            yield line


def _cards_ask(campaign: Campaign, place: Place) -> bool:
    """Whether any card's effect depends on this counter."""
    kind = kind_of(campaign, place.file)
    word = kind and place.key and kind.merging.sums.get(place.key[0])
    return f"{ASKS}:{word}" in campaign.content.index


def _concerns(line: JournalLine, place: Place) -> bool:
    return line.concerns(without_suffix(place.file))


def _moves_on(campaign: Campaign, line: JournalLine) -> bool:
    """Whether it took a turn or a step, which goes by everything in play."""
    return any(rules_of(campaign, p.file).way(p.key) == "once" for p, _ in changes_of(line))
