"""Asking git about the repository that holds a campaign."""

import subprocess

from tablekeep.core.errors import NotFound


def ask(folder: str, *words: str) -> bytes | None:
    """What a git command prints, or None if it fails or there is no git."""
    try:
        done = subprocess.run(
            ["git", "-C", folder, *words], stdin=subprocess.DEVNULL, capture_output=True
        )
    except FileNotFoundError:
        return None
    return None if done.returncode else done.stdout


def text(folder: str, *words: str) -> str:
    """The answer of a git command that can only fail outside a repository."""
    answer = ask(folder, *words)
    if answer is None:
        raise NotFound(
            "The campaign is not in a git repository, or git is not installed.",
            "Run `git init` in the campaign's folder first.",
        )
    return answer.decode(errors="replace").removesuffix("\n")


def commit_of(folder: str, revision: str) -> str:
    text(folder, "rev-parse", "--git-dir")
    found = ask(folder, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    if found is None:
        raise NotFound(f"git knows no revision {revision}.", "`git log --oneline` lists them.")
    return found.decode().strip()


def show(folder: str, commit: str, path: str) -> bytes | None:
    """A file as a commit has it, or as a stage of the index such as `:1` does."""
    return ask(folder, "cat-file", "blob", f"{commit}:./{path}")
