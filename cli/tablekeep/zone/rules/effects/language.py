"""Zone's language: its periods and modifiers, and where effects can be written.

The words that are functions are in the modules beside this one, which load when they are wanted.
"""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeAlias

from tablekeep.core.data import Data
from tablekeep.core.dice import Expr
from tablekeep.core.effects.amounts import Amount, Scaled
from tablekeep.core.effects.bearers import StateType
from tablekeep.core.effects.effect import HELD, Effects, Placement
from tablekeep.core.effects.words import Language, Modifier
from tablekeep.core.game import load
from tablekeep.core.record import Between, Ref
from tablekeep.core.world import Kind, World
from tablekeep.zone.rules.values import Hazard, Percent

Bonus: TypeAlias = Annotated[int, Between(-1000, 1000)] | Expr | Scaled
Deed: TypeAlias = Literal["flee", "move", "explore", "buy", "sell", "use", "throw", "rest", "draw"]

STALKER, MONSTER = frozenset({"stalker"}), frozenset({"monster"})

_ROLLED_AT: Mapping[str, Mapping[str, str]] = {
    "attack": {"trigger": "strike"},
    "poison": {"trigger": "strike"},
    "defence": {"trigger": "defend"},
    "antidote": {"trigger": "defend"},
    "flee": {"trigger": "flee-roll"},
    "explore": {"trigger": "explore-roll"},
    "steps": {"trigger": "turn-start", "lasts": "turn"},
}


def _shorthand(effect: Data) -> list[Data]:
    """A bonus of dice with no trigger is rolled afresh each time that it counts."""
    if "trigger" in effect:  # whoever uses a card has said yes to it already
        return [{k: v for k, v in effect.items() if (effect["trigger"], k) != ("use", "may")}]
    diced = [name for name in _ROLLED_AT if isinstance(effect.get(name), str)]
    if not diced or not effect.keys().isdisjoint(("lasts", "until", "to", "else")):
        return [effect]
    terms = {"if": effect["if"]} if "if" in effect else {}
    rest = {key: value for key, value in effect.items() if key not in diced}
    rolled = [{**_ROLLED_AT[name], **terms, name: effect[name]} for name in diced]
    return rolled + [rest] * (rest != terms)


ZONE = Language(
    "tablekeep.zone",
    {
        "moment": ["moments"],
        "target": ["conditions"],
        "condition": ["conditions"],
        "count": ["conditions"],
        "cost": ["goods"],
        "verb": ["verbs", "goods"],
    },
    usual_period="game",
    turn="turn",
    shorthand=_shorthand,
)


class ZoneEffects(Effects):
    language = ZONE


ZONE.add(
    "period", "fight", "To the end of the fight, or of the next one.", "{attack: +2, lasts: fight}"
)
ZONE.add("period", "turn", "To the end of your turn, or of your next.", "{steps: +3, lasts: turn}")
ZONE.add("period", "round", "To the end of this round.", "{to: all, flee: -1, lasts: round}")
ZONE.add("period", "life", "Until you die.", "{trigger: hurt, uses: 2, per: life, heal: 3}")
ZONE.add(
    "period",
    "game",
    "For good. This is how long `uses` last unless `per` says.",
    "{defence: +1, lasts: game}",
)


def _bonus(
    name: str, doc: str, value: str = "+1", on: frozenset[str] = STALKER, **traits: Any
) -> Modifier[Amount]:
    return ZONE.modifier(name, Bonus, doc, f"{{{name}: {value}}}", on=on, **traits)


def _switch(
    name: str, doc: str, on: frozenset[str] = STALKER | MONSTER, **traits: Any
) -> Modifier[bool]:
    return ZONE.modifier(name, bool, doc, f"{{{name}: true}}", on=on, **traits)


def _doubt_regeneration(amount: Amount) -> str:
    if isinstance(amount, int) and amount < 0:
        return "regenerate cannot hurt. For that, write {trigger: turn-start, damage: 1}"
    return ""


def _check_terrains(costs: Mapping[str, int], world: World) -> str:
    terrains = world[load("tablekeep.zone.rules.maps:TERRAINS")]
    return next(
        (f"{id} cannot be entered at any cost" for id in costs if not terrains[id].cost), ""
    )


_bonus("attack", "Added to each strike.", on=STALKER | MONSTER)
_bonus("defence", "Taken off each strike suffered.", on=STALKER | MONSTER)
_bonus(
    "poison",
    "Added to each strike's damage, whatever the roll and the defence.",
    on=STALKER | MONSTER,
)
_bonus("strikes", "More strikes in each exchange, up to 5.", on=STALKER | MONSTER)
_bonus("protection", "Taken off the `damage` that effects do.", on=STALKER | MONSTER)
_switch("pierce", "Strikes ignore defence.")
_switch("miss", "Strikes do nothing.")
_switch("first", "Strikes first. A stalker with this does so whatever the monster has.")
_bonus("antidote", "Taken off a monster's poison.")
_bonus("max_health", "Added to full health.", "+5")
_bonus("healing", "Added to what a medkit heals.")
_bonus("regenerate", "Health regained at the start of each turn.", doubt=_doubt_regeneration)
_bonus("steps", "Added to a turn's steps.")
_bonus("explore", "Added to the roll inside a site.")
_bonus("flee", "Added to the roll to flee.")
ZONE.modifier(
    "discount",
    Percent | Expr | Scaled,
    "Per cent off the price of gear.",
    "{discount: 10}",
    on=STALKER,
)
_bonus("fees", "Per cent added to contract fees.", "+10")
_bonus("trophies", "Per cent added to the price of trophies.", "+25")
ZONE.modifier(
    "immune", Hazard, "Events with this `hazard` do nothing.", "{immune: radiation}", on=STALKER
)
ZONE.modifier(
    "terrain_cost",
    Mapping[Annotated[str, Ref("terrains")], Annotated[int, Between(1, 100)]],
    "The steps that it takes to enter these terrains.",
    "{terrain_cost: {marsh: 1}}",
    on=STALKER,
    check=_check_terrains,
)
FORBID: Modifier[Deed | tuple[Deed, ...]] = ZONE.modifier(
    "forbid",
    Deed | tuple[Deed, ...],
    "These actions are not allowed.",
    "{forbid: flee}",
    on=STALKER,
)
BOUND = _switch("bound", "This card cannot be sold, stowed or abandoned.", on=STALKER, needs=HELD)

_OLD_BONUSES = frozenset({
    "attack", "defence", "antidote", "max_health", "healing", "regenerate", "steps", "explore",
    "flee", "discount", "fees", "trophies", "immune",
})  # fmt: skip
_OLD_VERBS = frozenset({
    "money", "damage", "heal", "fight", "ambush", "artifact", "lose_artifact", "lose_trophy",
    "gear", "lose_gear", "lose_turns", "move", "teleport", "roll",
})  # fmt: skip
_KIT = frozenset({"money", "gear", "artifact"})
_AT_THE_START = _KIT | {"reputation", "state", "counter", "set", "pick", "choose", "roll", "then"}
_USED = frozenset({"use"})
_GAINED = _USED | {"gain"}

ON_STALKER = Placement(
    "a stalker", STALKER, acts=_AT_THE_START, old=_OLD_BONUSES | _KIT, own_moments=_USED
)
ON_GEAR = Placement("gear", STALKER, old=_OLD_BONUSES, held=True, own_moments=_GAINED)
ON_ARTIFACT = ON_GEAR._replace(noun="an artifact")
ON_EVENT = Placement("an event", STALKER, stays=False, acts=True, old=_OLD_VERBS)
ON_KEPT_EVENT = Placement("an event", STALKER, acts=True, held=True, own_moments=_GAINED)
ON_CONTRACT = Placement("a contract", STALKER, held=True, own_moments=_GAINED)
ON_GROUND = Placement("the map", STALKER, own_moments=_USED)
ON_MONSTER = Placement("a monster", MONSTER, is_thing=True)


class ZoneState(StateType):
    """A state that an effect can leave on a stalker or a monster, such as bleeding."""

    placement = Placement("a state", STALKER | MONSTER, held=True, own_moments=_USED)

    effects: ZoneEffects = ZoneEffects()
    """What it does to whoever is in it."""


STATES = Kind("pack", "states", ZoneState, "state")
