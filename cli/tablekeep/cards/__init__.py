"""Cards and tables with no other rules: the game that `deck init` starts."""

from tablekeep.core.game import Game

GAME = Game(
    id="cards",
    name="Cards",
    program="deck",
    package=__name__,
    kind_list="tablekeep.core.kinds:KINDS",
    menu="tablekeep.commands.deck.menu:program",
)
