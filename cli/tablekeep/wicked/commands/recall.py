"""`wo show`, `wo find` and `wo recap`."""

from collections.abc import Sequence

import click

from tablekeep.commands.declare import Name, query
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import NotFound, Usage
from tablekeep.core.names import nearest
from tablekeep.views.story import Story
from tablekeep.wicked.rules.cycle.scenes import SCENES
from tablekeep.wicked.rules.cycle.secrets import FOLDERS
from tablekeep.wicked.rules.lore.index import Index
from tablekeep.wicked.views.lore.dossiers import Dossiers, dossier, entry_dossiers
from tablekeep.wicked.views.lore.recap import Recap
from tablekeep.wicked.views.lore.recap import recap as told
from tablekeep.wicked.views.lore.search import Hits, Search

_MOST_SHOWN = 2
_MOST_HITS = 8


def _story(request: Request) -> Story:
    return Story(request.saved, request.saved.journal.lines(), players=request.players)


def _joined(words: Sequence[str]) -> str:
    if not (text := " ".join(words).strip()):
        raise Usage("There are no words to go by.", "Give a name, or a word or two.")
    return text


@query("wo show old marta", "wo show miller", "wo show abbey --players", players=True)
@click.argument("words", type=Name(*FOLDERS, SCENES), metavar="THING", nargs=-1, required=True)
@click.option("-n", "--last", type=click.IntRange(0), default=4, help="How far back to go.")
def show(request: Request, words: Sequence[str], last: int) -> Dossiers:
    """Show anything, with its links and what last happened to it.

    THING is a name, an id, a tag, or words that describe it, in the campaign or its packs.
    """
    name, world = _joined(words), request.world
    index = Index(world, players=request.players)
    found = index.called(name)
    if not found and (entries := entry_dossiers(request.saved, name, players=request.players)):
        return Dossiers(things=entries, others=tuple(e.name for e in index.resembling(name)))
    if not (found := found or index.resembling(name)):
        guess = nearest(name, (each.name for each in index.things.values()))
        hint = f"Did you mean {guess}?" if guess else "`wo find` searches all text."
        raise NotFound(f"Nothing is called {name}.", hint)
    story = _story(request)
    return Dossiers(
        things=tuple(dossier(world, index, story, each, last) for each in found[:_MOST_SHOWN]),
        others=tuple(f"{each.name} ({each.ref})" for each in found[_MOST_SHOWN:]),
    )


@query("wo find bellows", "wo find promised daughter --players", players=True)
@click.argument("words", nargs=-1, required=True)
@click.option("--all", "everything", is_flag=True, help="Show every hit, not the first few.")
def find(request: Request, words: Sequence[str], everything: bool) -> Hits:
    """Search the campaign, the journal and the packs for places that have all the WORDS.

    For players, the packs are left out: they may hold what the GM has in store.
    """
    search = Search(_joined(words), Index(request.world, players=request.players))
    found = [
        search.in_campaign(),
        search.in_journal(_story(request)),
        [] if request.players else search.in_packs(request.saved.content),
    ]
    if not any(found):
        raise NotFound(f"Nothing mentions {_joined(words)}.", "Try fewer words, or shorter ones.")
    shown = tuple(hit for hits in found for hit in hits[: None if everything else _MOST_HITS])
    return Hits(hits=shown, more=sum(map(len, found)) - len(shown))


@query("wo recap", "wo recap --session 2 --players", players=True)
@click.option("--session", type=click.IntRange(0), metavar="N", help="By default, the latest.")
def recap(request: Request, session: int | None) -> Recap:
    """Tell an evening as a story: its scenes, what was won and lost, and what is still open."""
    return told(request.world, _story(request), session)
