"""Real git, in folders that the tests make."""

import os
import subprocess
import sys

ENVIRONMENT = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_AUTHOR_NAME": "Ann",
    "GIT_AUTHOR_EMAIL": "ann@example.org",
    "GIT_COMMITTER_NAME": "Ann",
    "GIT_COMMITTER_EMAIL": "ann@example.org",
    "GIT_EDITOR": "true",
    "PATH": os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"],
}


def git(*words, check=True):
    done = subprocess.run(
        ["git", *words], capture_output=True, text=True, env=os.environ | ENVIRONMENT
    )
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


def commit(message="Play"):
    git("add", "-A")
    git("commit", "-q", "--allow-empty", "-m", message)


def start():
    git("init", "-q", "-b", "main")
    commit("Start")


def diverge(cli, ours, theirs, how="merge"):
    """Run commands, or functions, on two branches and bring them together on `main`."""
    start()
    for branch, steps in (("theirs", theirs), ("main", ours)):
        git("checkout", "-q", "-B", branch, "main")
        for step in steps:
            step() if callable(step) else cli(step)
            commit()
    return git(how, "theirs", check=False).returncode == 0
