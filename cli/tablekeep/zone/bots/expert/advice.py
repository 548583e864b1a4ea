"""A choice of the expert's, with its reason."""

from typing import NamedTuple

from tablekeep.core.labels import Label
from tablekeep.zone.rules.actions import Action


class Motive(Label):
    """Why the expert would do something."""

    __slots__ = ()
    templates = "tablekeep.zone.views.hint:MOTIVES"


class Advice(NamedTuple):
    """An action and the reason for it."""

    action: Action
    motives: tuple[Motive, ...]
    worth: float | None = None
    """In turns saved, where it was weighed against others. Only the differences mean anything."""


def advise(verb: str, what: str, motive: str, **values: object) -> Advice:
    return Advice(Action(verb, what), (Motive(motive, **values),))
