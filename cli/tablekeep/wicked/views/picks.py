"""The words for a choice that is kept."""

from tablekeep.views.wording import listed, worded
from tablekeep.wicked.rules.picks import Picked

worded(Picked, lambda e: f"{e.name}, {e.pick}: {listed(e.options)}.")
