"""Writing several files and the journal so that all of it happens or none.

New versions and old are first put in the work folder, with a plan that lists them. Then the
files are swapped in and the journal is appended to, which is the moment that the command counts
as done. Whoever finds a plan lying there undoes the swaps, or finishes them.

Editors do not take the lock, so each file is looked at just before its swap and again before the
journal is written. The old version is kept as a hard link, where a write in place still shows.
"""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from tablekeep.core.errors import Error, FileError
from tablekeep.core.record import Record
from tablekeep.store.disk.cache import digest
from tablekeep.store.disk.files import Files, edited_meanwhile, inside, read_bytes
from tablekeep.store.disk.lock import WORK

JOURNAL = "journal/log.jsonl"
PLAN = f"{WORK}/pending"


class _Swap(Record):
    place: str
    old: str | None
    """The digest of the file before, if there was one."""
    new: str | None
    old_copy: str
    new_copy: str

    @property
    def now(self) -> str | None:
        return _sum(read_bytes(self.place))

    @property
    def is_made(self) -> bool:
        if not self.new:
            return os.path.exists(self.old_copy)
        # A new file is linked into place, and has both names for a moment.
        return not os.path.exists(self.new_copy) or os.stat(self.new_copy).st_nlink > 1


class _Plan(Record):
    root: str
    swaps: list[_Swap]
    journal: str
    journal_size: int
    lines: bytes


def commit(files: Files, journal: str, lines: bytes) -> None:
    """Write what `files` has staged, and add `lines` to the file `journal`."""
    root = files.root
    changed = {path: new for path, new in files.staged.items() if new != files.found[path]}
    if not changed and not lines:
        return
    place = inside(root, journal)
    listed = {
        "files": [[path, _sum(files.found[path]), _sum(new)] for path, new in changed.items()],
        "journal": journal,
        "journal_size": os.path.getsize(place) if os.path.exists(place) else 0,
        "lines": digest(lines),
    }
    plan = _plan(root, listed, lines)
    try:
        for swap, content in zip(plan.swaps, changed.values(), strict=True):
            with _naming(swap.place):
                _prepare(swap, content)
        _write(inside(root, PLAN), "xb", json.dumps(listed).encode(), b"\n", lines)
        _sync_folder(inside(root, WORK))
        for swap in plan.swaps:
            with _naming(swap.place):
                if not _make(swap):
                    raise edited_meanwhile(swap.place)
        _sync_folders(plan)
        for swap, (path, content) in zip(plan.swaps, changed.items(), strict=True):
            _verify(swap, files.found[path], content)
        _append(plan)
    except BaseException:
        # If even this fails, the plan is still there for the next command.
        with suppress(OSError):
            _undo(plan)
            _clear(root)
        raise
    with suppress(OSError):
        _clear(root)


def recover(root: str) -> None:
    """Finish or take back the write of a killed command, and keep later edits by hand."""
    work = inside(root, WORK)
    if not os.path.isdir(work) or os.listdir(work) in (["lock"], []):
        return
    if plan := _read_plan(root):
        written = _journal_since(plan)
        done = written is not None and written.startswith(plan.lines)
        # A hand edit on top of a swapped file cannot be taken apart, so the rest must follow.
        built_on = written is not None and plan.lines.startswith(written) and _built_on(plan)
        if done or built_on:
            for swap in plan.swaps:
                if not swap.is_made:
                    _make(swap)
            _sync_folders(plan)
            _append(plan)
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
                    place=inside(root, path),
                    old=old,
                    new=new,
                    old_copy=inside(root, f"{WORK}/{number}.old"),
                    new_copy=inside(root, f"{WORK}/{number}.new"),
                )
                for number, (path, old, new) in enumerate(files)
            ]
            journal = str(listed.get("journal", JOURNAL))
            if os.path.dirname(journal) == os.path.dirname(JOURNAL):
                place = inside(root, journal)
                return _Plan(root=root, swaps=swaps, journal=place, journal_size=size, lines=lines)
    raise ValueError("not a plan")


def _read_plan(root: str) -> _Plan | None:
    """The plan, unless it is torn: then nothing has been swapped yet."""
    try:
        listed, _, lines = (read_bytes(inside(root, PLAN)) or b"").partition(b"\n")
        return _plan(root, json.loads(listed), lines)
    except (ValueError, TypeError, AttributeError, RecursionError, Error):
        return None


def _prepare(swap: _Swap, content: bytes | None) -> None:
    if content is not None:
        _write(swap.new_copy, "xb", content)
    if swap.old is None:
        return
    mode = os.stat(swap.place).st_mode & 0o777
    if not os.access(swap.place, os.W_OK):
        raise FileError(f"{swap.place} is read-only.", "Allow writing to it, and try again.")
    if content is not None:
        os.chmod(swap.new_copy, mode)
        try:
            os.link(swap.place, swap.old_copy)
        except OSError:  # some file systems have no hard links
            _write(swap.old_copy, "xb", read_bytes(swap.place) or b"")


def _make(swap: _Swap) -> bool:
    """Put the new version in place, unless the file is no longer the one that was read."""
    if swap.now != swap.old:
        return False
    if swap.new is None:
        _move_away(swap.place, swap.old_copy)
    elif swap.old is None:
        return _create(swap.new_copy, swap.place)
    else:
        os.replace(swap.new_copy, swap.place)
    return True


def _verify(swap: _Swap, old: bytes | None, new: bytes | None) -> None:
    """Fail if an editor wrote to the old version, or saved over the new one without its change."""
    current = read_bytes(swap.place)
    if read_bytes(swap.old_copy) != old:
        raise edited_meanwhile(swap.place)
    if current != new and not (current and new and _has_change(current, old or b"", new)):
        raise edited_meanwhile(swap.place)


def _has_change(current: bytes, old: bytes, new: bytes) -> bool:
    """Whether `current` has every line that `new` added to `old`, and none that it took away."""
    from difflib import SequenceMatcher

    def missing(of: bytes, within: bytes) -> set[int]:
        steps = SequenceMatcher(None, of.splitlines(), within.splitlines()).get_opcodes()
        return {n for tag, start, end, _, _ in steps if tag != "equal" for n in range(start, end)}

    added, removed = missing(new, old), missing(old, new)
    return added.isdisjoint(missing(new, current)) and removed <= missing(old, current)


@contextmanager
def _naming(place: str) -> Iterator[None]:
    """Report a failure under the name of the user's file, not of its copy in the work folder."""
    try:
        yield
    except OSError as error:
        hint = "Check that there is room on the disk and that the file is still there."
        if isinstance(error, PermissionError):
            hint = "Close any program that has it open, and check that you may write there."
        raise FileError(f"Cannot write {place}: {error.strerror}.", hint) from None


def _append(plan: _Plan) -> None:
    written = _journal_since(plan) or b""
    if len(written) < len(plan.lines):
        os.makedirs(os.path.dirname(plan.journal), exist_ok=True)
        _write(plan.journal, "ab", plan.lines[len(written) :])
        if not plan.journal_size:
            _sync_folder(os.path.dirname(plan.journal))
            _sync_folder(plan.root)


def _undo(plan: _Plan) -> None:
    written = _journal_since(plan)
    if written and plan.lines.startswith(written):
        os.truncate(plan.journal, plan.journal_size)
    for swap in plan.swaps:
        if not swap.is_made or swap.now != swap.new:
            continue
        if swap.old is None:
            _move_away(swap.place, swap.old_copy)
        elif swap.new is None:
            _create(swap.old_copy, swap.place)
        elif os.path.exists(swap.old_copy):
            os.replace(swap.old_copy, swap.place)


def _built_on(plan: _Plan) -> bool:
    return any(s.new and s.is_made and s.now not in (s.old, s.new) for s in plan.swaps)


def _create(copy: str, place: str) -> bool:
    """Move `copy` to `place`, unless there is a file already."""
    os.makedirs(os.path.dirname(place), exist_ok=True)
    try:
        os.link(copy, place)
    except FileExistsError:
        return False
    except OSError:
        os.rename(copy, place)
    else:
        os.unlink(copy)
    return True


def _move_away(place: str, copy: str) -> None:
    os.replace(place, copy)
    with suppress(OSError):  # as git does, leave no empty folder behind
        os.removedirs(os.path.dirname(place))


def _journal_since(plan: _Plan) -> bytes | None:
    """What the journal has gained since the plan was made; None if it has shrunk."""
    try:
        with open(plan.journal, "rb") as file:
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


def _sync_folders(plan: _Plan) -> None:
    folders = set()
    for swap in plan.swaps:
        folders.add(folder := os.path.dirname(swap.place))
        # A file that comes or goes may bring or take its folders.
        while not (swap.old and swap.new) and len(folder) > len(plan.root):
            folders.add(folder := os.path.dirname(folder))
    for folder in folders:
        _sync_folder(folder)


def _sync_folder(folder: str) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and does not need to
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _sum(content: bytes | None) -> str | None:
    return None if content is None else digest(content)
