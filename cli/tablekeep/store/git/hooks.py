"""Git hooks that check a repository's campaigns. A hook of the user's own is never replaced."""

import os
import re
import sysconfig
from pathlib import Path
from typing import Literal

from tablekeep.core.record import Record
from tablekeep.store.disk.files import read_bytes
from tablekeep.store.git import repository

# An editor's git seldom has the PATH of the shell that installed us. Our place is kept in the
# clone's config and not in the hooks, which may be tracked files.
_SETTING = "tablekeep.program"
_CHECK = f'"$(command -v "$(git config {_SETTING})" || echo tablekeep)" git check'
LINES = {
    "pre-commit": f"{_CHECK} --staged >/dev/null || exit",
    "post-merge": f"{_CHECK} >/dev/null",
    "post-rewrite": f"{_CHECK} >/dev/null",  # a rebase ends with this one
}
_LINE_OF_RELEASE_1_0 = re.compile(
    rb'^\[ ! -f .*campaign\.yaml \] \|\| PATH="\$PATH":.* tablekeep check -C .*\n?', re.MULTILINE
)

Obstacle = Literal["shared", "language", "disabled"]


class Hook(Record):
    """One git hook."""

    name: str
    """Git's name for it, such as pre-commit."""
    state: Literal["installed", "added", "present", "foreign"]
    """Written by us alone, added to your own, there already, or left alone."""
    line: str
    """The shell line that runs the check."""
    obstacle: Obstacle | None = None
    """Why it is left alone: it serves other repositories, is no shell script, or cannot run."""


def install(root: str, *, write: bool) -> list[Hook]:
    """Make each hook of the repository that holds the campaign at `root` run the check."""
    folder, *own_folders = (
        Path(root, repository.text(root, "rev-parse", *question)).resolve()
        for question in (["--git-path", "hooks"], ["--git-common-dir"], ["--show-toplevel"])
    )
    if write:
        program = Path(sysconfig.get_path("scripts"), "tablekeep")
        repository.text(root, "config", "--local", _SETTING, program.as_posix())
    is_shared = not any(map(folder.is_relative_to, own_folders))
    return [_install(folder / name, is_shared=is_shared, write=write) for name in LINES]


def _install(path: Path, *, is_shared: bool, write: bool) -> Hook:
    hook = Hook(name=path.name, state="present", line=LINES[path.name])
    old = read_bytes(str(path))
    if old and not os.access(path, os.X_OK):
        return hook.replace(state="foreign", obstacle="disabled")
    if old and hook.line.encode() in old:
        return hook
    if is_shared:
        return hook.replace(state="foreign", obstacle="shared")
    first, _, rest = _LINE_OF_RELEASE_1_0.sub(b"", old or b"#!/bin/sh\n").partition(b"\n")
    if path.is_symlink() or not re.match(rb"#!.*\b(ba|da|z)?sh\b", first):
        return hook.replace(state="foreign", obstacle="language")
    if write:
        path.parent.mkdir(parents=True, exist_ok=True)
        new = path.with_suffix(".new")
        # At the top, because the user's own script may end in `exit` or `exec`.
        new.write_bytes(b"\n".join([first, hook.line.encode(), rest]))
        new.chmod(path.stat().st_mode if old else 0o755)
        new.replace(path)
    return hook.replace(state="added" if rest else "installed")
