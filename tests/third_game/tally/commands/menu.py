"""The commands of `tally`."""

import click
from tablekeep.tally import TALLY
from tablekeep.tally.rules import scoring

from tablekeep.commands.declare import action, command
from tablekeep.commands.menu import SHARED
from tablekeep.commands.parsing.menu import Menu
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.commands.running.starting import start
from tablekeep.core.events import Event
from tablekeep.views.report import Happened


@command("tablekeep tally init match", writes=True, creates=True, anywhere=True)
@click.argument("directory", metavar="DIR", type=click.Path())
def init(runner: Runner, directory: str) -> Happened:
    """Start a game."""
    return start(runner, TALLY, directory)


@action("tablekeep tally score Ann")
@click.argument("name")
def score(request: Request, name: str) -> list[Event]:
    """Give someone their points."""
    return [scoring.score(request.world, name)]


program = Menu(
    "tally",
    "Keep a score.",
    examples=["tablekeep tally score Ann"],
    sections={"The game": {"init": init, "score": score}, **SHARED},
)
