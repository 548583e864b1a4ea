"""What a game says about merging its files: which values count, and how far they can go."""

from contextlib import suppress
from typing import Any

from tablekeep.core.codec import decode
from tablekeep.core.data import ABSENT, Data, lookup, replaced
from tablekeep.core.errors import Error
from tablekeep.core.world import Kind
from tablekeep.store.campaign import Campaign
from tablekeep.store.disk.files import stem
from tablekeep.store.disk.resources import schema
from tablekeep.store.merging.values import Key, MergeRules, conflicts_in
from tablekeep.store.packs.finding import is_in_a_pack
from tablekeep.store.saved_world import SavedWorld
from tablekeep.store.schema.shape import conform


def kind_of(campaign: Campaign, file: str) -> Kind[Any] | None:
    if file == campaign.settings_path or is_in_a_pack(file):
        return None  # without reading the settings, which may have conflict markers
    name = campaign.schema_of(file)
    return next((k for k in campaign.game.kinds if k.in_campaign and k.name == name), None)


def rules_of(campaign: Campaign, file: str) -> MergeRules:
    kind = kind_of(campaign, file)
    return MergeRules(kind.merging if kind else None)


def empty_file(campaign: Campaign, file: str) -> Data:
    """What a campaign assumes in place of a missing file, such as the cycle; else ABSENT."""
    kind = kind_of(campaign, file)
    if kind is None or kind.home != "file" or schema(kind.name).get("required"):
        return ABSENT
    return conform({}, schema(kind.name), lambda _: None, defaults=True)[0]


def within_limit(campaign: Campaign, file: str, data: Data, key: Key, valid: Data) -> int:
    """The number at `key`, or the nearest that the game allows, such as a clock's size.

    `valid` is a version of the file that is known to be right.
    """
    wanted: int = lookup(data, key)
    start = lookup(valid, key)
    kind, world = kind_of(campaign, file), SavedWorld(campaign, lenient=True)
    for place, _ in conflicts_in(data):
        data = replaced(data, place, lookup(valid, place))

    def fits(number: int) -> bool:
        assert kind
        tried, flaws = conform(replaced(data, key, number), schema(kind.name), lambda _: None)
        with suppress(Error, LookupError):  # the check may need a file that is not merged yet
            if kind.check and not flaws:
                flaws += kind.check(decode(kind.type, tried, stem(file)), world)
        return all(tuple(map(str, flaw.path)) != key for flaw in flaws)

    good, bad = (wanted, wanted) if fits(wanted) else (0 if start is ABSENT else start, wanted)
    while abs(bad - good) > 1:
        middle = (good + bad) // 2
        good, bad = (middle, bad) if fits(middle) else (good, middle)
    return good
