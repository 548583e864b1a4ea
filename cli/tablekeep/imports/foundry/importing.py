"""Reading a file of Foundry documents: tables for a pack, and actors for the campaign."""

from collections.abc import Sequence

from tablekeep.core.errors import NoCampaign, Problem, Refusal
from tablekeep.core.names import fold
from tablekeep.games import WICKED
from tablekeep.imports.entries import Incoming
from tablekeep.imports.foundry import settling
from tablekeep.imports.foundry.catalogue import Catalogue
from tablekeep.imports.foundry.documents import Doc, documents
from tablekeep.imports.foundry.tables import table
from tablekeep.imports.source import Source, quoted
from tablekeep.store.homebrew.drafts import Draft
from tablekeep.wicked.names import fresh_id


def read_documents(
    source: Source, draft: Draft, name: str | None
) -> tuple[list[Incoming], list[settling.Newcomer]]:
    """What the file has for the pack, and what it has for the campaign."""
    docs = _importable(source, name)
    actors = [doc for doc in docs if doc.type in settling.READERS]
    if actors and (draft.campaign is None or draft.library.game != WICKED):
        raise NoCampaign(
            f"{actors[0].name} is an actor, and actors go into a campaign of Wicked Ones.",
            "Start one with `wo init` or name one with -C, and keep --into to its own packs.",
        )
    catalogue = Catalogue(draft.library.content)
    newcomers = settling.newcomers(actors, catalogue)
    tables = _tables([doc for doc in docs if doc.type == "table"], catalogue)
    source.stop_if_unsound()
    return [*catalogue.added.values(), *tables], newcomers


def _importable(source: Source, name: str | None) -> list[Doc]:
    docs = []
    for doc in documents(source):
        if doc.type == "table" or doc.type in settling.READERS:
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


def _tables(docs: Sequence[Doc], catalogue: Catalogue) -> list[Incoming]:
    own: dict[str, Doc] = {}
    for doc in docs:
        known = catalogue.known("tables", doc.name)
        own[known if known and known not in own else fresh_id(doc.name, "table", own)] = doc
    ids = {fold(entry.name): entry.id for entry in catalogue.content.names("tables")}
    ids |= {fold(doc.name): id for id, doc in own.items()}
    return [table(doc, id, ids) for id, doc in own.items()]
