"""Finding every problem in a campaign at once."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from tablekeep.core.codec import decode
from tablekeep.core.errors import Error, Flaw, Invalid, Problem
from tablekeep.core.world import Kind
from tablekeep.store.campaign import Campaign
from tablekeep.store.disk.resources import schema, schema_names
from tablekeep.store.saved_world import SavedWorld
from tablekeep.store.schema.loading import LoadedFile, apply_schema, schema_of, valid_part
from tablekeep.store.yaml.limits import MOST_FLAWS
from tablekeep.store.yaml.read import parse


def check_campaign(campaign: Campaign) -> list[Problem]:
    try:
        campaign.content  # noqa: B018  (loading it is the check)
    except Invalid as invalid:
        return sorted({*invalid.problems, *_shape_problems(campaign)})
    world = SavedWorld(campaign, lenient=True)
    problems: set[Problem] = set()
    for kind in campaign.game.kinds:
        try:
            for id in world[kind].ids() if kind.in_campaign else ():
                problems.update(check_thing(world, kind, id))
        except Invalid as invalid:
            problems.update(invalid.problems)
    return sorted(problems)


def check_thing(world: SavedWorld, kind: Kind[Any], id: str) -> list[Problem]:
    try:
        loaded = world.campaign.load(world.path(kind, id))
        if not loaded.flaws:
            return world.problems(kind, id)
    except Invalid as invalid:
        return list(invalid.problems)
    return loaded.locate([*loaded.flaws, *_other_flaws(world, kind, id, loaded)])


def _other_flaws(world: SavedWorld, kind: Kind[Any], id: str, loaded: LoadedFile) -> Iterator[Flaw]:
    """What the kind's check says of those parts of a misshapen file that can be read."""
    if kind.check is None or len(loaded.flaws) >= MOST_FLAWS:
        return
    if (data := valid_part(loaded, kind.name)) is None:
        return
    known = {flaw.path[:1] for flaw in loaded.flaws}
    with suppress(Error, LookupError):  # the check may stumble on what is already reported
        for flaw in islice(kind.check(decode(kind.type, data, id), world), MOST_FLAWS):
            if flaw.path[:1] not in known:
                yield flaw


def _shape_problems(campaign: Campaign) -> Iterator[Problem]:
    """The schema problems of the campaign's files, for when its settings or packs are broken."""
    for path in state_paths(campaign):
        name = path.partition("/")[0].partition(".")[0]
        try:
            loaded = apply_schema(parse(campaign.files.read(path) or b"", path), name, None)
        except Invalid as invalid:
            yield from invalid.problems
        else:
            yield from loaded.locate(loaded.flaws)


def state_paths(campaign: Campaign) -> list[str]:
    """Every file that holds a game's state, and `campaign.yaml`."""
    files = campaign.files
    folders = ["", *(name for name in files.folders("") if name in schema_names())]
    paths = [path for folder in folders for path in files.yaml_files(folder)]
    try:
        games = {campaign.settings.game}
    except Invalid:
        games = set(schema("campaign")["properties"]["game"]["enum"])
    return [path for path in paths if any(schema_of(path, game) for game in games)]
