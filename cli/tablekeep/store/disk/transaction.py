"""Writing several files and the journal so that all of it happens or none.

New versions and old are first put in the work folder, with a plan that lists them. Then the
files are swapped in and the journal is appended to, which is the moment that the command counts
as done. Whoever finds a plan lying there undoes the swaps, or finishes them.
"""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from tablekeep.core.errors import Error, FileError
from tablekeep.store.disk.cache import digest
from tablekeep.store.disk.files import Files, inside, read_bytes
from tablekeep.store.disk.lock import WORK

JOURNAL = "journal/log.jsonl"
PLAN = f"{WORK}/pending"


class _Swap(NamedTuple):
    place: str
    old: str | None
    """The digest of the file before, if there was one."""
    new: str | None
    old_copy: str
    new_copy: str


class _Plan(NamedTuple):
    root: str
    swaps: list[_Swap]
    journal_size: int
    lines: bytes


def commit(files: Files, lines: bytes) -> None:
    """Write what `files` has staged, and add `lines` to the journal."""
    root = files.root
    changed = {path: new for path, new in files.staged.items() if new != files.found[path]}
    if not changed and not lines:
        return
    journal = inside(root, JOURNAL)
    listed = {
        "files": [[path, _sum(files.found[path]), _sum(new)] for path, new in changed.items()],
        "journal_size": os.path.getsize(journal) if os.path.exists(journal) else 0,
        "lines": digest(lines),
    }
    plan = _plan(root, listed, lines)
    try:
        for swap, content in zip(plan.swaps, changed.values(), strict=True):
            _prepare(swap, content)
        _write(inside(root, PLAN), "xb", json.dumps(listed).encode(), b"\n", lines)
        _sync_folder(inside(root, WORK))
        _finish(plan)
    except BaseException:
        # If even this fails, the plan is still there for the next command.
        with suppress(OSError):
            _undo(plan)
            _clear(root)
        raise
    with suppress(OSError):
        _clear(root)


def recover(root: str) -> None:
    """Settle what a command left when it was killed, without touching later edits by hand."""
    work = inside(root, WORK)
    if not os.path.isdir(work) or os.listdir(work) in (["lock"], []):
        return
    if plan := _read_plan(root):
        written = _journal_since(plan)
        done = written is not None and written.startswith(plan.lines)
        # A hand edit on top of a swapped file cannot be taken apart, so the rest must follow.
        built_on = written is not None and plan.lines.startswith(written) and _built_on(plan)
        if done or built_on:
            _finish(plan)
        else:
            _undo(plan)
    _clear(root)


def _plan(root: str, listed: Mapping[str, object], lines: bytes) -> _Plan:
    match listed:
        case {"files": list(files), "journal_size": int(size), "lines": check} if (
            size >= 0 and check == digest(lines)
        ):
            swaps = [
                _Swap(
                    inside(root, path),
                    old,
                    new,
                    inside(root, f"{WORK}/{number}.old"),
                    inside(root, f"{WORK}/{number}.new"),
                )
                for number, (path, old, new) in enumerate(files)
            ]
            return _Plan(root, swaps, size, lines)
    raise ValueError("not a plan")


def _read_plan(root: str) -> _Plan | None:
    """The plan, unless it is torn: then nothing has been swapped yet."""
    try:
        listed, _, lines = (read_bytes(inside(root, PLAN)) or b"").partition(b"\n")
        return _plan(root, json.loads(listed), lines)
    except (ValueError, TypeError, AttributeError, RecursionError, Error):
        return None


def _prepare(swap: _Swap, content: bytes | None) -> None:
    current = read_bytes(swap.place)
    if _sum(current) != swap.old:
        raise FileError(f"{swap.place} changed while the command ran.", "Run it again.")
    if content is not None:
        _write(swap.new_copy, "xb", content)
    if current is None:
        return
    if not os.access(swap.place, os.W_OK):
        raise FileError(f"{swap.place} is read-only.", "Allow writing to it, and try again.")
    if content is not None:
        os.chmod(swap.new_copy, os.stat(swap.place).st_mode & 0o777)
    try:
        os.link(swap.place, swap.old_copy)
    except OSError:  # some file systems have no hard links
        _write(swap.old_copy, "xb", current)


def _finish(plan: _Plan) -> None:
    for swap in plan.swaps:
        if _sum(read_bytes(swap.place)) == swap.old:
            _put(swap.place, swap.new_copy if swap.new else None)
    for folder in {os.path.dirname(swap.place) for swap in plan.swaps}:
        _sync_folder(folder)
    written = _journal_since(plan) or b""
    if len(written) < len(plan.lines):
        journal = inside(plan.root, JOURNAL)
        os.makedirs(os.path.dirname(journal), exist_ok=True)
        _write(journal, "ab", plan.lines[len(written) :])


def _undo(plan: _Plan) -> None:
    written = _journal_since(plan)
    if written and plan.lines.startswith(written):
        os.truncate(inside(plan.root, JOURNAL), plan.journal_size)
    for swap in plan.swaps:
        if not os.path.exists(swap.new_copy) and _sum(read_bytes(swap.place)) == swap.new:
            _put(swap.place, swap.old_copy if swap.old else None)


def _built_on(plan: _Plan) -> bool:
    return any(
        swap.new
        and not os.path.exists(swap.new_copy)
        and _sum(read_bytes(swap.place)) not in (swap.old, swap.new)
        for swap in plan.swaps
    )


def _put(place: str, copy: str | None) -> None:
    if copy is None:
        os.unlink(place)
        with suppress(OSError):  # as git does, leave no empty folder behind
            os.removedirs(os.path.dirname(place))
    elif os.path.exists(copy):
        os.makedirs(os.path.dirname(place), exist_ok=True)
        os.replace(copy, place)


def _journal_since(plan: _Plan) -> bytes | None:
    """What the journal has gained since the plan was made; None if it has shrunk."""
    try:
        with open(inside(plan.root, JOURNAL), "rb") as file:
            if file.seek(0, os.SEEK_END) < plan.journal_size:
                return None
            file.seek(plan.journal_size)
            return file.read()
    except FileNotFoundError:
        return None if plan.journal_size else b""


def _clear(root: str) -> None:
    work = inside(root, WORK)
    # The plan goes first: without it the copies mean nothing.
    for name in sorted(os.listdir(work), key=lambda name: name != "pending"):
        if name == "pending" or name.endswith((".old", ".new")):
            os.unlink(os.path.join(work, name))


def _write(place: str, mode: str, *parts: bytes) -> None:
    with open(place, mode) as file:
        file.writelines(parts)
        file.flush()
        os.fsync(file.fileno())


def _sync_folder(folder: str) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and does not need to
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _sum(content: bytes | None) -> str | None:
    return None if content is None else digest(content)
