"""Checking merged packs: each entry's shape, then what depends on other entries."""

import marshal
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from tablekeep.core.cards import DECK_LISTS
from tablekeep.core.data import Data, lookup
from tablekeep.core.effects.catalogue import EffectCatalogue
from tablekeep.core.effects.checking import check_effects
from tablekeep.core.effects.effect import Ruled
from tablekeep.core.errors import Error, Flaw, Invalid, Problem
from tablekeep.core.game import Game
from tablekeep.core.record import RENAMED
from tablekeep.core.world import Kind
from tablekeep.store.disk.resources import schema
from tablekeep.store.packs.content import UNSETTLED, Content
from tablekeep.store.packs.finding import Pack, PackFile
from tablekeep.store.packs.layers import RULES, MergedPacks, Stack, layered
from tablekeep.store.packs.spelling import check_former, renamings
from tablekeep.store.schema.shape import conform


def build_content(game: Game, packs: Sequence[Pack], house: PackFile | None) -> Content:
    merged = layered(game, packs, house)
    # With a file unread, every reference into it would look broken too.
    complete = not merged.problems
    names = _packed({k: {id: s.data for id, s in v.items()} for k, v in merged.stacks.items()})
    problems = merged.problems
    valid: dict[str, dict[str, Data]] = {name: {} for name in merged.stacks}
    shapes = schema(f"{game.id}-pack")
    for kind, group, id, stack in _stacks(merged):
        resolve = names.resolve if complete else None
        data, flaws = conform(
            stack.data, shapes, stack.source, resolve, part=f"{kind.home}.{kind.name}"
        )
        problems += [_located(stack, id, flaw) for flaw in flaws]
        if not flaws:
            valid[group][id] = data
    problems += _former_problems(merged)
    if renamed := renamings(valid):
        valid[RENAMED] = dict(renamed)
    content = _packed(valid)
    whole, warnings = not problems, list[Problem]()
    if game.settle:
        with suppress(Error):  # it stumbled on a broken entry, which is reported where it stands
            for kind, id, patch in game.load(game.settle)(content):
                if (settled := valid[kind.name][id] | patch) != valid[kind.name][id]:
                    valid.setdefault(UNSETTLED + kind.name, {})[id] = valid[kind.name][id]
                    valid[kind.name][id] = settled
        content = _packed(valid)
    catalogue = EffectCatalogue(game.load(game.language), content) if game.language else None
    # The built-in effects are checked when they stand alone, and not again after every edit.
    own = {manifest.id for pack, manifest in merged.manifests if pack.built_in}
    trusted = own if len(own) < len(merged.manifests) else ()
    for kind, group, id, stack in _stacks(merged):
        if id in valid[group] and (kind.check or issubclass(kind.type, Ruled)):
            is_trusted = stack.pack in trusted and len(stack.layers) == 1
            for flaw in _checked(kind, id, content, None if is_trusted else catalogue, whole):
                (warnings if flaw.warning else problems).append(_located(stack, id, flaw))
    if not problems:
        problems += _missing_rules(merged, house)
    if problems:
        raise Invalid.of(problems)
    return Content(content.kinds, catalogue.index() if catalogue else (), sorted(set(warnings)))


def _stacks(merged: MergedPacks) -> Iterator[tuple[Kind[Any], str, str, Stack]]:
    for kind in merged.game.kinds:
        if kind.home == "pack":
            for id, stack in merged.stacks[kind.name].items():
                yield kind, kind.name, id, stack
        elif kind.home == "rules" and kind.name in merged.stacks[RULES]:
            yield kind, RULES, kind.name, merged.stacks[RULES][kind.name]


def _checked(
    kind: Kind[Any], id: str, content: Content, catalogue: EffectCatalogue | None, whole: bool
) -> list[Flaw]:
    entry, flaws = content[kind][id], list[Flaw]()
    try:
        flaws.extend(kind.check(entry, content) if kind.check else ())
        if catalogue and isinstance(entry, Ruled):
            flaws.extend(check_effects(entry, catalogue))
    except Error as error:
        if whole:  # else it stumbled on a broken entry, which is reported where it stands
            flaws.append(Flaw((), f"{error.message} {error.hint}"))
    return flaws


def _former_problems(merged: MergedPacks) -> Iterator[Problem]:
    for stacks in merged.stacks.values():
        for id, flaw in check_former({id: stack.data for id, stack in stacks.items()}):
            yield _located(stacks[id], id, flaw)
    for deck, stack in merged.stacks[DECK_LISTS.name].items():
        cards = lookup(stack.data, ("cards",))
        for id, flaw in check_former(cards) if isinstance(cards, dict) else ():
            yield _located(stack, deck, Flaw(("cards", id, *flaw.path), flaw.message))


def _missing_rules(merged: MergedPacks, house: PackFile | None) -> list[Problem]:
    sections = [kind.name for kind in merged.game.kinds if kind.home == "rules"]
    missing = [name for name in sections if name not in merged.stacks[RULES]]
    if not missing:
        return []
    message = f"no pack gives the rules for {', '.join(missing)}; load the {merged.game.id} pack"
    if house is None:
        return [Problem(f"content/{merged.game.id}/pack.yaml", 1, message)]
    return [house.document.problem(("packs",), message)]


def _located(stack: Stack, id: str, flaw: Flaw) -> Problem:
    return stack.locate(Flaw(flaw.path, f"{id}: {flaw.message}"))


def _packed(kinds: Mapping[str, Mapping[str, Data]]) -> Content:
    return Content({name: marshal.dumps(dict(entries)) for name, entries in kinds.items()})
