"""Taking back one step's change to a value that another branch has changed too."""

from collections.abc import Sequence
from typing import NamedTuple

from tablekeep.core.data import ABSENT, Data
from tablekeep.store.campaign import Campaign
from tablekeep.store.journal.history import Stacks, Step, step_id
from tablekeep.store.merging.branches import Branches, Place, Touch
from tablekeep.store.merging.outcomes import applied, outcome
from tablekeep.store.merging.places import places_of, value_at, way_of, within_limits
from tablekeep.store.merging.values import Clash, merge


class Reverted(NamedTuple):
    left: Data
    """What the journal last left at the place, which is what the file must have."""
    value: Data | Clash


def shared_values(
    campaign: Campaign, branches: Branches, stacks: Stacks, step: Step
) -> dict[Place, Reverted]:
    """The places that `step` shares with another branch, as they would be without it."""
    found = {}
    origin = stacks.origins[step_id(step[0])]
    for place in places_of(campaign, step):
        touches = branches.touches(place)
        start = next((n for n, t in enumerate(touches) if step_id(t.line) == origin), 0)
        fork = branches.fork(touches, start)
        own, later = touches[start].line, touches[fork:]
        if not all(branches.knew(own, t.line) or branches.knew(t.line, own) for t in later):
            way = way_of(campaign, place)
            base = later[0].before(outcome(branches, touches[:fork], way) if fork else ABSENT)
            with_it, without = (
                applied(branches, _standing(later, stacks, cancelled), way, base)
                for cancelled in (stacks.cancelled, stacks.cancelled ^ {origin})
            )
            left = within_limits(campaign, place, outcome(branches, touches, way))
            found[place] = Reverted(left, _moved(campaign, place, with_it, without))
    return found


def _standing(touches: Sequence[Touch], stacks: Stacks, cancelled: set[str]) -> list[Touch]:
    """The commands among `touches` that are not `cancelled`, and the undos of earlier ones."""
    here = {step_id(touch.line) for touch in touches}
    standing = []
    for touch in touches:
        id = step_id(touch.line)
        origin = stacks.origins[id]
        stands = id not in cancelled if origin == id else origin not in here
        if stands and not touch.line.reconciles:
            standing.append(touch)
    return standing


def _moved(campaign: Campaign, place: Place, old: Data, new: Data) -> Data | Clash:
    """The file's value after a change from `old` to `new`, which may be sums past a limit."""
    now = value_at(campaign, place)
    if isinstance(old, Clash) or isinstance(new, Clash):
        return Clash()
    if within_limits(campaign, place, old) != now:
        new = merge(way_of(campaign, place), old, now, new)
    return within_limits(campaign, place, new)
