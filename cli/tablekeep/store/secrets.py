"""Which things of a campaign are secret, and whether some text spells one's name."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

from tablekeep.core.data import Data, is_users_key, lookup
from tablekeep.core.errors import Invalid
from tablekeep.store.campaign import Campaign
from tablekeep.store.check import state_paths
from tablekeep.store.disk.files import Files, without_suffix
from tablekeep.store.disk.resources import Schema, schema, schema_names

_MAY_BE_SECRET = re.compile(rb"(?i:secret)\W*:(?! false\b)|\0")


class Sighting(NamedTuple):
    """A thing as some data has it: a file, or something with a name inside one."""

    ref: str
    names: tuple[str, ...]
    secret: bool
    """Its own mark. It is also hidden with whatever it is in, and whatever holds it."""
    holds: tuple[str, ...]


_SCANS: WeakKeyDictionary[Files, tuple[int, dict[str, list[Sighting]]]] = WeakKeyDictionary()


def things_in(ref: str, data: Data) -> Iterator[Sighting]:
    if not isinstance(data, dict):
        return
    shapes = _shapes(ref)
    fields = {
        key: value
        for key, value in data.items()
        if not (is_users_key(key) or "x-template" in shapes.get(key, ()))
    }
    if "name" in data or "secret" in data:
        # What has no name, such as a plan, is known by all that it says.
        names = texts_in([data.get("name", list(fields.values())), data.get("aliases")])
        held = (
            held for key in fields if key in shapes for held in held_by(ref, key, data[key]) or ()
        )
        yield Sighting(ref, tuple(names), bool(data.get("secret")), tuple(held))
    for key, value in fields.items():
        yield from things_in(f"{ref}/{key}", value) if isinstance(value, dict) else ()


def held_by(ref: str, key: str, ids: Data) -> list[str] | None:
    """The things that a key of a thing holds, as a faction's `clocks` does, or None."""
    shape = _shapes(ref).get(key, {})
    if "x-holds" not in shape:
        return None
    return [f"{shape['x-holds']}/{id}" for id in texts_in(ids)]


def _shapes(ref: str) -> dict[str, Schema]:
    """The schema of each of a thing's keys."""
    folder = ref.rpartition("/")[0]
    return schema(folder)["properties"] if folder in schema_names() else {}


def things_now(campaign: Campaign) -> Iterator[Sighting]:
    for path in state_paths(campaign):
        yield from things_in(without_suffix(path), campaign.load(path).require_valid().data)


def secret_names(campaign: Campaign) -> dict[str, tuple[str, ...]]:
    """What is secret now, by reference. Only files that may have a secret are parsed."""
    files = campaign.files
    # A script asks after each note, and must not read every file each time.
    count, by_file = _SCANS.get(files) or (None, {})
    for path in state_paths(campaign) if count is None else files.staging_order[count:]:
        by_file.pop(path, None)
        if _MAY_BE_SECRET.search(files.read(path) or b"") and campaign.schema_of(path):
            with suppress(Invalid):  # it is reported to whoever needs the file
                by_file[path] = list(things_in(without_suffix(path), campaign.data(path)))
    _SCANS[files] = len(files.staging_order), by_file
    found: dict[str, tuple[str, ...]] = {}
    for thing in (thing for things in by_file.values() for thing in things):
        if thing.secret or not found.keys().isdisjoint(with_containers(thing.ref)):
            found[thing.ref] = thing.names
            for ref in thing.holds:
                with suppress(Invalid):
                    found |= {
                        held.ref: held.names for held in things_in(ref, data_at(campaign, ref))
                    }
    return found


def place_of(campaign: Campaign, ref: str) -> tuple[str, tuple[str, ...]]:
    """The file and the keys that a reference stands for."""
    first, *keys = ref.split("/")
    is_folder = keys and campaign.files.listing("").get(first, False)
    path = campaign.path(first, keys.pop(0)) if is_folder else campaign.path("", first)
    return path, tuple(keys)


def data_at(campaign: Campaign, ref: str) -> Data:
    """What a reference leads to, or ABSENT."""
    path, keys = place_of(campaign, ref)
    return lookup(campaign.data(path), keys)


def with_containers(ref: str) -> Iterator[str]:
    while ref:
        yield ref
        ref = ref.rpartition("/")[0]


def texts_in(data: Data) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for item in [*data, *data.values()] if isinstance(data, dict) else data:
            yield from texts_in(item)
