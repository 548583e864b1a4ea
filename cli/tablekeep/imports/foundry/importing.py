"""Reading a file of Foundry documents: tables for a pack, and actors for the campaign."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, NamedTuple

from tablekeep.core.errors import NoCampaign, Problem, Refusal
from tablekeep.core.events import Event
from tablekeep.core.names import fold, fresh_id
from tablekeep.games import GAMES
from tablekeep.imports.entries import IncomingEntry
from tablekeep.imports.foundry.catalogue import Catalogue
from tablekeep.imports.foundry.documents import Doc, documents
from tablekeep.imports.foundry.tables import table
from tablekeep.imports.source import Source, quoted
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


def read_documents(
    source: Source, draft: Draft, name: str | None
) -> tuple[list[IncomingEntry], list[Any]]:
    """What the file has for the pack, and what it has for the campaign."""
    readers = {type: g for g in GAMES.values() if g.importer for type in importer_of(g.id).types}
    docs = _importable(source, name, {"table", *readers})
    actors = [doc for doc in docs if doc.type in readers]
    for actor in actors:
        game = readers[actor.type]
        if draft.campaign is None or draft.library.game != game.id:
            raise NoCampaign(
                f"{actor.name} is an actor, and actors go into a campaign of {game.name}.",
                f"Start one with `{game.program} init` or name one with -C, and keep --into to "
                "its own packs.",
            )
    catalogue = Catalogue(draft.library.content)
    newcomers = importer_of(draft.library.game).read(actors, catalogue) if actors else []
    tables = _tables([doc for doc in docs if doc.type == "table"], catalogue)
    source.raise_problems()
    return [*catalogue.added.values(), *tables], newcomers


def _importable(source: Source, name: str | None, types: Collection[str]) -> list[Doc]:
    docs = []
    for doc in documents(source):
        if doc.type in types:
            docs.append(doc)
        else:
            what = f"the {doc.type} {quoted(doc.name)}" if doc.type else "a document with no type"
            source.remark(doc.line, f"{what} is not an actor or a table that is read; left out")
    if not docs:
        raise Refusal(
            f"{source.label} has nothing to import.",
            "Export a character, minion pack, dungeon, party, faction, clock or roll table.",
            [Problem(remark.file, remark.line, remark.message) for remark in source.remarks()],
        )
    if name and docs[1:]:
        raise Refusal(f"{source.label} holds {len(docs)} documents.", "Leave out --name.")
    docs[0].name = name or docs[0].name
    return docs


def _tables(docs: Sequence[Doc], catalogue: Catalogue) -> list[IncomingEntry]:
    own: dict[str, Doc] = {}
    for doc in docs:
        known = catalogue.known("tables", doc.name)
        own[known if known and known not in own else fresh_id(doc.name, "table", own)] = doc
    ids = {fold(entry.name): entry.id for entry in catalogue.content.names("tables")}
    ids |= {fold(doc.name): id for id, doc in own.items()}
    return [table(doc, id, ids) for id, doc in own.items()]
