"""How commands are declared. The conventions that all of them keep are added here, once.

Each decorator takes the command's examples. A command belongs to the game in whose folder its
function is; one outside them serves every game.
"""

from collections.abc import Callable, Iterable
from functools import partial, reduce, wraps
from typing import Any, TypeAlias, TypedDict, TypeVar, Unpack

import click

from tablekeep.commands.parsing import options
from tablekeep.commands.parsing.arguments import Choice, Name
from tablekeep.commands.parsing.command import TYPED_WORDS, Command
from tablekeep.commands.parsing.menu import Menu
from tablekeep.commands.parsing.options import PREFIX, Options
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.core.events import Event
from tablekeep.games import GAMES
from tablekeep.views import terminal
from tablekeep.views.report import Happened, Report

__all__ = ["Choice", "Lookup", "Name", "action", "command", "group", "query", "with_options"]

F = TypeVar("F", bound=Callable[..., Any])
R = TypeVar("R")
Acting: TypeAlias = Callable[..., Iterable[Event] | Happened]
Declare: TypeAlias = Callable[[Callable[..., R]], click.Command]


class Traits(TypedDict, total=False):
    """What any command may say of itself. Each flag brings the shared options that go with it."""

    name: str
    """By default, its function's."""
    dice: bool
    seed: bool
    creates: bool
    anywhere: bool
    """It also works outside a campaign."""
    players: bool
    aside: bool
    """It is no move in the game, so that `undo` passes over it if it changed nothing."""
    watch: bool
    """It is a query that can be shown again whenever the files change."""


class Lookup(Name):
    """The name of something of one kind. The command's function is given the thing itself."""


def action(
    *examples: str, mends: bool = False, **traits: Unpack[Traits]
) -> Declare[Iterable[Event] | Happened]:
    """A command that changes the campaign, in one transaction.

    With `mends` it may load things that fail their checks.
    """
    declare = command(*examples, writes=True, **traits)
    return lambda function: declare(_run_by(partial(Runner.act, mends=mends), function))


def query(*examples: str, **traits: Unpack[Traits]) -> Declare[Report]:
    """A command that answers a question and changes nothing."""
    return lambda function: command(*examples, **traits)(_run_by(_look, function))


def _look(runner: Runner, function: Callable[[Request], Report]) -> Report:
    if runner.options.watch:
        from tablekeep.commands.live.watch import watch

        watch(runner, function)
    return runner.look(function)


def command(
    *examples: str, game: str | None = None, writes: bool = False, **traits: Unpack[Traits]
) -> Declare[Report | None]:
    """A command that drives its `Runner` itself. `game` is for one outside its game's folder."""
    wanted = [
        (options.IF_MISSING, traits.get("creates")),
        (options.PLAYERS, traits.get("players")),
        (options.WATCH, traits.get("watch")),
        (options.DICE, traits.get("dice")),
        (options.SEED, traits.get("seed") or traits.get("dice") or writes),
        (options.MESSAGE, writes),
        (options.DRY_RUN, writes),
        (options.PACKS, traits.get("anywhere")),
        (options.JSON, True),
        (options.DIRECTORY, True),
    ]
    shared = [option for option, included in wanted if included]

    def declare(function: Callable[..., Report | None]) -> click.Command:
        def callback(**params: Any) -> None:
            context = click.get_current_context()
            given = {
                key.removeprefix(PREFIX): params.pop(key)
                for key in list(params)
                if key.startswith(PREFIX)
            }
            words = [*context.command_path.split(), *context.meta[TYPED_WORDS]]
            runner = Runner(declared.game, Options(**given), words, context.obj, accepts=shared)
            runner.is_aside = traits.get("aside", False)
            if (report := function(runner, **params)) is not None:
                runner.show(report)
            if runner.options.message and not (runner.journaled or runner.options.if_missing):
                terminal.write("Nothing went into the journal, so -m was not kept.", stderr=True)

        name = traits.get("name") or function.__name__.replace("_", "-")
        params = [*_own_params(function), *shared]
        declared = Command(name, callback=callback, params=params, help=function.__doc__)
        homes = (g.id for g in GAMES.values() if function.__module__.startswith(f"{g.package}."))
        declared.game = game or next(homes, None)
        declared.examples = examples
        return declared

    return declare


def group(name: str, help: str, *commands: click.Command) -> Menu:
    examples = [command.examples[0] for command in commands if isinstance(command, Command)]
    listed = {str(command.name): command for command in commands}
    return Menu(name, help, examples=examples[:3], sections={"Commands": listed})


def with_options(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    """Several option decorators as one, in the order that help lists them."""
    return lambda function: reduce(lambda inner, add: add(inner), reversed(options), function)


def looking_up(function: Callable[..., R]) -> Callable[..., R]:
    """`function`, called with what its `Lookup` parameters name in its first argument's world."""
    lookups = [param for param in _own_params(function) if isinstance(param.type, Lookup)]

    @wraps(function)
    def run(request: Any, **given: Any) -> R:
        for param in lookups:
            value, (kind,) = given[param.name], param.type.kinds
            if isinstance(value, tuple):
                given[param.name] = tuple(request.world[kind].find(name) for name in value)
            else:
                wanted = value or param.required
                given[param.name] = request.world[kind].find(value) if wanted else None
        return function(request, **given)

    return run


def _run_by(method: Callable[..., Report], function: Callable[..., Any]) -> Callable[..., Report]:
    """A function of a `Request` as one of a `Runner`, whose `method` makes the request."""
    act = looking_up(function)
    return wraps(function)(lambda runner, **params: method(runner, partial(act, **params)))


def _own_params(function: Callable[..., Any]) -> list[Any]:
    return list(reversed(getattr(function, "__click_params__", [])))
