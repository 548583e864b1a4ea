"""Starting homebrew: a pack of examples, or a copy of an entry."""

import os

from tablekeep.core.data import Data
from tablekeep.core.errors import AlreadyExists, Invalid, Refusal
from tablekeep.core.events import Event
from tablekeep.core.names import slug
from tablekeep.games import GAMES
from tablekeep.store.disk.files import Files, stem
from tablekeep.store.disk.resources import PACKAGE
from tablekeep.store.homebrew.drafts import Draft
from tablekeep.store.homebrew.events import CopyMode, EntryCopied
from tablekeep.store.homebrew.library import PackEntry
from tablekeep.store.packs.layers import RULES
from tablekeep.store.yaml.write import dump

_PLACEHOLDER = "PACK"
"""Starts the ids in a scaffold, so that the examples of two packs never clash."""
_PICTURES_LEFT = "# Pictures stay in their own pack. Copy them here, and name them with `image`.\n"


def scaffold(draft: Draft, game: str, *, empty: bool) -> list[Event]:
    if draft.exists:
        raise AlreadyExists(
            f"There is already a pack in {draft.pack.label}.",
            "Choose another name, or add --if-missing to keep it.",
        )
    (started,) = draft.start(game, adopt=empty)
    templates = Files(os.path.join(PACKAGE, *GAMES[game].package.split(".")[1:]))
    paths = [] if empty else templates.yaml_files("scaffold")
    for path in paths:
        text = (templates.read(path) or b"").decode()
        draft.add(stem(path), text.replace(_PLACEHOLDER, draft.id))
    _check(draft, "Mend the lines above, or choose another name.")
    return [started.replace(files=tuple(path.rpartition("/")[2] for path in paths))]


def copy(draft: Draft, found: PackEntry, how: CopyMode, name: str = "") -> list[Event]:
    """Plan a file that overrides `found` or, if `how` is `new`, holds it under another name."""
    _require_copyable(draft, found, how)
    draft.require_kind(found.kind)
    events: list[Event] = [*draft.start()]
    id = slug(name, draft.library.content.names(found.kind).kind.noun) if how == "new" else found.id
    note, bare = "", _without_pictures(found.data)
    if how in ("replaces", "new") and bare != found.data and not _is_own(draft, found):
        note, found = _PICTURES_LEFT, found.replace(data=bare)
    if how == "patches":
        text = _patch(found)
    elif how == "replaces":
        text = dump({found.kind: {id: {"replaces": True, **found.data}}})
    elif how == "removes":
        text = dump({found.kind: {id: {"removes": True}}})
    else:
        text = dump({found.kind: {id: _renamed(draft, found, id, name)}})
    if how != "new":
        draft.require(found.stack)
    file = draft.add(f"{found.kind}/{slug(id, 'entry')}", note + text)
    hint = "Copy it another way, or write the entry by hand."
    _check(draft, "Remove or patch what refers to it first." if how == "removes" else hint)
    return [*events, EntryCopied(kind=found.kind, source=found.id, id=id, how=how, file=file)]


def _require_copyable(draft: Draft, found: PackEntry, how: CopyMode) -> None:
    if found.within:
        raise Refusal(
            f"{found.name} is a card of the deck {found.id}, not an entry of its own.",
            f"Patch the deck with `tablekeep pack copy decks/{found.id}`.",
        )
    if found.kind == RULES and how != "patches":
        raise Refusal("A section of the rules can only be patched.", "Leave out the option.")
    if how != "new" and (own := draft.own_layers(found.stack)):
        raise AlreadyExists(
            f"The pack {draft.id} already has {found.title}, at {own[-1][1].place()}.",
            "Edit it there.",
        )


def _is_own(draft: Draft, found: PackEntry) -> bool:
    return len(draft.own_layers(found.stack)) == len(found.stack.layers)


def _without_pictures(data: Data) -> Data:
    bare = {key: value for key, value in data.items() if key != "image"}
    if isinstance(cards := bare.get("cards"), dict):
        bare["cards"] = {id: _without_pictures(card) for id, card in cards.items()}
    return bare


def _patch(found: PackEntry) -> str:
    """Every value as a comment: a patch that repeated them would hide later changes to them."""
    head = dump({found.kind: {found.id: {"patches": True}}})
    if found.kind == RULES:
        head = head.removesuffix("    patches: true\n")
    values = "".join(f"    # {line}\n" for line in dump(found.data).splitlines())
    about = "# Uncomment a value to change it, with the keys that it stands under.\n"
    return about + head + values


def _renamed(draft: Draft, found: PackEntry, id: str, name: str) -> Data:
    if id in draft.library.content.entries(found.kind):
        raise AlreadyExists(
            f"There is already {found.kind}/{id}.",
            "Choose another name, or add --if-missing to keep it.",
        )
    names = ("aliases", "formerly")
    return {key: value for key, value in found.data.items() if key not in names} | {"name": name}


def _check(draft: Draft, hint: str) -> None:
    try:
        draft.check()
    except Invalid as invalid:
        message = "Nothing was written: the pack would be invalid."
        raise Refusal(message, hint, invalid.problems) from None
