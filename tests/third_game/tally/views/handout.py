"""A game of Tally as a page."""

from tablekeep.tally.rules.scoring import SCORERS

from tablekeep.core.world import World
from tablekeep.views.pages.document import Document, facts
from tablekeep.views.story import Story


def document(world: World, name: str, story: Story) -> Document:
    scores = facts((scorer.name, str(scorer.points)) for scorer in world[SCORERS])
    return Document(name, "Tally", scores, [])
