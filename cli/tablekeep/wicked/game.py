"""Every kind of content, rule and state that Wicked Ones has."""

from tablekeep.core.game import GAME as CARDS
from tablekeep.core.world import Game
from tablekeep.wicked.characters.kinds import KINDS as CHARACTERS
from tablekeep.wicked.cycle.kinds import KINDS as CYCLE
from tablekeep.wicked.dungeon.kinds import KINDS as DUNGEON

GAME = Game(
    id="wicked-ones", name="Wicked Ones", kinds=(*CARDS.kinds, *CHARACTERS, *CYCLE, *DUNGEON)
)
