"""Laying packs over one another: `replaces`, `patches`, `removes`, and house rules."""

from collections.abc import Sequence

from tablekeep.core.codec import decode
from tablekeep.core.data import Data, is_users_key, merged
from tablekeep.core.errors import Flaw, Invalid, KeyPath, Problem
from tablekeep.core.game import Game
from tablekeep.core.names import fold, suggestion
from tablekeep.core.record import Record, State, fresh
from tablekeep.store.packs.finding import Pack, PackFile
from tablekeep.store.packs.spelling import former_ids, former_names, with_current_keys
from tablekeep.store.schema.formats import Manifest, refuse_newer
from tablekeep.store.schema.loading import apply_schema
from tablekeep.store.yaml.document import matching_key

RULES = "rules"
OVERRIDES = ("replaces", "patches", "removes")
_NO = ("no", "off", "false")
FIRST_RELEASE = "1.0.0"


class Layer(Record):
    """What one file says about one entry or section of the rules."""

    file: PackFile
    path: KeyPath
    data: Data

    def place(self) -> str:
        return f"{self.file.label}:{self.file.document.line(self.path)}"


class Stack(State):
    """An entry or a section of the rules as it stands, and the layers that made it."""

    data: Data
    layers: list[Layer]
    pack: str = ""
    since: str = ""

    def origin(self, path: KeyPath) -> Layer:
        """The last layer that gives the value at `path`, or else its nearest ancestor."""
        return max(reversed(self.layers), key=lambda layer: _depth(layer.data, path))

    def source(self, path: KeyPath) -> str | None:
        layer = self.origin(path)
        return layer.file.document.source((*layer.path, *path))

    def locate(self, flaw: Flaw) -> Problem:
        layer = self.origin(flaw.path)
        return layer.file.document.problem((*layer.path, *flaw.path), flaw.message)


class MergedPacks(State):
    """Packs merged by kind and id, not yet checked against their schemas."""

    game: Game
    manifests: list[tuple[Pack, Manifest]] = fresh(list)
    stacks: dict[str, dict[str, Stack]] = fresh(dict)
    problems: list[Problem] = fresh(list)
    spellings: dict[tuple[str, str], str] = fresh(dict)
    """Each id by its kind and its folded form: commands could not tell `Brute` from `brute`."""

    def report(self, file: PackFile, path: KeyPath, message: str) -> None:
        self.problems.append(file.document.problem(path, message))


def layered(game: Game, packs: Sequence[Pack], house: PackFile | None) -> MergedPacks:
    """Merge `packs`, each after those that it requires, and then the campaign's `rules`."""
    result = MergedPacks(game=game)
    result.stacks = {kind.name: {} for kind in game.kinds if kind.home == "pack"} | {RULES: {}}
    _order(result, packs)
    for pack, manifest in result.manifests:
        # Overrides go last, so that a pack may patch its own entries whatever its files are called.
        layers = [layer for file in pack.content_files() for layer in _layers(result, file)]
        for layer in sorted(
            layers, key=lambda one: list(map(OVERRIDES.index, _override_keys(one.data)))
        ):
            _apply_layer(result, layer, manifest)
    if house:
        for layer in _entries(result, house, RULES, RULES):
            _apply_rules_layer(result, layer)
    return result


def read_manifest(pack: Pack) -> Manifest:
    if pack.manifest is None:
        hint = "if it is a git submodule, run `git submodule update --init`"
        if pack.files:
            hint = f"`tablekeep pack new {pack.label} --empty` writes it"
        raise Invalid.of([Problem(f"{pack.label}/pack.yaml", 1, f"the file is missing; {hint}")])
    refuse_newer(pack.manifest.document)
    return decode(Manifest, apply_schema(pack.manifest.document, "pack", None).require_valid().data)


def _order(result: MergedPacks, packs: Sequence[Pack]) -> None:
    waiting: dict[str, tuple[Pack, Manifest]] = {}
    for pack in packs:
        try:
            manifest = read_manifest(pack)
        except Invalid as invalid:
            result.problems += invalid.problems
            continue
        if manifest.id in waiting:
            other = waiting[manifest.id][0].label
            _report(result, pack, ("id",), f"the pack in {other} is also called {manifest.id}")
        elif manifest.game not in (result.game.id, "cards"):
            message = f"this pack is for {manifest.game}, but the game is {result.game.id}"
            _report(result, pack, ("game",), message)
        else:
            waiting[manifest.id] = pack, manifest
    versions = {id: manifest.version for id, (_, manifest) in waiting.items()}
    while waiting:
        ready = [id for id, (_, m) in waiting.items() if waiting.keys().isdisjoint(m.requires)]
        pack, manifest = waiting.pop((ready or list(waiting))[0])
        if not ready:
            _report(result, pack, ("requires",), "these packs require each other in a circle")
        for id, wanted in manifest.requires.items():
            if message := _unmet(id, wanted, versions):
                _report(result, pack, ("requires", id), message)
        result.manifests.append((pack, manifest))


def _unmet(id: str, wanted: str, versions: dict[str, str]) -> str:
    if id not in versions:
        return f"it requires the pack {id}, which is not loaded. {suggestion(id, versions)}"
    if _version(versions[id]) < _version(wanted):
        return f"it requires {id} {wanted}, but {versions[id]} is loaded; upgrade that"
    return ""


def _report(result: MergedPacks, pack: Pack, path: KeyPath, message: str) -> None:
    assert pack.manifest
    result.report(pack.manifest, path, message)


def _layers(result: MergedPacks, file: PackFile) -> list[Layer]:
    try:
        data = file.data
    except Invalid as invalid:
        result.problems += invalid.problems
        return []
    if not isinstance(data, dict):
        if data is not None:
            result.report(
                file, (), "a pack file holds kinds, such as `tables:`, with their entries"
            )
        return []
    layers = []
    for written in data:
        if kind := matching_key(written, result.stacks):
            layers += _entries(result, file, written, kind)
        elif not is_users_key(written):
            hint = suggestion(written, result.stacks, most=30)
            result.report(file, (written,), f"unknown kind {written}. {hint}")
    return layers


def _entries(result: MergedPacks, file: PackFile, written: str, kind: str) -> list[Layer]:
    entries = file.data.get(written) or {}
    if not isinstance(entries, dict):
        result.report(file, (written,), f"{kind} holds ids, each with its own keys below it")
        return []
    return [
        Layer(file=file, path=(kind, id), data=data)
        for id, data in entries.items()
        if not (is_users_key(id) and (kind == RULES or not _is_entry(data)))
    ]


def _is_entry(data: Data) -> bool:
    """An id such as `x-ray` looks like a user's own key, but has an entry's name or marks."""
    return isinstance(data, dict) and ("name" in data or bool(_override_keys(data)))


def _override_keys(data: Data) -> list[str]:
    given = data if isinstance(data, dict) else {}
    return [mark for mark in OVERRIDES if given.get(mark) and str(given[mark]).lower() not in _NO]


def _apply_rules_layer(result: MergedPacks, layer: Layer) -> None:
    sections = [kind.name for kind in result.game.kinds if kind.home == "rules"]
    written = str(layer.path[1])
    section = matching_key(written, sections)
    if section is None:
        hint = suggestion(written, sections, most=30)
        result.report(layer.file, layer.path, f"the rules have no section {written}. {hint}")
        return
    stack = result.stacks[RULES].setdefault(section, Stack(data={}, layers=[]))
    stack.data = merged(stack.data, {} if layer.data is None else layer.data)
    stack.layers.append(layer)


def _apply_layer(result: MergedPacks, layer: Layer, manifest: Manifest) -> None:
    kind, id = map(str, layer.path)
    if kind == RULES:
        _apply_rules_layer(result, layer)
        return
    stacks = result.stacks[kind]
    id = result.spellings.setdefault((kind, fold(id)), id)
    marks = _override_keys(layer.data)
    if marks and id not in stacks:
        id = former_ids({key: stack.data for key, stack in stacks.items()}).get(fold(id), id)
    old = stacks.get(id)
    if message := _override_problem(id, marks, old, stacks, manifest):
        result.report(layer.file, layer.path, message)
        return
    data, since = layer.data, ""
    if isinstance(data, dict):
        if not isinstance(since := data.get("since", ""), str):  # YAML reads 1.10 as 1.1
            since = layer.file.document.source((kind, id, "since")) or ""
        data = {key: value for key, value in data.items() if key not in (*OVERRIDES, "since")}
    if marks == ["removes"]:
        del stacks[id]
    elif old and marks == ["patches"]:
        old.data = merged(old.data, with_current_keys(data, old.data))
        old.layers.append(layer)
    else:
        if old and isinstance(data, dict) and (former := former_names(old.data)):
            data["formerly"] = [*former_names(data), *former]  # a game may still use them
        stacks[id] = Stack(data=data, layers=[layer], pack=manifest.id, since=since)


def _override_problem(
    id: str, marks: list[str], old: Stack | None, stacks: dict[str, Stack], manifest: Manifest
) -> str:
    """Why an entry cannot be laid where it is, if it cannot."""
    if len(marks) > 1:
        return f"{id} says {' and '.join(marks)}; keep one"
    if marks and not old:
        return f"there is no {id} that this {marks[0]}. {suggestion(id, stacks)}"
    if not id.strip() or id.isdigit():
        return f'"{id}" cannot be an id; put a word in it'
    if not old:
        return ""
    if marks:
        twice = old.pack == manifest.id and marks == ["replaces"] == _override_keys(
            old.layers[0].data
        )
        return f"{id} is also replaced at {old.layers[0].place()}; keep one" if twice else ""
    if _version(old.since) > _version(manifest.requires.get(old.pack, FIRST_RELEASE)):
        return ""  # an entry that was added later yields to a pack that had the id first
    return (
        f"{id} is also defined at {old.layers[0].place()}; "
        "give it another id, or say `replaces: true` or `patches: true`"
    )


def _version(text: str) -> list[int]:
    parts = text.lstrip("v>=^~ ").split(".")
    numbers = [int(part) if part.isdecimal() and len(part) < 10 else 0 for part in parts]
    return [*numbers, 0, 0][:3]


def _depth(data: Data, path: KeyPath) -> int:
    for depth, step in enumerate(path):
        if isinstance(data, list):
            return len(path)
        key = matching_key(str(step), data) if isinstance(data, dict) else None
        if key is None:
            return depth
        data = data[key]
    return len(path)
