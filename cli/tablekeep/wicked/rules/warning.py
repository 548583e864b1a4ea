"""Going ahead against a rule, where a script that release 1.0 ran must still run."""

from tablekeep.core.events import Event
from tablekeep.wicked.rules.labels import Why


class RuleBent(Event, tag="warning", public=True):
    """Something was done that the game's rules do not allow. It stands."""

    why: Why
    """What the rules have against it."""
    rule: str = ""
    """The rule's number, unless it is a card's own."""
