"""`wo find`."""

from collections.abc import Sequence

import click

from tablekeep.commands.declare import query
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import NotFound
from tablekeep.wicked.commands.recall.asking import sought, whole_story
from tablekeep.wicked.rules.lore.index import Index
from tablekeep.wicked.views.lore.search import Hits, Search

_MOST_HITS = 8


@query("wo find bellows", "wo find promised daughter --players", players=True)
@click.argument("words", nargs=-1, required=True)
@click.option("--all", "everything", is_flag=True, help="Show every hit, not the first few.")
def find(request: Request, words: Sequence[str], everything: bool) -> Hits:
    """Search the campaign, the journal and the packs for places that have all the WORDS.

    For players, the packs are left out: they may hold what the GM has in store.
    """
    search = Search(sought(words), Index(request.world, players=request.players))
    found = [
        search.in_campaign(),
        search.in_journal(whole_story(request)),
        [] if request.players else search.in_packs(request.saved.content),
    ]
    if not any(found):
        raise NotFound(f"Nothing mentions {sought(words)}.", "Try fewer words, or shorter ones.")
    shown = tuple(hit for hits in found for hit in hits[: None if everything else _MOST_HITS])
    return Hits(hits=shown, more=sum(map(len, found)) - len(shown))
