"""Wording for effects that a die decides."""

from tablekeep.core.effects import EffectRolled
from tablekeep.views.wording import faces, wording


@wording
def effect_rolled(event: EffectRolled) -> str:
    return f"The die for {event.source}: {faces(event.dice)}."
