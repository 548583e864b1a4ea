"""`zone play`."""

from tablekeep.commands.declare import command
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import Usage


@command("zone play", "zone play --dice ask", dice=True)
def play(runner: Runner) -> None:
    """Play at one keyboard, from menus under the board. Bots take their own turns.

    Type a choice's key, its number or a word of it, or press Enter for the first; type COL,ROW to
    move there. Each action is saved at once, so you can stop at any time. With --dice ask, people
    roll real dice.
    """
    if not runner.interactive:
        raise Usage(
            "`zone play` needs a terminal, and has no --json.",
            "In a script, use the commands that `zone actions` lists, or `zone auto`.",
        )
    if isinstance(runner.options.faces, tuple):
        raise Usage("`zone play` takes no list of faces.", "Use --dice ask to roll real dice.")
    from tablekeep.zone.commands.hot_seat import HotSeat

    HotSeat(runner).play()
