"""Zone, the board game of stalkers on a map of hexes."""

from tablekeep.core.game import Game

ZONE = "zone"
EXPANSION = "zone-expansion"

GAME = Game(
    id=ZONE,
    name="Zone",
    program="zone",
    package=__name__,
    handout=".pages.handout:document",
    recap=".pages.story:episodes",
    press=".pages.press:ZonePress",
    language=".rules.effects.language:ZONE",
    samples=".views.effects.samples:samples",
    glance=".views.glance:glance",
    settle=".rules.cards:fit_to_the_map",
    cast="stalkers",
)
