"""The games there are. The platform reaches one only through its `Game`."""

from tablekeep.core.game import Game, load

WINGS = (
    "wicked",
    "zone",
)
"""The folder of each game. Outside a campaign, a shared command means the first."""

_listed: list[Game] = [load(f"tablekeep.{folder}:GAME") for folder in ("cards", *WINGS)]

GAMES = {game.id: game for game in _listed}
PROGRAMS = {game.program: game for game in (*_listed[1:], _listed[0])}
"""The games by the word that their commands start with, in the order that help lists them."""
CARDS, DEFAULT_GAME = (game.id for game in _listed[:2])
