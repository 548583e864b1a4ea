"""Every kind of content, rule and state that Zone has."""

from typing import Any

from tablekeep.core.effects.bearers import COUNTERS
from tablekeep.core.kinds import KINDS as CARDS
from tablekeep.core.world import Kind
from tablekeep.zone.rules.cards import ARTIFACTS, CONTRACTS, EVENTS, GEAR, MONSTERS, STALKERS
from tablekeep.zone.rules.effects.language import STATES
from tablekeep.zone.rules.maps import MAPS, PLACES, TERRAINS
from tablekeep.zone.rules.settings import SECTIONS
from tablekeep.zone.rules.state import SEATS, TURN
from tablekeep.zone.rules.styles import STYLES
from tablekeep.zone.rules.weights import EXPERT

_CONTENT = (TERRAINS, MAPS, PLACES, STALKERS, GEAR, MONSTERS, CONTRACTS, EVENTS, ARTIFACTS)
_BOTS = (STYLES, EXPERT)

KINDS: tuple[Kind[Any], ...] = (*CARDS, *SECTIONS, *_CONTENT, STATES, COUNTERS, *_BOTS, SEATS, TURN)
