"""What an event card tells the player to do. Bonuses are worded in `views.bonuses`."""

from collections.abc import Iterator, Sequence

from tablekeep.views.pages.cards import Rule
from tablekeep.views.wording import counted
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.effects import ZoneEffect


def effect_lines(box: Box, effects: Sequence[ZoneEffect]) -> Iterator[Rule]:
    """A line for each effect, and for each row of a roll."""
    for effect in effects:
        yield from map(Rule, effect_sentences(box, effect))
        if effect.roll:
            yield Rule("Roll a die:")
            for faces, row in effect.roll.items():
                yield Rule(_in_one_line(box, row), lead=str(faces).replace("-", "–"))


def effect_sentences(box: Box, effect: ZoneEffect) -> Iterator[str]:
    """A sentence for each verb that acts, in the order that they are carried out."""
    money, move = effect.money or 0, effect.move or 0
    hexes = counted(abs(move), "hex", "hexes")
    sentences = {
        "money": f"{'Gain' if money > 0 else 'Lose'} {abs(money)} greens.",
        "damage": f"Lose {effect.damage} health, whatever your defence.",
        "heal": f"Regain {effect.heal} health.",
        "fight": f"Fight a {effect.fight} monster.",
        "ambush": f"Fight a {effect.ambush} monster, which strikes first.",
        "artifact": f"Draw {counted(effect.artifact or 0, 'artifact')}.",
        "lose_artifact": f"Lose {_cheapest(effect.lose_artifact, 'artifact', 'artifacts')}. "
        "Elements are safe.",
        "lose_trophy": f"Lose {_cheapest(effect.lose_trophy, 'trophy', 'trophies')}.",
        "gear": f"Gain an item: {effect.gear and box.gear[effect.gear].name}.",
        "lose_gear": f"Lose one item from your {effect.lose_gear} slot.",
        "lose_turns": f"Hold this card and miss {counted(effect.lose_turns or 0, 'turn')}.",
        "move": f"Go {hexes} towards your next target."
        if move > 0
        else f"Go {hexes} back towards {box.start.name}.",
        "teleport": f"Go straight to {effect.teleport and box.places[effect.teleport].name}.",
    }
    return (sentences[verb] for verb, value in vars(effect).items() if value and verb in sentences)


def _cheapest(count: int | None, noun: str, plural: str) -> str:
    return f"your cheapest {noun}" if count == 1 else f"your {count} cheapest {plural}"


def _in_one_line(box: Box, effects: Sequence[ZoneEffect]) -> str:
    parts = [f"({r.lead}: {r.text})" if r.lead else r.text for r in effect_lines(box, effects)]
    return " ".join(parts) or "Nothing happens."
