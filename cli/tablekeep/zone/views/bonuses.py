"""What a perk, an item or an artifact does, worded from its numbers and effects."""

from collections.abc import Iterable

from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.cards import Gear
from tablekeep.zone.rules.effects import ZoneEffect
from tablekeep.zone.rules.position import PlayerView

BONUS_WORDS = {
    "attack": "attack {:+}",
    "defence": "defence {:+}",
    "antidote": "antidote {:+}",
    "max_health": "health {:+}",
    "healing": "medkits {:+}",
    "regenerate": "health {:+} a turn",
    "steps": "steps {:+}",
    "explore": "exploring {:+}",
    "flee": "fleeing {:+}",
    "discount": "gear {}% off",
    "fees": "fees {:+}%",
    "trophies": "trophies {:+}%",
    "immune": "safe from {}",
}


def bonuses(effects: Iterable[ZoneEffect]) -> list[str]:
    return [
        words.format(value)
        for effect in effects
        for verb, words in BONUS_WORDS.items()
        if (value := getattr(effect, verb)) is not None
    ]


def gear_does(box: Box, gear: Gear) -> str:
    own = [f"heals {gear.heals}"] if gear.heals else []
    if gear.attack:
        weapon = box.is_weapon(gear)
        own = [f"attack {gear.attack}" if weapon else f"adds {gear.attack} to one strike"]
    return ", ".join([*own, *bonuses(gear.effects)])


def item_line(verb: str, view: PlayerView, id: str) -> tuple[str, str]:
    """A menu's line for doing something with an item."""
    return f"{verb} {view.box.gear[id].name}", gear_does(view.box, view.box.gear[id])
