"""The habits that a pack can give the sensible bot."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from tablekeep.core.effects.words import Among
from tablekeep.core.errors import Flaw
from tablekeep.core.names import suggestion
from tablekeep.core.record import EMPTY, Between
from tablekeep.core.world import Entry, Kind, World
from tablekeep.zone.rules.effects.language import ZONE
from tablekeep.zone.rules.values import Percent


class BotStyle(Entry):
    """A way for the sensible bot to play. What is left out is as it plays with no style."""

    daring: Percent = 55
    """The per cent of its health that it will spend on a harder track than it must take."""
    rests_below: Percent = 60
    """The per cent of its health below which it rests before leaving a base."""
    patience: Annotated[int, Between(0, 100_000)] = 250
    """How much slower than the deck's median a contract may be, in hundredths of a turn."""
    fear: Annotated[int, Between(0, 100_000)] = 100
    """How death and wounds weigh against a fight's prize, in per cent of the usual."""
    values: Mapping[
        Annotated[str, Among("modifier", open=True)], Annotated[int, Between(0, 1000)]
    ] = EMPTY
    """What it pays for gear with these modifiers, in per cent of the usual: `{steps: 200}`."""


def _check_style(style: BotStyle, world: World) -> Iterator[Flaw]:
    for name in sorted(style.values.keys() - ZONE.modifiers.keys()):
        yield Flaw(("values", name), f"{name} is no modifier. {suggestion(name, ZONE.modifiers)}")


NO_STYLE = BotStyle(id="", name="")
STYLES = Kind("pack", "styles", BotStyle, "style", _check_style)
