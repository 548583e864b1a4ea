"""Git hooks that check a campaign. A hook of the user's own is added to, never replaced."""

import os
import re
import shlex
import sysconfig
from typing import Literal, NamedTuple

from tablekeep.store.disk.files import read_bytes
from tablekeep.store.git import repository

# A rebase ends with post-rewrite, not post-merge.
HOOKS = ("pre-commit", "post-merge", "post-rewrite")


class Hook(NamedTuple):
    name: str
    state: Literal["installed", "added", "present", "foreign"]
    line: str


def install(root: str, *, write: bool) -> list[Hook]:
    """Make each hook check the campaign at `root`. One repository may hold several."""
    folder = os.path.join(root, repository.text(root, "rev-parse", "--git-path", "hooks"))
    here = shlex.quote(f"./{repository.text(root, 'rev-parse', '--show-prefix')}")
    # An editor's or a desktop's git seldom has the PATH of the shell that installed us.
    path = f'PATH="$PATH":{shlex.quote(sysconfig.get_path("scripts"))}'
    check = f"[ ! -f {here}campaign.yaml ] || {path} tablekeep check -C {here} >/dev/null"
    # A check that fails stops a commit; after a merge there is nothing left to stop.
    lines = {name: f"{check} || exit" if name == "pre-commit" else check for name in HOOKS}
    return [_install(folder, name, line, write=write) for name, line in lines.items()]


def _install(folder: str, name: str, line: str, *, write: bool) -> Hook:
    place = os.path.join(folder, name)
    old = read_bytes(place)
    if old and line[line.rindex("tablekeep check -C") :].encode() in old:
        return Hook(name, "present", line)
    first, _, rest = (old or b"#!/bin/sh\n").partition(b"\n")
    if os.path.islink(place) or not re.match(rb"#!.*\b(ba|da|z)?sh\b", first):
        return Hook(name, "foreign", line)
    if write:
        os.makedirs(folder, exist_ok=True)
        with open(f"{place}.new", "wb") as file:
            # At the top, because the user's own script may end in `exit` or `exec`.
            file.write(b"\n".join([first, line.encode(), rest]))
        os.chmod(f"{place}.new", os.stat(place).st_mode if old else 0o755)
        os.replace(f"{place}.new", place)
    return Hook(name, "added" if old else "installed", line)
