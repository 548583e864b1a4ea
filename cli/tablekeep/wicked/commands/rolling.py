"""Declaring a command that rolls pools, which brings --result and --pool."""

from collections.abc import Callable, Sequence
from functools import partial, wraps
from typing import Any, Unpack

import click

from tablekeep.commands.declare import Acting, Choice, Traits, command, looking_up
from tablekeep.commands.parsing.options import PREFIX
from tablekeep.commands.running.request import Request, happened_of
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import Usage
from tablekeep.views.report import Happened, Report
from tablekeep.wicked.rules import pool
from tablekeep.wicked.views.pool import DiceToRoll

OUTCOME: Choice[pool.Outcome] = Choice(
    pool.OUTCOMES,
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

ROLLS: dict[click.Command, Acting] = {}
"""The function of each command that rolls, by which a held roll is made again."""


def rolling(*examples: str, **traits: Unpack[Traits]) -> Callable[[Acting], click.Command]:
    """An action that rolls pools. Its rules take --result and --pool without knowing of them."""
    traits["dice"] = True

    def decorate(function: Acting) -> click.Command:
        @wraps(function)
        def run(runner: Runner, calls: tuple[pool.Call, ...], count: bool, **params: Any) -> Report:
            def act(request: Request) -> Happened:
                return happened_of(looking_up(function)(request, **params))

            if count and calls:
                raise Usage("--pool rolls nothing, so it takes no --result.", "Leave one out.")
            if count:
                return _counted(runner, act)
            called = partial(_called, act=act, calls=calls) if calls else act
            return runner.act(lambda request: _holding(request, called, runner.words))

        own = getattr(function, "__click_params__", [])
        vars(run)["__click_params__"] = [_POOL, _RESULT, *own]
        declared = command(*examples, writes=True, **traits)(run)
        ROLLS[declared] = function
        return declared

    return decorate


def _calls(ctx: click.Context, param: click.Parameter, text: str | None) -> tuple[pool.Call, ...]:
    if text is None:
        return ()
    faces = {str(face): face for face in range(1, pool.SIDES + 1)}
    words = text.replace(",", " ").split()
    if not words or any(word not in faces and not word.isalpha() for word in words):
        raise click.BadParameter(f"give the die that counts, from 1 to {pool.SIDES}, or crit.")
    return tuple(faces.get(word) or OUTCOME.convert(word, param, ctx) for word in words)


_RESULT = click.Option(
    ["--result", "-r", "calls"],
    metavar="FACE|crit",
    callback=_calls,
    help="What real dice gave: the die that counts, or crit. One for each pool: 5,6.",
)
_POOL = click.Option(
    ["--pool", "count"], is_flag=True, help="Say how many dice to pick up, and why. Roll nothing."
)


def _called(
    request: Request, act: Callable[[Request], Happened], calls: Sequence[pool.Call]
) -> Happened:
    dice = pool.CalledDice(request.dice, calls)
    happened = act(request.with_dice(dice))
    dice.finish()
    return happened


def again(request: Request, declared: click.Command, args: list[str]) -> Happened:
    """Run a command that rolls, as part of another."""
    given = declared.make_context(declared.name, args).params
    own = {
        k: v for k, v in given.items() if not k.startswith(PREFIX) and k not in ("calls", "count")
    }

    def act(request: Request) -> Happened:
        return happened_of(looking_up(ROLLS[declared])(request, **own))

    return _called(request, act, given["calls"]) if given["calls"] else act(request)


def _holding(
    request: Request, act: Callable[[Request], Happened], words: Sequence[str]
) -> Happened:
    """Make a roll, or hold it if a card has a question about its dice."""
    if not (request.campaign and "dice" in request.world.index):
        return act(request)
    from tablekeep.wicked.commands.holding import begin

    return begin(request, act, words)


def _counted(runner: Runner, act: Callable[[Request], Happened]) -> DiceToRoll:
    try:
        runner.look(lambda request: act(request.with_dice(pool.CountingDice(request.dice.seed))))
    except pool.PoolsWanted as wanted:
        return DiceToRoll.of(wanted.pools, wanted.empty)
    raise Usage("This rolls no pool, so there are no dice to pick up.", "Leave out --pool.")
