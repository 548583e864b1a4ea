"""Power struggles between characters (W17)."""

from collections.abc import Sequence

from tablekeep.core.chance import Dice
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters import rollers
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.effects import RollContext
from tablekeep.wicked.rules.pool import best, roll_pools


class Rival(Record):
    """One character in a struggle."""

    character: Character
    actions: tuple[str, ...]
    """The id of the action that they roll, then of those that they fall back on after ties."""
    heart: bool = False


class Struggled(Event, tag="struggle", public=True):
    """A round of a power struggle was decided, or tied."""

    leaders: tuple[str, ...]
    """The names of those with the best result."""
    winner: str | None = None
    """The id of the character who prevails; left out on a tie."""
    goes_on: bool = False
    """Whether those who tied have named other actions, and roll them now."""


def struggle(world: World, sides: Sequence[Rival], dice: Dice) -> list[Event]:
    """Roll until one prevails, or until someone in a tie has named no other action."""
    _check(sides)
    events: list[Event] = []
    while True:
        ready = [
            rollers.prepare_pool(
                world,
                side.character,
                rollers.RollOptions(action=side.actions[0], heart=side.heart),
                RollContext(kind="struggle"),
            )
            for side in sides
        ]
        rolls = roll_pools(world, [roller.pool for roller in ready], dice)
        events += rolls
        for roller, roll in zip(ready, rolls, strict=True):
            events += rollers.apply_outcome(world, roller, roll.outcome, dice)
        top = best(roll.outcome for roll in rolls)
        sides = [
            side.replace(actions=side.actions[1:], heart=False)
            for side, roll in zip(sides, rolls, strict=True)
            if roll.outcome == top
        ]
        winner = sides[0].character.id if len(sides) == 1 else None
        goes_on = not winner and all(side.actions for side in sides)
        names = tuple(side.character.name for side in sides)
        ended = Struggled(leaders=names, winner=winner, goes_on=goes_on)
        events.append(ended.concerning(*(side.character.subject for side in sides)))
        if not goes_on:
            return events


def _check(sides: Sequence[Rival]) -> None:
    if len({side.character.id for side in sides}) < max(2, len(sides)):
        raise Refusal(
            "A power struggle is between two or more different characters (W17).",
            "Name each once, with their action: wo struggle grok smash vex trick.",
        )
    for side in sides:
        side.character.must_be_alive()
        if len(set(side.actions)) < len(side.actions):
            raise Refusal(
                f"After a tie, {side.character.name} must roll a different action (W17).",
                "Name each action once.",
            )
