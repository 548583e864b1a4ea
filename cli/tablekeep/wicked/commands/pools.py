"""Commands that roll pools, all of which take --result and --pool for real dice."""

from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Any

import click

from tablekeep.commands.declare import Choice, command
from tablekeep.commands.running.request import Request, happened_of
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.views.report import Happened, Report
from tablekeep.wicked import WICKED
from tablekeep.wicked.rules.pool import (
    OUTCOMES,
    SIDES,
    Call,
    CalledDice,
    CountingDice,
    Outcome,
    PoolsWanted,
)
from tablekeep.wicked.views.pool import DiceToRoll

OUTCOME: Choice[Outcome] = Choice(
    OUTCOMES,
    {
        "fail": "failure",
        "crit": "critical",
        "провал": "failure",
        "смешанный": "mixed",
        "успех": "success",
        "крит": "critical",
        "критический": "critical",
    },
)


def rolling(
    *, examples: Sequence[str], name: str | None = None, anywhere: bool = False
) -> Callable[[Callable[..., Iterable[Event] | Happened]], click.Command]:
    """An action that rolls pools. Its rules take --result and --pool without knowing of them."""

    def declare(function: Callable[..., Iterable[Event] | Happened]) -> click.Command:
        @wraps(function)
        def run(runner: Runner, calls: tuple[Call, ...], count: bool, **params: Any) -> Report:
            def act(request: Request) -> Happened:
                return happened_of(function(request, **params))

            if count and calls:
                raise Usage("--pool rolls nothing, so it takes no --result.", "Leave one out.")
            if count:
                return _counted(runner, act)
            return runner.act((lambda request: _called(request, act, calls)) if calls else act)

        own = getattr(function, "__click_params__", [])
        vars(run)["__click_params__"] = [_POOL, _RESULT, *own]
        declared = command(
            WICKED, examples=examples, name=name, writes=True, dice=True, packs=anywhere
        )
        return declared(run)

    return declare


def _calls(ctx: click.Context, param: click.Parameter, text: str | None) -> tuple[Call, ...]:
    if text is None:
        return ()
    faces = {str(face): face for face in range(1, SIDES + 1)}
    words = text.replace(",", " ").split()
    if not words or any(word not in faces and not word.isalpha() for word in words):
        raise click.BadParameter(f"give the die that counts, from 1 to {SIDES}, or crit.")
    return tuple(faces.get(word) or OUTCOME.convert(word, param, ctx) for word in words)


_RESULT = click.Option(
    ["--result", "calls"],
    metavar="FACE|crit",
    callback=_calls,
    help="What real dice gave: the die that counts, or crit. One for each pool: 5,6.",
)
_POOL = click.Option(
    ["--pool", "count"], is_flag=True, help="Say how many dice to pick up, and why. Roll nothing."
)


def _called(
    request: Request, act: Callable[[Request], Happened], calls: Sequence[Call]
) -> Happened:
    dice = CalledDice(request.dice, calls)
    happened = act(request.with_dice(dice))
    dice.finish()
    return happened


def _counted(runner: Runner, act: Callable[[Request], Happened]) -> DiceToRoll:
    try:
        runner.look(lambda request: act(request.with_dice(CountingDice(request.dice.seed))))
    except PoolsWanted as wanted:
        return DiceToRoll.of(wanted.pools, wanted.empty)
    raise Usage("This rolls no pool, so there are no dice to pick up.", "Leave out --pool.")
