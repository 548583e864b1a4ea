"""The words for what the verbs of effects do."""

from tablekeep.views.wording import toned, worded
from tablekeep.wicked.rules.effects.verbs import Adjusted, ItemGained, Mended

_NUMBERS = {
    "hoard": "the hoard",
    "supply": "supply slots left",
    "moves": "moves left",
    "tier": "tier",
}
_MENDED = {
    "shock": "is no longer shocked",
    "bloodied": "is no longer bloodied",
    "consequence": "escapes the consequence",
    "death": "is alive again",
}

worded(Adjusted, lambda e: f"{e.name}: {_NUMBERS[e.what]} {e.total} ({e.amount:+}: {e.why})")
worded(Mended, lambda e: toned(f"{e.name} {_MENDED[e.what]} ({e.why}).", "good"))
worded(ItemGained, lambda e: toned(f"{e.name} gains {e.item}.", "good"))
