"""Writing in the journal."""

import click

from tablekeep.commands.declare import action
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import NotFound, Usage
from tablekeep.core.events import Event
from tablekeep.store.campaign import Campaign
from tablekeep.store.events import Noted, NoteReleased


@action("wo note 'The mayor owes Grok a favour'", "wo note --secret 'He lied'", "wo note --public")
@click.argument("words", metavar="TEXT", nargs=-1)
@click.option("--secret", is_flag=True, help="Keep it out of everything made for players.")
@click.option(
    "--public",
    is_flag=True,
    help="Show it to the players even if it names a secret. With no TEXT, the last note held back.",
)
def note(request: Request, words: tuple[str, ...], secret: bool, public: bool) -> list[Event]:
    """Write a note in the journal."""
    if secret and public:
        raise Usage("--secret and --public ask for opposite things.", "Leave one of them out.")
    if words:
        return [Noted(text=" ".join(words), secret=secret), *[NoteReleased()] * public]
    if public:
        return [_release_last(request.saved)]
    raise Usage("A note needs some text.", "See `tablekeep note --help`.")


def _release_last(campaign: Campaign) -> NoteReleased:
    from tablekeep.views.story import Story

    story = Story(campaign, campaign.journal.lines(), players=True)
    for line in reversed(story.lines):
        if story.players_share(line).note_held:
            texts = [text for index in range(len(line.events)) for text in line.typed_texts(index)]
            return NoteReleased(entry=line.id, text=" ".join([*texts, line.note]).strip())
    raise NotFound("No open note is held back from the players.", "To write one, give its text.")
