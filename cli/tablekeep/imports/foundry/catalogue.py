"""Matching an actor's items to pack entries, and adding entries for those that are new."""

from tablekeep.core.data import ABSENT, Data
from tablekeep.core.names import slug
from tablekeep.imports.entries import IncomingEntry, Values
from tablekeep.imports.foundry.documents import Doc
from tablekeep.imports.source import quoted
from tablekeep.store.packs.content import Content


class Catalogue:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.added: dict[tuple[str, str], IncomingEntry] = {}

    def known(self, kind: str, name: str) -> str | None:
        return self.content.names(kind).match(name)

    def id(self, kind: str, item: Doc, name: str = "", **fields: Data) -> str:
        """The id of the entry that `item` stands for. `fields` are those of a new one."""
        name = name or item.name
        noun = self.content.names(kind).kind.noun
        id = self.known(kind, name) or slug(name, noun)
        item.report_marks()
        if id not in self.content.entries(kind) and (kind, id) not in self.added:
            fields = {"text": item.text("description") or ABSENT, **fields}
            values: Values = {(key,): value for key, value in fields.items()}
            self.added[kind, id] = IncomingEntry(
                kind=kind, id=id, name=name, values=values, file=item.source.label, line=item.line
            )
            item.remark(f"the {noun} {quoted(name)} is new; added as text, with no effects")
        elif item.unread_text("description") == self._text(kind, id):
            item.get("description")
        return id

    def _text(self, kind: str, id: str) -> Data:
        if added := self.added.get((kind, id)):
            return added.values["text",]
        return self.content.entries(kind)[id].get("text")

    def one(self, kind: str, doc: Doc, type: str) -> str | None:
        """The id for the first of a document's items of this type, if it has any."""
        item = doc.take_one(type)
        return self.id(kind, item) if item else None
