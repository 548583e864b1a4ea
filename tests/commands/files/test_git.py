import os
import shutil
from pathlib import Path

import pytest

from tablekeep.store.yaml.read import parse
from tests.git import ENVIRONMENT, commit, diverge, git, start

ROOT = Path(__file__).parents[3]


def test_a_broken_campaign_cannot_be_committed_and_the_users_hook_still_runs(lair):
    lair.cd("..")
    start()
    hook = Path(".git/hooks/pre-commit")
    hook.write_text("#!/bin/sh\necho mine >&2\nexit 0\n")
    hook.chmod(0o755)
    lair("wo git setup -C lair")
    once = hook.read_text()
    lair("wo git setup -C lair")
    assert hook.read_text() == once
    assert "mine" in git("commit", "--allow-empty", "-m", "Fine").stderr
    lair.write("lair/clocks/bad.yaml", "name: Bad\nsize: many\n")
    git("add", "-A")
    refused = git("commit", "-m", "Broken", check=False)
    assert refused.returncode
    assert "clocks/bad.yaml:2:" in refused.stderr


def test_a_hook_in_another_language_is_left_alone(lair):
    start()
    lair.write(".git/hooks/post-merge", "#!/usr/bin/env python\nprint('mine')\n")
    states = {hook["name"]: hook["state"] for hook in lair.json("wo git setup")["hooks"]}
    assert states["post-merge"] == "foreign"
    assert lair.read(".git/hooks/post-merge") == "#!/usr/bin/env python\nprint('mine')\n"


def test_a_merge_says_when_to_reconcile(lair):
    lair("wo clock new Gate")
    diverge(lair, ["wo clock tick gate"], ["wo clock tick gate"])
    git("reset", "-q", "--hard", "HEAD~1")
    lair("wo git setup")
    assert "tablekeep reconcile" in git("merge", "theirs").stderr


def test_setup_needs_a_repository(lair):
    assert "git init" in lair("wo git setup", exit=1).err


@pytest.mark.parametrize("line", ["wo git setup", "wo log --since HEAD"])
def test_a_repository_that_git_distrusts_gets_gits_own_advice(lair, monkeypatch, line):
    start()
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    said = lair(line, exit=1).err
    assert "safe.directory" in said
    assert "git init" not in said


def test_the_pre_commit_manifest_names_a_command_that_works(lair):
    (hook,) = parse((ROOT / ".pre-commit-hooks.yaml").read_bytes(), "manifest").data
    assert "No problems" in lair(hook["entry"]).out


def test_a_checkout_is_never_masked_even_at_the_same_size_and_time(lair):
    lair.write("packs/mine/pack.yaml", "format: 1\nid: mine\ngame: cards\n")
    files = {
        "packs/mine/t.yaml": "tables: {t: {name: T, rows: [row %d]}}\n",
        "clocks/gate.yaml": "name: Gate\nsize: 4\nfilled: %d\n",
    }

    def seen():
        for path in files:
            os.utime(path, (1, 1))
        return lair("wo table t --dry-run").out + lair("wo get gate filled").out

    start()
    for number in (1, 2):
        for path, text in files.items():
            lair.write(path, text % number)
        commit()
    assert seen() == "T [1]: row 2\n2\n"
    git("checkout", "-q", "HEAD~1")
    assert seen() == "T [1]: row 1\n1\n"


def test_the_hooks_work_without_the_shells_path(lair, monkeypatch):
    start()
    lair("wo git setup")
    monkeypatch.setitem(ENVIRONMENT, "PATH", os.path.dirname(shutil.which("git")))
    git("commit", "--allow-empty", "-m", "From an editor")
    lair.write("clocks/alarm.yaml", "size: many")
    assert "clocks/alarm.yaml:1" in git("commit", "--allow-empty", "-m", "x", check=False).stderr
