"""Wording for effects that a die decides."""

from tablekeep.core.effects import EffectRolled
from tablekeep.views.wording import faces, worded

worded(EffectRolled, lambda e: f"The die for {e.source}: {faces(e.dice)}.")
