"""Recognising the second copy of a file that a sync service or a merge tool leaves beside it."""

import re
from collections.abc import Callable, Container

from tablekeep.core.data import ABSENT, Data, lookup
from tablekeep.core.errors import Invalid
from tablekeep.store.yaml.read import parse

_CONFLICT = r"(?i:confli[ct]|konflikt|конфликт)"
_COPY = r"(?i:c[oó]p(y|ie|ia)|kopi[ea]|копия)"
_CERTAIN = (
    # Dropbox, Nextcloud and others: "conflict" in brackets, with "copy" or a date or by itself.
    rf" ?\((?=.*{_CONFLICT})(?=.*({_COPY}|\d{{4}}-\d\d-\d\d)).*\)"
    r"| ?[(\[](?i:(case |selective sync )?conflict(ed)?)( \d+)?[)\]]( ?\(\d+\))?"
    r"|(\.sync-|_)conflict-\d{8}-\d{6}.*"  # Syncthing and ownCloud
    r"|(\.ya?ml)?[._](BACKUP|BASE|LOCAL|REMOTE)[._]\d+"  # git mergetool
)
_LIKELY = (
    # iCloud, Google Drive, Finder and Explorer.
    rf"^Copy of |( \d+| ?\(\d+\)|( [-—])? {_COPY}( \d+| \(\d+\))?| \({_COPY}( \d+)?\))$"
    # OneDrive adds the computer's name.
    r"|-((DESKTOP|LAPTOP)-.*|[^-]*(-?PC|-?Mac|-?iMac|-?Surface).*|[A-Z][A-Z\d-]{3,})$"
)


def original_of(
    name: str, siblings: Container[str], alike: Callable[[str, str], bool] = lambda *_: True
) -> str | None:
    """The file that `name` is a conflicted copy of, if it is one. Any suffix will do.

    People also choose names such as `guard 2.yaml`. One of those counts only if the original is
    among `siblings` and `alike(name, original)` holds.
    """
    base, dot, suffix = name.rpartition(".")
    if base.replace("-", "").isalnum() and base == base.lower():  # as Tablekeep names files
        return None
    if found := re.search(f"({_CERTAIN})$", base):
        return base[: found.start()] + dot + suffix
    marks = filter(None, (re.compile(_LIKELY).match(base, n) for n in range(len(base))))
    originals = (base[: mark.start()] + base[mark.end() :] + dot + suffix for mark in marks)
    return next((one for one in originals if one in siblings and alike(name, one)), None)


def hold_same_thing(one: bytes, other: bytes) -> bool:
    """Whether two YAML files have the same `name` or, with none, give a value for the same key."""
    try:
        first, second = parse(one, "").data, parse(other, "").data
    except Invalid:
        return False  # the broken one is reported when it is read
    for key in ("name",), ("source",):  # a deck has no name, only the pack's deck that it is from
        if lookup(first, key) is not ABSENT:
            return bool(lookup(first, key) == lookup(second, key))
    return _overlap(first, second)


def _overlap(one: Data, other: Data) -> bool:
    if not (isinstance(one, dict) and isinstance(other, dict)):
        return one is not None and other is not None
    keys = (one.keys() & other.keys()) - {"patches", "notes"}
    return any(_overlap(one[key], other[key]) for key in keys if not key.startswith("x-"))
