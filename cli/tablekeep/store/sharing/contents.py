"""Which files of a source make up its pack, and whether they are safe to write anywhere."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple
from unicodedata import normalize

from tablekeep.core.errors import Ambiguous, NotFound, Refusal
from tablekeep.core.names import WINDOWS_DEVICES, composed
from tablekeep.core.record import Record
from tablekeep.store.disk.files import is_yaml
from tablekeep.store.packs.finding import MANIFESTS
from tablekeep.store.packs.pictures import PICTURE_SUFFIXES
from tablekeep.store.sharing.origin import ORIGIN
from tablekeep.store.yaml.limits import MOST_BYTES

MOST_PACK_BYTES = 32 << 20
MOST_PACK_FILES = 2_000
MOST_LISTED = 50_000
"""How many files a source may have, in the pack and around it."""

_PICTURES_AND_TEXTS = (*PICTURE_SUFFIXES, ".md", ".txt")
_NOTICES = r"(licen[cs]e|copying|readme|notice|authors|credits)[\w-]*"
_LFS = b"version https://git-lfs.github.com/spec/"
_ASK = "Ask the pack's author to mend that, or add a mended copy from a folder."


class SourceFile(NamedTuple):
    """Something in a source. It is read only if it is wanted and within the limits."""

    path: str
    size: int
    read: Callable[[], bytes]
    oddity: str = ""
    """What it is, if it is no ordinary file: `a link`."""


class Contents(Record):
    """The files of a pack, by their paths in it."""

    files: dict[str, bytes]
    folder: str
    """Where in the source the pack is."""
    left_out: tuple[str, ...]
    commit: str = ""


def contents(listing: Iterable[SourceFile], folder: str, source: str) -> Contents:
    """The pack in `folder` or, with none, the only one that the source has."""
    everything = []
    for file in listing:
        if file.path.startswith("/") or ".." in file.path.split("/") or file.path[1:3] == ":/":
            raise Refusal(f"{file.path} in {source} leads out of its folder.", _ASK)
        everything.append(file._replace(path=composed(file.path.removeprefix("./"))))
        if len(everything) > MOST_LISTED:
            raise _too_large(f"{source} has over {MOST_LISTED:,} files")
    visible = [file for file in everything if not any(map(is_hidden, file.path.split("/")))]
    folder = _pack_folder(visible, folder, source)
    start = f"{folder}/" * bool(folder)
    own = [f._replace(path=f.path[len(start) :]) for f in visible if f.path.startswith(start)]
    if odd := next((file for file in own if file.oddity), None):
        raise Refusal(f"{odd.path} in {source} is {odd.oddity}, which is not followed.", _ASK)
    wanted = [file for file in own if is_wanted(file.path)]
    require_portable([file.path for file in wanted])
    _require_small(wanted)
    files = {file.path: file.read() for file in sorted(wanted, key=lambda file: file.path)}
    if pointer := next((path for path in files if files[path].startswith(_LFS)), None):
        raise Refusal(
            f"{pointer} is kept in Git LFS, which is not run.",
            "Clone the repository yourself, and add the pack from that folder.",
        )
    others = {file.path for file in own} - {*files, ORIGIN}
    left_out = sorted(path for path in others if not path.startswith("schemas/"))
    return Contents(files=files, folder=folder, left_out=tuple(left_out))


def is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def is_wanted(path: str) -> bool:
    """Entries, pictures and words for people: nothing that another program would run or obey."""
    name = path.rpartition("/")[2].lower()
    is_known = is_yaml(name) or name.endswith(_PICTURES_AND_TEXTS) or re.fullmatch(_NOTICES, name)
    return bool(is_known) and path.lower() != ORIGIN


def require_portable(paths: Sequence[str]) -> None:
    """Every clone must be able to hold the files, whatever its system."""
    seen: dict[str, tuple[str, bool]] = {}
    for path in paths:
        parts = path.split("/")
        if len(path.encode(errors="replace")) > 180 or not all(map(_is_portable, parts)):
            raise Refusal(f"{path!r} cannot be a file's name on every system.", _ASK)
        for depth in range(1, len(parts) + 1):
            name, is_file = "/".join(parts[:depth]), depth == len(parts)
            key = normalize("NFC", name.casefold())
            if key in seen and (is_file or seen[key] != (name, False)):
                raise Refusal(f"{seen[key][0]} and {name} are one name on some systems.", _ASK)
            seen[key] = name, is_file


def _is_portable(name: str) -> bool:
    is_device = re.fullmatch(rf"({WINDOWS_DEVICES}|git~\d)(\..*)?", name.lower())
    has_signs = re.search(r'[\x00-\x1f\x7f-\x9f<>:"|?*\\\ud800-\udfff]|[. ]$|^$', name)
    # macOS passes over some invisible characters, which would make `.git` of what follows them.
    return not (is_device or has_signs) and name[0].isprintable()


def _pack_folder(files: Sequence[SourceFile], wanted: str, source: str) -> str:
    found = sorted(
        {folder for folder, _, name in (f.path.rpartition("/") for f in files) if name in MANIFESTS}
    )
    if wanted:
        wanted = composed(wanted.replace("\\", "/").removeprefix("./").strip("/"))
        # The top folder of a zip file changes its name with each version.
        named = [f for f in found if f == wanted] or [
            f for f in found if f.partition("/")[2] == wanted
        ]
        if found and not named:
            raise NotFound(f"{source} has no pack in {wanted}.", _choose(found))
        found = named
    if not found:
        raise NotFound(
            f"{source} is not a pack: it has no pack.yaml.",
            "For a spreadsheet or notes, use `tablekeep import`.",
        )
    if found[0] and found[1:]:
        raise Ambiguous(f"{source} has more than one pack.", _choose(found))
    return found[0]


def _choose(folders: Sequence[str]) -> str:
    return f"Say which with --path: {', '.join(filter(None, folders[:20])) or 'leave it out'}."


def _require_small(files: Sequence[SourceFile]) -> None:
    limit = f"{MOST_BYTES >> 20} MiB"
    if len(files) > MOST_PACK_FILES:
        raise _too_large(f"it has over {MOST_PACK_FILES:,} files")
    if large := next((file for file in files if file.size > MOST_BYTES), None):
        raise _too_large(f"{large.path} is over {limit}")
    # The journal holds what changes in these, and its lines have a limit.
    if sum(file.size for file in files if is_yaml(file.path)) > MOST_BYTES:
        raise _too_large(f"its YAML files come to over {limit}")
    if sum(file.size for file in files) > MOST_PACK_BYTES:
        raise _too_large(f"its files come to over {MOST_PACK_BYTES >> 20} MiB")


def _too_large(why: str) -> Refusal:
    return Refusal(f"The pack is too large: {why}.", "Split it, or make its pictures smaller.")
