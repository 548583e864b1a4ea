"""The words for a deal between stalkers."""

from tablekeep.views.wording import worded
from tablekeep.zone.rules.barter import Traded

worded(Traded, lambda event: f"{event.name} and {event.partner_name} strike a deal.")
