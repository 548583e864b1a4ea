"""How the packs spell their words: in which letter case, and under which name today."""

import re
from collections.abc import Iterable, Iterator, Mapping

from tablekeep.core.data import Data, lookup
from tablekeep.core.errors import Flaw
from tablekeep.core.names import fold, slug


class KnownWords:
    """Some words, each found in any spelling. `sources` are mappings by id, lists and words."""

    def __init__(self, sources: Iterable[Data]) -> None:
        self._sources = list(sources)
        self._by_id = [source for source in self._sources if isinstance(source, dict)]
        self._folded: dict[str, str] | None = None

    def spell(self, text: str) -> str:
        """The word that `text` means, or else `text`. Of several spellings, the first stands."""
        for entries in self._by_id:
            if text in entries:
                return text
        if self._folded is None:
            self._folded = {}
            for source in self._sources:
                for word in source if isinstance(source, dict | list) else [source]:
                    if isinstance(word, str):
                        self._folded.setdefault(fold(word), word)
            for entries in self._by_id:
                self._folded = former_ids(entries) | self._folded
        return self._folded.get(fold(text), text)


def found_at(data: Data, path: list[str]) -> Iterator[Data]:
    """The values at `path`, where `*` is any key, and `**` any number of keys and list items."""
    if not path:
        yield data
    elif path[0] == "**":
        yield from found_at(data, path[1:])
        for inner in data if isinstance(data, list) else found_at(data, ["*"]):
            yield from found_at(inner, path)
    elif isinstance(data, dict):
        for key in data if path[0] == "*" else data.keys() & path[:1]:
            yield from found_at(data[key], path[1:])


def former_names(entry: Data) -> list[str]:
    names = lookup(entry, ("formerly",))
    return list(map(str, names)) if isinstance(names, list) else []


def former_ids(entries: Mapping[str, Data]) -> dict[str, str]:
    """The id that each former name, folded, has today."""
    return {old: id for id, entry in entries.items() for old in _claims(entry)}


def renamings(kinds: Mapping[str, Mapping[str, Data]]) -> dict[str, str]:
    """`former_ids` of all kinds, as `KIND/ID` and, unless some entry has it now, as `ID` alone."""
    renamed = {
        f"{fold(kind)}/{old}": f"{kind}/{id}"
        for kind, entries in kinds.items()
        for old, id in former_ids(entries).items()
    }
    if not renamed:
        return {}
    options = found_at(dict(kinds), ["**", "pick", "options"])  # games keep these beside ids
    taken = {fold(word) for words in (*kinds.values(), *options) for word in words}
    alone = {old.partition("/")[2]: new.partition("/")[2] for old, new in renamed.items()}
    return renamed | {old: id for old, id in alone.items() if old not in taken}


def renamed(text: str, renamings: Mapping[str, str]) -> str:
    """`text` with the entry that it starts with, as `gear/knife#2` does, under its new id."""
    for cut in re.finditer("[/#]|$", text) if renamings else ():
        if new := renamings.get(fold(text[: cut.start()])):
            return new + text[cut.start() :]
    return text


def check_former(entries: Mapping[str, Data]) -> Iterator[tuple[str, Flaw]]:
    """A former name must lead to one entry, or a running game would get the wrong one."""
    owners = {fold(id): id for id in entries}
    for id, entry in entries.items():
        for old, index in _claims(entry).items():
            if (other := owners.setdefault(old, id)) != id:
                message = f"{former_names(entry)[index]} is taken by {other}; only one can have it"
                yield id, Flaw(("formerly", index), message)


def with_current_keys(patch: Data, base: Data) -> Data:
    """`patch`, with what it says of a renamed card of `base` under that card's new id."""
    if not (isinstance(patch, dict) and isinstance(base, dict)):
        return patch
    spell = KnownWords([base]).spell
    return {spell(k): with_current_keys(value, base.get(spell(k))) for k, value in patch.items()}


def _claims(entry: Data) -> dict[str, int]:
    """Each former name as it is and as the id that it gave, folded, with its place in the list."""
    names = enumerate(former_names(entry))
    return {fold(form): n for n, name in names for form in (name, slug(name, "")) if form}
