"""The keys that `core` owns, as the schemas and `pack words` describe them."""

from typing import Annotated, Any, NamedTuple

from tablekeep.core.effects.amounts import Few
from tablekeep.core.effects.bearers import Duration, Moment, Period
from tablekeep.core.effects.effect import Costs, Effects
from tablekeep.core.effects.words import Among
from tablekeep.core.record import Between


class Conditions:
    """Conditions, all of which must hold."""


class EffectKey(NamedTuple):
    hint: Any
    doc: str


KEYS = {
    "trigger": EffectKey(
        Moment,
        "The moment at which it acts. With none, an event acts when it is drawn, and a modifier "
        "holds while its card is in force.",
    ),
    "whose": EffectKey(
        Annotated[str, Among("target", ("own", "any"))],
        "Whose moment sets it off: `own`, `any`, or that of anyone whom a target finds.",
    ),
    "if": EffectKey(
        Conditions, "Conditions, all of which must hold. They are asked of each target."
    ),
    "to": EffectKey(Annotated[str, Among("target")], "Whom it acts on. Left out, `self`."),
    "may": EffectKey(
        bool | str, "Its owner is asked first. Text says what must be true in the fiction."
    ),
    "cost": EffectKey(Costs, "What its owner pays. If they cannot, it does not happen."),
    "uses": EffectKey(Annotated[int, Between(1)], "How many times it can happen."),
    "per": EffectKey(Period, "The period at whose end its `uses` start afresh."),
    "lasts": EffectKey(
        Duration, "Makes a state of its modifiers: to the end of a period, or for so many turns."
    ),
    "until": EffectKey(Moment, "Makes a state of its modifiers, which this moment ends."),
    "times": EffectKey(Few, "How many times over its verbs are carried out."),
    "else": EffectKey(
        Effects, "What happens if its conditions fail, or it is declined, unpaid or used up."
    ),
}
CONDITION_KEYS = {
    "any": EffectKey(Annotated[tuple[Conditions, ...], Between(1)], "At least one of these holds."),
    "not": EffectKey(Conditions, "These do not all hold."),
}
