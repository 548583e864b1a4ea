"""Tally, the smallest game: players score points. It shows what a game needs."""

from tablekeep.core.game import Game

TALLY = "tally"

GAME = Game(
    id=TALLY, name="Tally", program="tally", package=__name__, handout=".views.handout:document"
)
