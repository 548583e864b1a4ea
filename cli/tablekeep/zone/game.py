"""Every kind of content, rule and state that Zone has."""

from tablekeep.core.game import GAME as CARDS
from tablekeep.core.world import Game
from tablekeep.zone.cards import ARTIFACTS, CONTRACTS, EVENTS, GEAR, MONSTERS, STALKERS
from tablekeep.zone.maps import MAPS, PLACES, TERRAINS
from tablekeep.zone.rules import SECTIONS
from tablekeep.zone.state import SEATS, TURN

_CONTENT = (TERRAINS, MAPS, PLACES, STALKERS, GEAR, MONSTERS, CONTRACTS, EVENTS, ARTIFACTS)

GAME = Game(id="zone", name="Zone", kinds=(*CARDS.kinds, *SECTIONS, *_CONTENT, SEATS, TURN))
