"""Commands that only put one verb to the referee, and so need no module of their own."""

from collections.abc import Callable, Sequence
from typing import Any

import click

from tablekeep.commands.declare import Choice, action, with_options
from tablekeep.commands.running.request import Request
from tablekeep.views.report import Happened
from tablekeep.zone.rules.values import COLOURS

COLOUR = Choice(COLOURS, aliases={"зелёный": "green", "жёлтый": "yellow", "красный": "red"})


def verb_command(
    verb: str,
    help: str,
    *argument: Callable[[Any], Any],
    examples: Sequence[str] = (),
    dice: bool = False,
) -> click.Command:
    """The command for `verb`. The value of its `click.argument`, if any, is the action's `what`."""

    def run(request: Request, **given: str | None) -> Happened:
        # The menu declares these commands, and must not load the rules for any other.
        from tablekeep.zone.commands.acting import perform_verb

        return perform_verb(request, verb, *filter(None, given.values()))

    run.__doc__ = help
    declare = action(*(examples or [f"zone {verb}"]), name=verb, dice=dice)
    return declare(with_options(*argument)(run))
