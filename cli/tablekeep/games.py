"""The games there are. Each loads when it is first needed."""

from importlib import import_module

from tablekeep.core.world import Game

CARDS = "cards"
WICKED = "wicked-ones"
ZONE = "zone"

PACKAGES = {CARDS: "core", WICKED: "wicked", ZONE: "zone"}
PROGRAMS = {CARDS: "deck", WICKED: "wo", ZONE: "zone"}


def load_game(id: str) -> Game:
    game: Game = import_module(f"tablekeep.{PACKAGES[id]}.game").GAME
    return game
