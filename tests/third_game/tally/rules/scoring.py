"""Scoring points."""

from tablekeep.core.events import Event
from tablekeep.core.names import slug
from tablekeep.core.record import Count, Record
from tablekeep.core.world import Kind, Thing, World


class ScoringRules(Record):
    """How points are scored."""

    points: Count
    """What one score is worth."""


class Scorer(Thing):
    """Someone who has scored."""

    points: Count = 0
    """Their points."""


class Scored(Event, tag="scored", public=True):
    """Someone scored."""

    name: str
    """The scorer's name."""
    points: int
    """Their points now."""


SCORING = Kind("rules", "scoring", ScoringRules)
SCORERS = Kind("folder", "scorers", Scorer, "scorer")


def score(world: World, name: str) -> Scored:
    scorers, id = world[SCORERS], slug(name, "scorer")
    scorer = scorers[id] if id in scorers else scorers.add(Scorer(id=id, name=name))
    scorer.points += world.one(SCORING).points
    return Scored(name=scorer.name, points=scorer.points, subjects=scorer.subjects)
