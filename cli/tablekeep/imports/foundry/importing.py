"""Reading a file of Foundry documents: tables for a pack, and actors for the campaign."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from tablekeep.core.errors import NoCampaign
from tablekeep.core.events import Event
from tablekeep.games import GAMES
from tablekeep.imports.entries import IncomingEntry
from tablekeep.imports.foundry.catalogue import Catalogue
from tablekeep.imports.foundry.documents import Doc
from tablekeep.imports.foundry.tables import table_grid
from tablekeep.imports.grids import SheetGrid
from tablekeep.imports.source import quoted
from tablekeep.store.homebrew.drafts import Draft


class Importer(NamedTuple):
    """How a game turns Foundry's actors into the things of its campaigns."""

    types: Collection[str]
    """The types of document that it reads."""
    read: Callable[[Sequence[Doc], Catalogue], list[Any]]
    place: Callable[..., Iterable[Event]]
    """Called with the world, the campaign and what `read` gave, and `replace` and `secret`."""


def importer_of(game: str) -> Importer:
    importer: Importer = GAMES[game].load(GAMES[game].importer)
    return importer


def sorted_documents(docs: Sequence[Doc]) -> tuple[list[SheetGrid], list[Doc]]:
    """The tables and the actors among some documents."""
    tables = [table_grid(doc) for doc in docs if doc.type == "table"]
    actors = []
    for doc in docs:
        if doc.type != "table" and doc.type in _readers():
            actors.append(doc)
        elif doc.type != "table":
            what = f"the {doc.type} {quoted(doc.name)}" if doc.type else "a document with no type"
            doc.source.remark(doc.line, f"{what} is not an actor or a table that is read; left out")
    return tables, actors


def read_actors(actors: Sequence[Doc], draft: Draft) -> tuple[list[IncomingEntry], list[Any]]:
    """What the actors bring for the pack, and what they become in the campaign."""
    for actor in actors:
        game = GAMES[_readers()[actor.type]]
        if draft.campaign is None or draft.library.game != game.id:
            raise NoCampaign(
                f"{actor.name} is an actor, and actors go into a campaign of {game.name}.",
                f"Start one with `{game.program} init` or name one with -C, and keep --into to "
                "its own packs.",
            )
    catalogue = Catalogue(draft.library.content)
    newcomers = importer_of(draft.library.game).read(actors, catalogue)
    for actor in actors:
        actor.source.raise_problems()
    return [*catalogue.added.values()], newcomers


@cache
def _readers() -> dict[str, str]:
    """The game that reads each type of actor."""
    return {type: g.id for g in GAMES.values() if g.importer for type in importer_of(g.id).types}
