"""The plainest game: cards and tables. Every other game has its kinds too."""

from tablekeep.core.cards import DECK_LISTS
from tablekeep.core.decks import DECKS
from tablekeep.core.tables import TABLES
from tablekeep.core.world import Game

GAME = Game(id="cards", name="Cards", kinds=(DECK_LISTS, TABLES, DECKS))
