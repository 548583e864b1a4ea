"""Finding a file and a key by the names that people use, and changing the value there."""

from tablekeep.core.data import ABSENT, Data, dotted, lookup, or_none, replaced
from tablekeep.core.errors import Ambiguous, Candidate, KeyPath, NotFound, Usage
from tablekeep.core.names import fold, suggestion
from tablekeep.store.campaign import Campaign
from tablekeep.store.disk.files import is_yaml, stem, without_suffix
from tablekeep.store.disk.resources import schema
from tablekeep.store.events import ValueSet
from tablekeep.store.schema.loading import schema_of
from tablekeep.store.schema.shape import conform
from tablekeep.store.yaml.document import matching_key
from tablekeep.store.yaml.limits import MOST_LEVELS


def find_file(campaign: Campaign, name: str) -> str:
    """The file meant by `characters/grok.yaml`, `characters/Grok` or just `grok`."""
    name = name.replace("\\", "/").removeprefix("./")
    folder, _, id = (without_suffix(name) if is_yaml(name) else name).rpartition("/")
    if path := campaign.files.by_id(folder).get(id):
        return path
    game = campaign.settings.game
    folders = ["", *campaign.files.folders("")]
    paths = [
        path
        for place in folders
        if not folder or fold(place) == fold(folder)
        if not place or schema_of(f"{place}/_.yaml", game)
        for path in campaign.files.by_id(place).values()
    ]
    found = [path for path in paths if fold(stem(path)) == fold(id)]
    found = found or [path for path in paths if fold(id) in map(fold, _names(campaign, path))]
    if len(found) > 1:
        raise Ambiguous(f"More than one file is called {name}.", f"Name one: {', '.join(found)}.")
    if not found:
        known = [without_suffix(path) for path in paths]
        missing = NotFound(f"There is no file for {name}.", suggestion(name, known))
        raise missing.among(name, (_candidate(campaign, path) for path in paths))
    return found[0]


def find_key(campaign: Campaign, data: Data, key: str) -> KeyPath:
    """The path meant by a dotted key. Steps that do not exist yet are taken as typed."""
    if key.count(".") >= MOST_LEVELS:
        raise Usage(f"The key is past the limit of {MOST_LEVELS} levels.", "Use a shorter one.")
    path: KeyPath = ()
    for step in key.split(".") if key != "." else ():
        here = lookup(data, path)
        if isinstance(here, list) and step.isdecimal():
            path += (int(step[:9]),)
        elif isinstance(here, dict):
            path += (matching_key(step, here) or _entry_id(campaign, path, step) or step,)
        else:
            path += (step,)
    return path


def value_at(data: Data, path: KeyPath, file: str) -> Data:
    for depth in range(1, len(path) + 1):
        if lookup(data, path[:depth]) is ABSENT:
            parent = lookup(data, path[: depth - 1])
            if isinstance(parent, dict):
                hint = suggestion(str(path[depth - 1]), parent, most=30)
            else:
                hint = f"`get {without_suffix(file)} {dotted(path[: depth - 1])}` shows what is."
            raise NotFound(f"{file} has no {dotted(path[:depth])}.", hint)
    return lookup(data, path)


def set_value(campaign: Campaign, file: str, path: KeyPath, value: Data, typed: str) -> ValueSet:
    """Stage `value` at `path`, read as the file's schema means it; ABSENT removes the key."""
    before = campaign.load(file).data
    if isinstance(lookup(before, path[:-1]), list):
        value_at(before, path, file)
    after = replaced(before, path, value)
    if name := campaign.schema_of(file):
        resolve = None if name == "campaign" else campaign.content.resolve
        meant, _ = conform(after, schema(name), lambda at: typed if at == path else None, resolve)
        if value is not ABSENT and (read := lookup(meant, path)) is not ABSENT:
            after = replaced(before, path, read)
    campaign.change(file, before, after)
    old, new = (lookup(data, path) for data in (before, after))
    return ValueSet(file=file, key=dotted(path), old=or_none(old), new=or_none(new))


def _names(campaign: Campaign, path: str) -> list[str]:
    data = campaign.load(path).data
    aliases = lookup(data, ("aliases",))
    names = [lookup(data, ("name",)), *(aliases if isinstance(aliases, list) else ())]
    return [name for name in names if isinstance(name, str)]


def _candidate(campaign: Campaign, path: str) -> Candidate:
    return Candidate(without_suffix(path), (*_names(campaign, path), stem(path)))


def _entry_id(campaign: Campaign, path: KeyPath, step: str) -> str | None:
    """Under a key such as `actions`, a pack's aliases for those entries count too."""
    if not path or path[0] == "rules":
        return None
    return campaign.content.names(str(path[-1])).match(step)
