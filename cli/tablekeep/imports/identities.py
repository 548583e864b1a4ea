"""Giving each row an id, and a card that is imported again the id that it had."""

from collections.abc import Callable, Iterator, Mapping

from tablekeep.core.data import ABSENT, Data
from tablekeep.core.names import fold, numbered
from tablekeep.imports.columns import ID
from tablekeep.imports.entries import filled
from tablekeep.imports.records import RowValues
from tablekeep.imports.source import Source, quoted

_NAME = ("name",)


def with_ids(
    source: Source,
    records: list[RowValues],
    id_for: Callable[[str], str],
    old: Mapping[str, Data],
) -> Iterator[tuple[str, RowValues]]:
    """Each record with the id in its row, that of its card in `old`, or one from its name."""
    given = [record.take(ID) for record in records]
    given = [id_for(id) if id and id.isdigit() else id for id in given]
    given = _recognised(source, records, given, old)
    # A new card must not take the id of one that has gone, which a hand may hold.
    reserved = {fold(id) for id in (*given, *old) if id}
    lines: dict[str, int] = {}
    candidates: dict[str, Iterator[str]] = {}
    for id, record in zip(given, records, strict=True):
        if (name := record.values.get(_NAME)) is None:  # its cell was reported
            continue
        if name is ABSENT:
            source.problem(record.line, "the name is blank; give one, or delete the row")
            continue
        if id and fold(id) in lines:
            source.problem(record.line, f"the id {id} is also on line {lines[fold(id)]}")
        elif not id:
            base = id_for(name)
            ids = candidates.setdefault(base, numbered(base))
            id = next(one for one in ids if fold(one) not in lines and fold(one) not in reserved)
            if id != base:
                source.remark(record.line, f"another row is {base}, so this one is {id}")
        lines[fold(id)] = record.line
        yield id, record


def _recognised(
    source: Source, records: list[RowValues], given: list[str | None], old: Mapping[str, Data]
) -> list[str | None]:
    """A card is the one with its whole face, or else its name, or else a text that is its alone."""
    ids = list(given)
    cards = [filled({}, record.values) for record in records] if old else []
    for mark in (_face, _values, _name, _plain_name, _text):
        taken = {fold(id) for id in ids if id}
        gone: dict[str, list[str]] = {}
        for id, card in old.items():
            if fold(id) not in taken and mark(card):
                gone.setdefault(mark(card), []).append(id)
        new: dict[str, list[int]] = {}
        for at, card in enumerate(cards):
            if not ids[at] and mark(card) in gone:
                new.setdefault(mark(card), []).append(at)
        for key, places in new.items():
            if mark is _text and len(places) + len(gone[key]) > 2:
                continue
            for at, id in zip(places, gone[key], strict=False):
                ids[at] = id
                if mark is _text:
                    was = quoted(_name(old[id]))
                    source.remark(records[at].line, f"this has the text of {was}, so it is {id}")
    return ids


def _face(card: Data) -> str:
    return str(sorted((key, fold(str(value))) for key, value in card.items() if key != "copies"))


def _values(card: Data) -> str:
    """Without their keys, since a guess may name a column otherwise this time."""
    return str(sorted(fold(str(value)) for key, value in card.items() if key != "copies"))


def _name(card: Data) -> str:
    return str(card.get("name", ""))


def _plain_name(card: Data) -> str:
    """Without its case and its punctuation."""
    return "".join(filter(str.isalnum, fold(_name(card))))


def _text(card: Data) -> str:
    return str(card.get("text", ""))
