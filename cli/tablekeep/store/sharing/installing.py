"""Staging the files of a pack that is added, updated or removed."""

import os
from collections.abc import Mapping
from contextlib import suppress
from typing import Literal, TypeAlias

from tablekeep.core.data import replaced
from tablekeep.core.errors import AlreadyExists, Invalid, NotFound, Problem, Refusal
from tablekeep.core.names import composed, fold, slug, suggestion
from tablekeep.store.campaign import Campaign
from tablekeep.store.create import with_schema_path
from tablekeep.store.disk.files import is_yaml, joined
from tablekeep.store.packs.finding import HOMEBREW, Pack, PackFile, default_ids
from tablekeep.store.packs.layers import read_manifest
from tablekeep.store.schema.formats import Manifest
from tablekeep.store.sharing.address import Address
from tablekeep.store.sharing.contents import Contents, is_wanted, require_portable
from tablekeep.store.sharing.events import PackMoved
from tablekeep.store.sharing.origin import ORIGIN, Origin, fingerprints, origin_of, source_from
from tablekeep.store.yaml.limits import MOST_BYTES

Edits: TypeAlias = Literal["keep", "drop"]
"""What to do with a file that was changed both here and at the source."""


def find_installed(campaign: Campaign, name: str) -> Pack:
    """A pack of the campaign by its id or folder, even if it is broken."""
    packs = {_id_of(pack): pack for pack in campaign.packs()}
    for id, pack in packs.items():
        if fold(name.rstrip("/")) in map(fold, (id, pack.label, os.path.basename(pack.label))):
            return pack
    hint = suggestion(name, packs)
    raise NotFound(f"The campaign has no pack called {name}.", hint).among(name, packs)


def add(campaign: Campaign, address: Address, found: Contents) -> PackMoved:
    manifest = _manifest_in(campaign, found, address)
    folder = joined(HOMEBREW, name := slug(manifest.id, "pack"))
    _require_new(campaign, manifest.id)
    if taken := [n for n in campaign.files.listing(HOMEBREW) if fold(n) == fold(name)]:
        raise AlreadyExists(f"{joined(HOMEBREW, taken[0])} is in the way.", "Move or rename it.")
    files = _placed(found, folder)
    origin = _origin(campaign, address, found, files)
    _write(campaign, folder, files | {ORIGIN: origin.text()})
    return _moved(manifest, folder, origin, found).replace(how="added")


def add_built_in(campaign: Campaign, pack: Pack) -> PackMoved:
    manifest = read_manifest(pack)
    _require_new(campaign, manifest.id)
    _list_packs(campaign, [*_listed(campaign), manifest.id])
    return PackMoved(pack=manifest.id, how="added", version=manifest.version)


def update(
    campaign: Campaign, pack: Pack, address: Address, found: Contents, edits: Edits | None
) -> PackMoved:
    """Take each file that only the source has changed, and keep each that only we have."""
    folder, manifest = pack.label, _manifest_in(campaign, found, address)
    if not _is_ours(pack):
        raise Refusal(f"{folder} is not in {HOMEBREW}/.", "Remove it, then use `pack add`.")
    if fold(manifest.id) != fold(_id_of(pack)):
        raise Refusal(
            f"{address} has the pack {manifest.id}, not {_id_of(pack)}.",
            "To change over, use `pack remove` and `pack add`.",
        )
    was, old = _version_of(pack), origin_of(pack)
    paths = {composed(path): path for path in _paths_in(campaign, folder) if is_wanted(path)}
    local = {name: _read(campaign, joined(folder, path)) for name, path in paths.items()}
    files = _placed(found, folder)
    origin = _origin(campaign, address, found, files)
    base, ours, theirs = old.files if old else {}, fingerprints(local), origin.files
    differing = sorted(p for p in {*ours, *theirs} if ours.get(p) != theirs.get(p))
    edited = [path for path in differing if ours.get(path) != base.get(path)]
    # With no note of the source, a file that only we have may as well be one that it dropped.
    clashing = [path for path in edited if not old or theirs.get(path) != base.get(path)]
    if clashing and not edits:
        raise _clash(pack, clashing, is_noted=bool(old))
    dropped = clashing if edits == "drop" else []
    taken = [path for path in differing if path not in edited or path in dropped]
    require_portable(sorted({*ours, *taken} - {path for path in taken if path not in theirs}))
    written = {paths.get(path, path): files.get(path) for path in taken}
    if origin != old:
        written[ORIGIN] = origin.text()
    _write(campaign, folder, written)
    return _moved(manifest, folder, origin, found).replace(
        how="updated" if written else "unchanged",
        was=was,
        kept=tuple(path for path in edited if path not in dropped),
        dropped=tuple(dropped),
    )


def remove(campaign: Campaign, pack: Pack) -> PackMoved:
    """Only a folder in `packs/` is deleted. Any other pack is just no longer loaded."""
    event = PackMoved(pack=_id_of(pack), how="removed", version=_version_of(pack))
    names = {pack.label, pack.label.removeprefix("content/" if pack.built_in else f"{HOMEBREW}/")}
    listed = _listed(campaign)
    left = [name for name in listed if name.removeprefix("./").rstrip("/") not in names]
    if _is_ours(pack):
        paths = _paths_in(campaign, pack.label, all_of_them=True)
        _write(campaign, pack.label, dict.fromkeys(paths))
        event = event.replace(folder=pack.label)
    if left != listed:
        _list_packs(campaign, left)
    return event


def _is_ours(pack: Pack) -> bool:
    return not pack.built_in and pack.label.rpartition("/")[0] == HOMEBREW


def _id_of(pack: Pack) -> str:
    with suppress(Invalid):
        return read_manifest(pack).id
    return os.path.basename(pack.label)


def _version_of(pack: Pack) -> str:
    with suppress(Invalid):
        return read_manifest(pack).version
    return ""


def _manifest_in(campaign: Campaign, found: Contents, address: Address) -> Manifest:
    label = joined(str(address).rstrip("/"), found.folder).rstrip("/")
    pack = Pack(campaign.files, "", label, built_in=True)  # so that it reads nothing from disk
    pack.files = {path: PackFile(pack.label_for(path), raw) for path, raw in found.files.items()}
    return read_manifest(pack)


def _require_new(campaign: Campaign, id: str) -> None:
    if any(fold(_id_of(pack)) == fold(id) for pack in campaign.packs()):
        raise AlreadyExists(
            f"The campaign has the pack {id} already.",
            f"For another version: `tablekeep pack update {id} --from SOURCE`.",
        )


def _listed(campaign: Campaign) -> list[str]:
    settings = campaign.settings
    return default_ids(settings.game) if settings.packs is None else list(settings.packs)


def _list_packs(campaign: Campaign, names: list[str]) -> None:
    before = campaign.data(path := campaign.settings_path)
    campaign.change(path, before, replaced(before, ("packs",), names))


def _placed(found: Contents, folder: str) -> dict[str, bytes]:
    return {
        path: with_schema_path(raw, joined(folder, path)) if is_yaml(path) else raw
        for path, raw in found.files.items()
    }


def _origin(
    campaign: Campaign, address: Address, found: Contents, files: Mapping[str, bytes]
) -> Origin:
    return Origin(
        source=source_from(campaign.root, address),
        # With no tag, a folder would be read as it is, and not as it was committed.
        tag="" if address.tag == "HEAD" and address.is_url else address.tag,
        commit=found.commit,
        path=address.folder if os.path.isfile(address.place) else found.folder,
        files=fingerprints(files),
    )


def _moved(manifest: Manifest, folder: str, origin: Origin, found: Contents) -> PackMoved:
    return PackMoved(
        pack=manifest.id,
        how="updated",
        version=manifest.version,
        folder=folder,
        source=origin.source,
        path=found.folder,
        ref=origin.tag,
        commit=origin.commit,
        left_out=found.left_out,
    )


def _paths_in(campaign: Campaign, folder: str, *, all_of_them: bool = False) -> list[str]:
    """The files in a pack's folder. Writing through a link would change some other folder."""
    paths, waiting = [], [folder]
    for path in waiting:
        name, place = path.rpartition("/")[2], os.path.join(campaign.root, path)
        if name == ".git" or (all_of_them and name.lower().startswith(".git")):
            raise Refusal(f"{path} is git's own.", "Use git on this pack, or move that away first.")
        if name.startswith(".") and not all_of_them:
            continue
        if os.path.islink(place):
            raise Refusal(f"{path} is a link.", "Put a copy in its place, or delete it.")
        if not campaign.files.listing(path.rpartition("/")[0])[name]:
            paths.append(path.removeprefix(f"{folder}/"))
        elif names := campaign.files.listing(path):
            waiting += [joined(path, each) for each in sorted(names)]
        elif all_of_them:
            raise Refusal(f"{path} is an empty folder.", "Delete it first.")
    return paths


def _read(campaign: Campaign, path: str) -> bytes:
    return campaign.files.read(path) or b""


def _write(campaign: Campaign, folder: str, files: Mapping[str, bytes | None]) -> None:
    """None deletes a file. Deletions go last, so that the folder is never without files."""
    for name in sorted(files, key=lambda name: files[name] is None):
        path = joined(folder, name)
        if len(_read(campaign, path)) > MOST_BYTES:
            raise Refusal(
                f"{path} is over {MOST_BYTES >> 20} MiB, too large for `undo` to bring back.",
                "Move it out of the pack first.",
            )
        campaign.write_in_pack(path, files[name])


def _clash(pack: Pack, paths: list[str], *, is_noted: bool) -> Refusal:
    fault = "this was changed both here and at the source" if is_noted else "the source differs"
    return Refusal(
        f"Nothing was changed: the update would overwrite edits to {_id_of(pack)}.",
        "Add `--edits keep` to leave these files as they are, or `--edits drop` to take the "
        "source's. A patch made with `pack copy` outlasts any update.",
        [Problem(pack.label_for(path), 1, fault) for path in paths],
    )
