"""What is known of the world, and the facts that players establish (W2, W3)."""

from typing import Literal, TypeAlias

from tablekeep.core.chance import Dice
from tablekeep.core.events import Event
from tablekeep.core.names import fresh_id, slug
from tablekeep.core.record import Record
from tablekeep.core.world import Kind, Thing, World
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.cycle.fortune import GmOdds, gm_roll
from tablekeep.wicked.rules.pool import PerOutcome

Truth: TypeAlias = Literal["untrue", "catch", "so", "better"]


class FactRules(PerOutcome[Truth]):
    """What the fortune roll after a `maybe` makes of a proposed fact (W3)."""


class WorldFact(Thing):
    """Something that is true of the world. Its name states it."""

    twist: Literal["catch", "better"] | None = None
    """Whether it came with a catch, or turned out better than was hoped."""
    by: str | None = None
    """The name of the character whose player established it."""
    secret: bool = False
    """Whether it is hidden information, which the players have yet to win."""


FACT_RULES = Kind("rules", "facts", FactRules)
FACTS = Kind("folder", "facts", WorldFact, "fact")


class FactEvent(Record):
    """What writing a fact down and striking it out both say."""

    fact: str
    """The fact's id."""
    text: str
    """What the fact states."""


class FactRecorded(FactEvent, Event, tag="fact_new", public=True):
    """The GM wrote a fact down."""


class FactRemoved(FactEvent, Event, tag="fact_remove", public=True):
    """A fact was struck out."""


class FactAnswered(Event, tag="fact", public=True):
    """The GM answered a fact that a player proposed."""

    text: str
    """What was proposed."""
    truth: Truth
    """What came of it."""
    fact: str | None = None
    """The fact's id, unless it is untrue."""
    by: str | None = None
    """The name of the character whose player proposed it."""


def record(world: World, text: str, id: str = "", *, secret: bool = False) -> FactRecorded:
    fact = world[FACTS].add(WorldFact(id=slug(id or text, "fact"), name=text, secret=secret))
    return FactRecorded(fact=fact.id, text=text, subjects=fact.subjects)


def remove(world: World, fact: WorldFact) -> FactRemoved:
    world[FACTS].remove(fact.id)
    return FactRemoved(fact=fact.id, text=fact.name, subjects=fact.subjects)


def answer(world: World, text: str, truth: Truth, by: Character | None = None) -> FactAnswered:
    """Answer a proposed fact. The players hear the answer, so a secret proposer is not named."""
    name, subjects = (by.name, by.subjects) if by and not by.secret else (None, ())
    answered = FactAnswered(text=text, truth=truth, by=name, subjects=subjects)
    if truth == "untrue":
        return answered
    id = fresh_id(text, "fact", world[FACTS])
    twist = None if truth == "so" else truth
    fact = world[FACTS].add(WorldFact(id=id, name=text, twist=twist, by=name))
    return answered.replace(fact=id).concerning(fact.subject)


def leave_to_fortune(
    world: World, dice: Dice, text: str, chance: GmOdds, by: Character | None = None
) -> list[Event]:
    rolled = gm_roll(world, dice, "fortune", chance)
    return [*rolled.events, answer(world, text, world.one(FACT_RULES)[rolled.outcome], by)]
