"""A failed roll that is made again: what was paid for it once is not paid twice."""

from collections.abc import Sequence

from tablekeep.core.data import Data
from tablekeep.core.effects.bearers import Mention
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.characters.content import ACTIONS
from tablekeep.wicked.rules.characters.powers import in_force, match_power
from tablekeep.wicked.rules.effects.language import REROLL
from tablekeep.wicked.rules.labels import Why


class FailedRoll(Record):
    """The roll that a reroll replaces, as the journal tells it."""

    roll: Data
    events: Sequence[Data]
    """All that its command did."""
    card: Mention
    """The id of the card that grants the reroll, which costs each time."""
    exposed: set[str]
    """The allies who shared its consequence, and have faced no other since."""

    def had(self, why: Why) -> bool:
        """Whether its pool had dice for this reason."""
        return any(part["reason"] == str(why) for part in self.roll["parts"])

    def values(self, tag: str, key: str, **having: object) -> list[Data]:
        """One field of those of its events that have this tag and these other fields."""
        found = (e for e in self.events if e.get("type") == tag and having.items() <= e.items())
        return [event.get(key) for event in found]

    @property
    def paid_cards(self) -> set[str]:
        givers = (part.get("card", "").rpartition("/")[2] for part in self.roll["parts"])
        return {*givers, *self.values("used", "power")} - {self.card}


def failed_roll(
    world: World, character: Character, kind: str, action: str | None, use: Sequence[str]
) -> FailedRoll | None:
    """Their last roll, if it was a failure at this action and a card now has it rolled again."""
    cards, names = in_force(world, character), (*use, *character.readied)
    invoked = (match_power(cards, name) or match_power(in_force(world), name) for name in names)
    card = next((c for c in invoked if c and any(effect.get(REROLL) for effect in c.effects)), None)
    if not (card and action):
        return None
    wanted = {"kind": kind, "what": world[ACTIONS][action].name, "outcome": "failure"}
    later: list[Data] = []
    for events in world.lately():
        own = [event for event in events if event.get("character") == character.id]
        if any(event.get("type") == "recovered" for event in own):
            break
        if rolls := [event for event in own if event.get("type") == "roll"]:
            if not (wanted.items() <= rolls[0].items() and rolls[-1]["outcome"] == "failure"):
                break
            allies = _exposed(events) - _exposed(later) - {character.id}
            return FailedRoll(roll=rolls[0], events=events, card=card.entry.id, exposed=allies)
        later += events
    return None


def _exposed(events: Sequence[Data]) -> set[str]:
    return {event["character"] for event in events if event.get("type") == "consequence"}
