"""The files of a new campaign."""

import os
import re
from collections.abc import Sequence

from tablekeep.core.codec import encode
from tablekeep.core.data import ABSENT
from tablekeep.core.errors import AlreadyExists, Refusal
from tablekeep.core.names import slug
from tablekeep.games import GAMES
from tablekeep.store.campaign import Campaign, is_campaign
from tablekeep.store.disk.files import Files
from tablekeep.store.disk.lock import WORK
from tablekeep.store.disk.resources import resource, schema, schema_bytes, schema_line, schema_names
from tablekeep.store.packs.finding import HOMEBREW, Pack, default_ids, default_packs
from tablekeep.store.packs.layers import layered, read_manifest
from tablekeep.store.packs.pictures import NamedPicture, named_pictures
from tablekeep.store.schema.formats import Settings
from tablekeep.store.yaml.read import parse
from tablekeep.store.yaml.write import dump

GIT_LINES = {".gitattributes": "journal/*.jsonl merge=union", ".gitignore": f"{WORK}/"}
_SCHEMA_PATH = re.compile(rb"(?<=: \$schema=)[./]*(?=schemas/)")


def create(campaign: Campaign, settings: Settings, packs: Sequence[Pack]) -> None:
    """Stage a campaign with no state yet. Packs are copied in, so that every clone has them."""
    if is_campaign(campaign.root):
        raise AlreadyExists(
            f"There is already a campaign in {os.path.basename(campaign.root)}.",
            "Choose another folder, or add --if-missing to keep it.",
        )
    files = campaign.files
    stage_git_lines(files)
    stage_schemas(files, settings.game)
    pictures = _pictures(settings.game, packs)
    listed = [*default_ids(settings.game), *(_copy_pack(files, pack, pictures) for pack in packs)]
    data = encode(settings.replace(packs=tuple(dict.fromkeys(listed))), stored=True)
    path = campaign.settings_path
    files.stage(path, dump(data, schema_line("campaign", path)).encode())


def lay_out(campaign: Campaign, template: str) -> None:
    """Stage the files of a built-in folder that is laid out as a campaign is, comments and all."""
    source = Files(os.path.join(resource("content"), template))
    for path in source.yaml_tree(""):
        if campaign.files.read(path) is not None:
            raise Refusal(f"{path} is there already.", "Start the campaign in an empty folder.")
        text = schema_line(campaign.schema_of(path) or "", path).encode() + (
            source.read(path) or b""
        )
        campaign.write(path, text, ABSENT, parse(text, path).data)


def with_schema_path(raw: bytes, path: str) -> bytes:
    """A pack's file for `path` in a campaign: its `$schema` line leads to the campaign's copy."""
    return _SCHEMA_PATH.sub(b"../" * path.count("/"), raw, count=1)


def stage_git_lines(files: Files) -> None:
    """Add our lines to .gitattributes and .gitignore, if they are missing."""
    for path, line in GIT_LINES.items():
        old = files.read(path) or b""
        if line.encode() not in old.splitlines():
            end = b"\r\n" if b"\r\n" in old else b"\n"
            ended = old if not old or old.endswith(b"\n") else old + end
            files.stage(path, ended + line.encode() + end)


def stage_schemas(files: Files, game: str) -> None:
    """Copy in the schemas that each file's `$schema` line points editors at."""
    for name in sorted(schema_names()):
        if name in ("pack", "campaign") or schema(name).get("x-game") in (game, "cards"):
            path, text = f"schemas/{name}.json", schema_bytes(name)
            # Line ends do not count: git may have checked the copy out with CRLF.
            if (files.read(path) or b"").splitlines() != text.splitlines():
                files.stage(path, text)


def _pictures(game: str, packs: Sequence[Pack]) -> list[NamedPicture]:
    if all(pack.built_in for pack in packs):
        return []
    return list(named_pictures(layered(GAMES[game], [*default_packs(game), *packs], None)).values())


def _copy_pack(files: Files, pack: Pack, pictures: Sequence[NamedPicture]) -> str:
    """Stage a copy of `pack` unless it is inside the campaign, and return its folder there."""
    if pack.built_in:
        return read_manifest(pack).id
    if pack.place.startswith(files.root + os.sep):
        return os.path.relpath(pack.place, files.root).replace(os.sep, "/")
    folder = f"{HOMEBREW}/{slug(read_manifest(pack).id, 'pack')}"
    if files.listing(folder):
        raise AlreadyExists(f"There is already a pack in {folder}.", "Leave out that --pack.")
    for path, file in pack.files.items():
        files.stage(f"{folder}/{path}", with_schema_path(file.raw, f"{folder}/{path}"))
    for picture in pictures:
        if picture.pack is pack:
            raw = picture.read().raw
            files.stage(f"{folder}/{picture.path}", raw)
    return folder
