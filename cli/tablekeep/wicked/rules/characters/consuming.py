"""Using up supply: an item on the list, a dose, or a draw on shared or steady supply (W19, W50).

Doses are valuables whose text ends in their number, as release 1.0 wrote them and players do.
"""

import re

from tablekeep.core.chance import Dice
from tablekeep.core.effects.situation import CardInForce, Cue, cards_of
from tablekeep.core.errors import Ambiguous, Usage
from tablekeep.core.events import Event, concerning
from tablekeep.core.names import fold
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters import belongings, invoking
from tablekeep.wicked.rules.characters.belongings import match_item, produce
from tablekeep.wicked.rules.characters.character import Character, OfCharacter
from tablekeep.wicked.rules.dungeon import supplies
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.effects.language import CONSUMABLES, is_invoked
from tablekeep.wicked.rules.effects.situation import WickedSituation

_DOSES = re.compile(r"(?P<name>.+?) \((?P<count>[1-9][0-9]{0,3}) doses?(?P<volatile>, volatile)?\)")


class DoseUsed(OfCharacter, Event, tag="dose", public=True):
    """A dose of a potion or a concoction was used."""

    item: str
    """What it is a dose of."""
    left: int
    """The doses left in that batch."""
    volatile: bool
    """Whether its flaw comes into play."""


def at_hand(world: World, character: Character) -> list[str]:
    """The names of all that they can use up."""
    shared = (supply.name for supply in world.one(DUNGEON).supply.values())
    steady = (item for item, _ in supplies.steady(world, character))
    doses = (batch["name"] for batch in _batches(character))
    return list(dict.fromkeys([*character.supply, *doses, *steady, *shared]))


def consume(
    world: World, character: Character, name: str, dice: Dice, ally: Character | None
) -> list[Event]:
    """Mark a slot for what is called `name`, and let it act on `ally`. Nothing if there is none."""
    batches, steady = _batches(character), dict(supplies.steady(world, character))
    listed = match_item(character.supply, name)
    known = at_hand(world, character)
    exact = [each for each in known if fold(each) == fold(name)]
    spelled_out = next((b for b in batches if fold(b.string) == fold(name)), None)
    item = (
        spelled_out["name"] if spelled_out else next(iter(exact), listed or match_item(known, name))
    )
    if item is None:
        if alike := [each for each in known if match_item([each], name)]:
            raise Ambiguous(f"{name} could be {' or '.join(alike)}.", "Give the whole name.")
        return []
    batch = spelled_out or next((b for b in batches if fold(b["name"]) == fold(item)), None)
    entry = world[CONSUMABLES].get(world[CONSUMABLES].match(item) or "")
    if ally and not entry:
        raise Usage(f"{item} is supply, which bears on nobody's roll.", "Leave out --for.")
    events: list[Event]
    if batch:
        events = _take_dose(world, character, batch)
    elif item in character.supply:
        events = [produce(world, character, item)]
    elif item in steady:
        events = _draw_steady(world, character, item, steady[item], dice)
    else:
        supply = next(each for each in world.one(DUNGEON).supply.values() if each.name == item)
        events = [produce(world, character, item), supplies.draw(supply)]
    if entry:
        taker, card = ally or character, next(cards_of(CONSUMABLES, entry))
        taker.must_be_alive()
        facts = {"volatile": bool(batch and batch["volatile"])}
        card = card._replace(subjects=events[0].subjects)
        events += invoking.chain(WickedSituation(world), dice).run(card, taker, card.effects, facts)
    return events


def _batches(character: Character) -> list[re.Match[str]]:
    return list(filter(None, map(_DOSES.fullmatch, character.valuables)))


def _take_dose(world: World, character: Character, batch: re.Match[str]) -> list[Event]:
    name, left, volatile = batch["name"], int(batch["count"]) - 1, bool(batch["volatile"])
    used = DoseUsed(**character.about, item=name, left=left, volatile=volatile)
    events = concerning(
        [produce(world, character, name), used], *belongings.secrets_of(character, batch.string)
    )
    if left:
        character.valuables[character.valuables.index(batch.string)] = belongings.doses(
            name, left, volatile=volatile
        )
    else:
        belongings.drop(character, batch.string, "valuables")
    return events


def _draw_steady(
    world: World, character: Character, item: str, card: CardInForce, dice: Dice
) -> list[Event]:
    """A card's own `uses` are slots for its supply alone, and go first."""
    cue = Cue(WickedSituation(world), card, character)
    if own := [e for e in card.effects if is_invoked(e) and not e.way and cue.uses_left(e)]:
        drawn = supplies.SupplyDrawn(name=item, left=None, subjects=card.subjects)
        return [*invoking.invoke(invoking.afford(cue, own), dice), drawn]
    return [produce(world, character, item).concerning(*card.subjects)]
