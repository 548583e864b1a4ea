"""A roll's position and effect as plain words: `wo roll grok smash dire strong`."""

from collections.abc import Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any

import click

from tablekeep.commands.declare import Choice
from tablekeep.commands.parsing.arguments import completions
from tablekeep.core.errors import NotFound, Usage
from tablekeep.core.names import fold, suggestion
from tablekeep.core.world import Shelf
from tablekeep.wicked.commands.options import EFFECT, POSITION

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

_SCALES: dict[str, Choice[Any]] = {"position": POSITION, "effect": EFFECT}
_WORDS = list(dict.fromkeys([*POSITION.choices, *EFFECT.choices]))
_SPELLINGS = [*POSITION.spellings, *EFFECT.spellings]


def _scales_of(word: str) -> list[str]:
    return [name for name, scale in _SCALES.items() if scale.match(word)]


class _Stake(click.ParamType[str]):
    """A position or an effect, kept as typed, since `default` is both."""

    name = "stake"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if ctx and ctx.resilient_parsing:  # a word before the cursor may be short
            return next((word for word in _SPELLINGS if word.startswith(fold(value))), "")
        if not _scales_of(value):
            raise Usage(
                f"There is no position or effect called {value}.", suggestion(value, _WORDS)
            ).among(value, _SPELLINGS)
        return str(value)

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> "list[CompletionItem]":
        said = {name for word in ctx.params.get("stakes") or () for name in _scales_of(word)[:1]}
        left = [scale for name, scale in _SCALES.items() if not (name in said or ctx.params[name])]
        return completions([w for w in _WORDS if any(s.match(w) for s in left)], incomplete)


argument = click.argument("stakes", type=_Stake(), nargs=-1, metavar="[POSITION] [EFFECT]")


def skipping(
    shelf: Shelf[Any], name: str | None, stakes: Sequence[str]
) -> tuple[str | None, Sequence[str]]:
    """The optional `name` and the stakes after it, where the first stake may be in its place."""
    try:
        return name and attrgetter("id")(shelf.find(name)), stakes
    except NotFound as missing:
        if name and _scales_of(name):
            return None, (name, *stakes)
        raise missing.among(missing.sought, _SPELLINGS) from None


def read(stakes: Sequence[str], **flags: str | None) -> dict[str, Any]:
    """The position and the effect, from the words or else the `flags`. None is "not given"."""
    said: dict[str, str] = {}
    for word in sorted(stakes, key=lambda word: len(_scales_of(word))):  # `default` takes the rest
        scales = _scales_of(word)
        name = next((name for name in scales if name not in said), scales[0])
        value = str(_SCALES[name].match(word))
        if (other := said.get(name) or flags[name] or value) != value:
            raise Usage(f"The {name} cannot be both {other} and {fold(word)}.", "Leave one out.")
        said[name] = value
    return flags | said
