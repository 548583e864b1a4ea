"""Campaigns as git's index has them, which is what a commit will hold."""

import os
import posixpath
from collections.abc import Iterator
from contextlib import contextmanager

from tablekeep.core.errors import NoCampaign
from tablekeep.store.campaign import Campaign, is_campaign
from tablekeep.store.disk.files import YAML_SUFFIXES
from tablekeep.store.disk.lock import WORK
from tablekeep.store.git import repository
from tablekeep.store.packs.finding import MANIFESTS
from tablekeep.store.packs.pictures import PICTURE_SUFFIXES

_LINK, _SUBMODULE = "120000", "160000"
_PATHS_A_CALL = 100  # Windows limits the length of a command line


def pin_repository() -> None:
    """Keep git pointed at the right files when a hook's command asks it about a subfolder.

    In a linked worktree git gives hooks GIT_DIR, which makes any current folder the top one.
    """
    if "GIT_DIR" in os.environ:
        for name in ("GIT_DIR", "GIT_WORK_TREE"):
            os.environ[name] = os.path.abspath(os.environ.get(name, os.curdir))


def tracked_campaigns(folder: str) -> list[str]:
    """The folders of the campaigns in the repository around `folder`, as paths from there."""
    patterns = [f":(top,glob)**/campaign{suffix}" for suffix in YAML_SUFFIXES]
    roots = {posixpath.dirname(path) for path in _listed(folder, "ls-files", *patterns)}
    return [root for root in sorted(roots) if _is_ours(os.path.join(folder, root))]


def _is_ours(root: str) -> bool:
    """Other programs have a campaign.yaml too. `git setup` leaves both of these beside ours."""
    return any(os.path.exists(os.path.join(root, path)) for path in (WORK, "schemas/campaign.json"))


def lacks_journal(root: str) -> bool:
    """`git commit -a` takes the play and leaves out its lines, since those are in a new file."""
    return bool(_listed(root, "ls-files", "--others", "--exclude-standard", "journal"))


@contextmanager
def staged_copy(root: str) -> Iterator[Campaign]:
    """The campaign at `root` as it is staged, in a temporary folder. Of pictures, it has packs'."""
    import shutil  # these two would slow down every plain `check`
    import tempfile

    modes = {
        entry.partition("\t")[2]: entry.partition(" ")[0]
        for entry in _listed(root, "ls-files", "--stage")
    }
    for path in _listed(root, "diff-files", "--relative", "--name-only", "--diff-filter=A"):
        del modes[path]  # after `git add -N` a file is listed, but will not be committed
    split = (path.rpartition("/") for path in modes)
    packs = tuple(folder + slash for folder, slash, name in split if name in MANIFESTS)
    wanted = [
        path
        for path, mode in modes.items()
        if mode == _LINK
        or path.lower().endswith((*YAML_SUFFIXES, ".jsonl"))
        or (path.startswith(packs) and path.lower().endswith(PICTURE_SUFFIXES))
    ]
    with tempfile.TemporaryDirectory() as top:
        for start in range(0, len(wanted), _PATHS_A_CALL):
            paths = wanted[start : start + _PATHS_A_CALL]
            repository.text(root, "checkout-index", f"--prefix={top}/", "--", *paths)
        copy = os.path.join(top, repository.text(root, "rev-parse", "--show-prefix"))
        for path in (path for path, mode in modes.items() if mode == _SUBMODULE):
            shutil.copytree(os.path.join(root, path), os.path.join(copy, path), symlinks=True)
        if not is_campaign(copy):
            raise NoCampaign("campaign.yaml is not staged.", "Stage the campaign with `git add`.")
        yield Campaign(copy)


def _listed(folder: str, command: str, *words: str) -> list[str]:
    return repository.text(folder, command, "-z", *words).split("\0")[:-1]
