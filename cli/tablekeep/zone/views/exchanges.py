"""The words for an exchange of strikes."""

from functools import partial

from tablekeep.views.wording import under, worded
from tablekeep.zone.rules.exchanges import Thrown
from tablekeep.zone.views.bonuses import item_line

worded(Thrown, lambda e: under(f"{e.name} throws {e.title}, adding {e.attack} to the strike."))

MENU = {
    "fight": ("Fight to the end", ""),
    "strike": ("Strike once", ""),
    "throw": partial(item_line, "Throw"),
}
