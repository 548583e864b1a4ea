"""Who pays for minions: their wages, their recruiting and their upgrades (W19)."""

from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.characters.tracks import spend_gold


class Payment(Record):
    """Who pays for something."""

    payer: Character | None = None
    """Someone other than the usual payer."""
    free: bool = False

    def charge(self, world: World, usual: Character | None, gold: int, why: str) -> list[Event]:
        if self.free or not gold:
            return []
        payer = self.payer or usual
        if payer is None:
            raise Refusal(
                f"Somebody must pay {gold} gold for {why} (W19).",
                "Say who with --payer, or add --free.",
            )
        return [spend_gold(world, payer, gold, why)]
