"""What a perk, an item or an artifact does, in a few words made from its numbers and effects."""

from collections.abc import Iterable, Sequence

from tablekeep.core.effects.effect import Effect
from tablekeep.views.core.effects.sentences import Teller
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.cards import Contract, Gear
from tablekeep.zone.rules.effects.language import ZONE
from tablekeep.zone.rules.position import PlayerView


def teller(box: Box, who: str = "you") -> Teller:
    return Teller(ZONE, box.world, who)


def bonuses(box: Box, effects: Iterable[Effect]) -> str:
    """What a card does while it is in force, and so not what it does as it comes into play."""
    lasting = [effect for effect in effects if effect.trigger or effect.stands]
    phrases = teller(box).briefly(lasting) if lasting else []
    return _joined(phrases)


def _joined(phrases: Sequence[str]) -> str:
    return ("; " if any(":" in phrase for phrase in phrases) else ", ").join(filter(None, phrases))


def gear_does(box: Box, gear: Gear) -> str:
    own = f"heals {gear.heals}" if gear.heals else ""
    if gear.attack:
        own = (
            f"attack {gear.attack}" if box.is_weapon(gear) else f"adds {gear.attack} to one strike"
        )
    return _joined((own, bonuses(box, gear.effects)))


def contract_does(box: Box, contract: Contract) -> str:
    price = f"handed in {teller(box).cost(contract.cost)}" if contract.cost else ""
    return "; ".join(filter(None, (price, bonuses(box, contract.effects))))


def item_line(verb: str, view: PlayerView, id: str) -> tuple[str, str]:
    """A menu's line for doing something with an item."""
    return f"{verb} {view.box.gear[id].name}", gear_does(view.box, view.box.gear[id])
