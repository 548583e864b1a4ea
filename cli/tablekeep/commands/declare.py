"""How commands are declared. The conventions that all of them keep are added here, once."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias, TypeVar

import click

from tablekeep.commands.parsing import options
from tablekeep.commands.parsing.arguments import Choice, Name
from tablekeep.commands.parsing.command import TYPED_WORDS, Command
from tablekeep.commands.parsing.menu import Menu
from tablekeep.commands.parsing.options import PREFIX, Options
from tablekeep.commands.running.runner import Runner
from tablekeep.core.events import Event
from tablekeep.views import terminal
from tablekeep.views.report import Happened, Report

__all__ = ["Choice", "Name", "action", "command", "group", "query", "with_options"]

F = TypeVar("F", bound=Callable[..., Any])
Declare: TypeAlias = Callable[[Any], click.Command]
_Body: TypeAlias = Callable[[Runner, Callable[..., Any], dict[str, Any]], Report | None]


def action(
    game: str | None,
    *,
    examples: Sequence[str],
    name: str | None = None,
    dice: bool = False,
    creates: bool = False,
    anywhere: bool = False,
    mends: bool = False,
) -> Callable[[Callable[..., Iterable[Event] | Happened]], click.Command]:
    """A command that changes the campaign, in one transaction.

    `game` is None for one that serves every game. With `anywhere` it also works outside a
    campaign; with `mends` it may load things that fail their checks.
    """

    def body(runner: Runner, function: Callable[..., Any], params: dict[str, Any]) -> Report:
        return runner.act(lambda request: function(request, **params), mends=mends)

    shared = _shared_options(writes=True, dice=dice, creates=creates, packs=anywhere)
    return _declare(game, name, examples, shared, body)


def query(
    game: str | None,
    *,
    examples: Sequence[str],
    name: str | None = None,
    dice: bool = False,
    anywhere: bool = False,
    players: bool = False,
) -> Callable[[Callable[..., Report]], click.Command]:
    """A command that answers a question and changes nothing."""

    def body(runner: Runner, function: Callable[..., Any], params: dict[str, Any]) -> Report:
        report: Report = runner.look(lambda request: function(request, **params))
        return report

    return _declare(
        game, name, examples, _shared_options(dice=dice, packs=anywhere, players=players), body
    )


def command(
    game: str | None,
    *,
    examples: Sequence[str],
    name: str | None = None,
    writes: bool = False,
    dice: bool = False,
    seed: bool = False,
    creates: bool = False,
    packs: bool = False,
    players: bool = False,
) -> Callable[[Callable[..., Report | None]], click.Command]:
    """A command that drives its `Runner` itself. With `packs` it needs no campaign."""

    def body(runner: Runner, function: Callable[..., Any], params: dict[str, Any]) -> Report | None:
        report: Report | None = function(runner, **params)
        return report

    shared = _shared_options(
        writes=writes, dice=dice, seed=seed, creates=creates, packs=packs, players=players
    )
    return _declare(game, name, examples, shared, body)


def group(name: str, help: str, *commands: click.Command) -> Menu:
    examples = [command.examples[0] for command in commands if isinstance(command, Command)]
    listed = {str(command.name): command for command in commands}
    return Menu(name, help, examples=examples[:3], sections={"Commands": listed})


def with_options(function: F, options: Sequence[Callable[[F], F]]) -> F:
    """`function` with these option decorators, in the order that its help lists them."""
    for option in reversed(options):
        function = option(function)
    return function


def _shared_options(
    *,
    writes: bool = False,
    dice: bool = False,
    seed: bool = False,
    creates: bool = False,
    packs: bool = False,
    players: bool = False,
) -> list[click.Option]:
    wanted = [
        (options.IF_MISSING, creates),
        (options.PLAYERS, players),
        (options.DICE, dice),
        (options.SEED, seed or dice or writes),
        (options.MESSAGE, writes),
        (options.DRY_RUN, writes),
        (options.PACKS, packs),
        (options.JSON, True),
        (options.DIRECTORY, True),
    ]
    return [option for option, included in wanted if included]


def _declare(
    game: str | None,
    name: str | None,
    examples: Sequence[str],
    shared: list[click.Option],
    body: _Body,
) -> Declare:
    def declare(function: Callable[..., Any]) -> click.Command:
        def callback(**params: Any) -> None:
            context = click.get_current_context()
            given = {
                key.removeprefix(PREFIX): params.pop(key)
                for key in list(params)
                if key.startswith(PREFIX)
            }
            words = [*context.command_path.split(), *context.meta[TYPED_WORDS]]
            runner = Runner(game, Options(**given), words, context.obj, accepts=shared)
            if (report := body(runner, function, params)) is not None:
                runner.show(report)
            if runner.options.message and not (runner.journaled or runner.options.if_missing):
                terminal.write("Nothing went into the journal, so -m was not kept.", stderr=True)

        own = list(reversed(getattr(function, "__click_params__", [])))
        declared = Command(
            name or function.__name__.replace("_", "-"),
            callback=callback,
            params=[*own, *shared],
            help=function.__doc__,
        )
        declared.examples = examples
        declared.game = game
        return declared

    return declare
