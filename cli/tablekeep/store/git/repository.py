"""Asking git about the repository that holds a campaign."""

import os
from typing import TYPE_CHECKING

from tablekeep.core.errors import NotFound

if TYPE_CHECKING:
    from subprocess import CompletedProcess


def command(folder: str, *words: str) -> list[str]:
    """A campaign may come from anyone, so its repository's settings must start no program."""
    return ["git", "-C", folder, "-c", "core.fsmonitor=", "-c", "protocol.allow=never", *words]


def _run(folder: str, *words: str) -> "CompletedProcess[bytes] | None":
    import subprocess  # slow to import, and `check` needs it only in a repository

    try:
        return subprocess.run(
            command(folder, *words),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            env=os.environ | {"LC_ALL": "C"},  # `text` reads git's messages
        )
    except FileNotFoundError:
        return None


def ask(folder: str, *words: str) -> bytes | None:
    """What a git command prints, or None if it fails or there is no git."""
    done = _run(folder, *words)
    return None if done is None or done.returncode else done.stdout


def text(folder: str, *words: str) -> str:
    """What a git command prints. If it fails, the error has git's own cause and advice."""
    done = _run(folder, *words)
    if done is None or b"not a git repository (or any" in done.stderr:
        raise NotFound(
            "The campaign is not in a git repository, or git is not installed.",
            "Run `git init` in the campaign's folder first.",
        )
    if done.returncode:
        cause, _, advice = done.stderr.decode(errors="replace").strip().partition("\n")
        raise NotFound(
            f"git cannot use the repository: {cause.removeprefix('fatal: ')}",
            " ".join(advice.split()) or "Mend that, then run the command again.",
        )
    return done.stdout.decode(errors="replace").removesuffix("\n")


def commit_of(folder: str, revision: str) -> str:
    text(folder, "rev-parse", "--git-dir")
    found = ask(folder, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    if found is None:
        raise NotFound(f"git knows no revision {revision}.", "`git log --oneline` lists them.")
    return found.decode().strip()


def show(folder: str, commit: str, path: str) -> bytes | None:
    """A file as a commit has it, or as a stage of the index such as `:1` does."""
    return ask(folder, "cat-file", "blob", f"{commit}:./{path}")
