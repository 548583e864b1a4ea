"""The words for a roll that an effect changes."""

from tablekeep.views.wording import Line, faces, toned, wording
from tablekeep.wicked.rules.effects.outcomes import OutcomeChanged, RollWaits
from tablekeep.wicked.views.pool import TONES


@wording
def outcome_changed(event: OutcomeChanged) -> Line:
    dice = f" {faces(event.dice)}" if event.dice else ""
    return toned(f"{event.why}{dice}: the result is {event.outcome}.", TONES[event.outcome])


@wording
def roll_waits(event: RollWaits) -> Line:
    dice = f"{faces(event.dice)} " if event.dice else ""
    text = f"{event.who or 'The roll'}: {dice}{event.outcome}, which does not count yet."
    return toned(text, TONES[event.outcome])
