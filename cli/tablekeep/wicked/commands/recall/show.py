"""`wo show`."""

from collections.abc import Sequence

import click

from tablekeep.commands.declare import Name, query
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import NotFound
from tablekeep.core.names import nearest
from tablekeep.wicked.commands.recall.asking import sought, whole_story
from tablekeep.wicked.rules.cycle.scenes import SCENES
from tablekeep.wicked.rules.cycle.secrets import FOLDERS
from tablekeep.wicked.rules.lore.index import Index
from tablekeep.wicked.views.lore.dossiers import Dossiers, dossier, entry_dossiers

_MOST_SHOWN = 2


@query("wo show old marta", "wo show miller", "wo show abbey --players", players=True)
@click.argument("words", type=Name(*FOLDERS, SCENES), metavar="THING", nargs=-1, required=True)
@click.option("-n", "--last", type=click.IntRange(0), default=4, help="How far back to go.")
def show(request: Request, words: Sequence[str], last: int) -> Dossiers:
    """Show anything, with its links and what last happened to it.

    THING is a name, an id, a tag, or words that describe it, in the campaign or its packs.
    """
    name, world = sought(words), request.world
    index = Index(world, players=request.players)
    found = index.called(name)
    if not found and (entries := entry_dossiers(request.saved, name, players=request.players)):
        return Dossiers(things=entries, others=tuple(e.name for e in index.resembling(name)))
    if not (found := found or index.resembling(name)):
        guess = nearest(name, (each.name for each in index.things.values()))
        hint = f"Did you mean {guess}?" if guess else "`wo find` searches all text."
        raise NotFound(f"Nothing is called {name}.", hint)
    story = whole_story(request)
    return Dossiers(
        things=tuple(dossier(world, index, story, each, last) for each in found[:_MOST_SHOWN]),
        others=tuple(f"{each.name} ({each.ref})" for each in found[_MOST_SHOWN:]),
    )
