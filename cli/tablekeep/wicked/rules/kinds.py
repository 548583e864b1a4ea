"""Every kind of content, rule and state that Wicked Ones has."""

from typing import Any

from tablekeep.core.kinds import KINDS as CARDS
from tablekeep.core.world import Kind
from tablekeep.wicked.rules.characters.kinds import KINDS as CHARACTERS
from tablekeep.wicked.rules.cycle.kinds import KINDS as CYCLE
from tablekeep.wicked.rules.dungeon.kinds import KINDS as DUNGEON

KINDS: tuple[Kind[Any], ...] = (*CARDS, *CHARACTERS, *CYCLE, *DUNGEON)
