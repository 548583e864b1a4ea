"""The kinds that every game has: cards and tables."""

from tablekeep.core.cards import DECK_LISTS
from tablekeep.core.decks import DECKS
from tablekeep.core.tables import TABLES

KINDS = (DECK_LISTS, TABLES, DECKS)
