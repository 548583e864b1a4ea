"""Writing in the journal."""

import click

from tablekeep.commands.declare import action
from tablekeep.commands.running.request import Request
from tablekeep.core.events import Event
from tablekeep.store.events import Noted


@action(None, examples=["wo note 'The mayor owes Grok a favour'", "wo note --secret 'He lied'"])
@click.argument("words", metavar="TEXT", nargs=-1, required=True)
@click.option("--secret", is_flag=True, help="Keep it out of everything made for players.")
def note(request: Request, words: tuple[str, ...], secret: bool) -> list[Event]:
    """Write a note in the journal."""
    return [Noted(text=" ".join(words), secret=secret)]
