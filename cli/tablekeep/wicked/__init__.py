"""Wicked Ones, the role-playing game of monsters who build a dungeon."""

from tablekeep.core.game import Game

WICKED = "wicked-ones"

GAME = Game(
    id=WICKED,
    name="Wicked Ones",
    program="wo",
    package=__name__,
    handout=".pages.handout:document",
    recap=".pages.story:episodes",
    importer=".foundry.placing:IMPORTER",
    language=".rules.effects.language:WICKED",
    samples=".views.effects.samples:samples",
    react=".rules.reactions:react",
    glance=".views.cycle.glance:glance",
    cast="characters",
)
