import os
import shutil
import sysconfig
from pathlib import Path

import pytest

from tablekeep.store.git.hooks import LINES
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
    assert set(LINES) <= set(hook["stages"])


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
    assert "clocks/alarm.yaml:1" in refusal()


BROKEN, SOUND = "name: Gate\nsize: x\n", "name: Gate\nsize: 4\n"


def refusal():
    """What git says when it refuses to commit everything."""
    git("add", "-A")
    refused = git("commit", "-m", "Broken", check=False)
    assert refused.returncode
    return refused.stderr


def hooks(cli):
    return {hook["name"]: hook for hook in cli.json("wo git setup")["hooks"]}


def test_the_hook_checks_what_is_staged_and_not_what_is_in_the_folder(lair):
    start()
    lair("wo git setup")
    lair.write("clocks/gate.yaml", BROKEN)
    git("add", "-A")
    lair.write("clocks/gate.yaml", SOUND)
    assert "clocks/gate.yaml:2:" in git("commit", "-m", "Broken", check=False).stderr
    git("commit", "-a", "-m", "Sound")
    lair.write("clocks/gate.yaml", BROKEN)
    git("commit", "--allow-empty", "-m", "Something else")
    assert "clocks/gate.yaml:2:" in git("commit", "-m", "x", "clocks", check=False).stderr


def test_a_pack_counts_as_staged_once_it_is_added_or_is_a_submodule(lair):
    git("init", "-q")
    assert "git add" in lair("wo check --staged", exit=1).err
    start()
    lair.write("packs/mine/pack.yaml", "format: 1\nid: mine\ngame: cards\n")
    lair("wo set campaign packs [cards,wicked-ones,packs/mine]")
    git("add", "campaign.yaml")
    assert "there is no pack" in lair("wo check --staged", exit=3).err
    lair.cd("packs/mine")
    start()
    lair.cd("../..")
    git("add", "-A")
    lair.write("clocks/gate.yaml", BROKEN)
    git("add", "-N", "clocks")
    assert lair.json("wo check --staged")["packs"] == 3


def test_the_hook_follows_a_campaign_that_moves_and_passes_over_other_programs_files(lair):
    lair.cd("..")
    lair.write("adverts/campaign.yaml", "budget: 100\n")
    start()
    lair("wo git setup -C lair")
    git("mv", "lair", "старое логово")
    commit()
    lair.write("старое логово/clocks/gate.yaml", BROKEN)
    assert "старое логово/clocks/gate.yaml:2:" in refusal()


def test_the_hook_checks_a_subfolder_of_a_linked_worktree(cli):
    cli("wo init main/lair")
    cli.cd("main")
    start()
    cli("wo git setup -C lair")
    git("worktree", "add", "../linked")
    cli.cd("../linked")
    commit()
    cli.write("lair/clocks/gate.yaml", BROKEN)
    assert "lair/clocks/gate.yaml:2:" in refusal()


def test_a_hook_of_release_1_0_works_until_setup_replaces_its_line(lair):
    start()
    old = '[ ! -f ./campaign.yaml ] || PATH="$PATH":/gone tablekeep check -C ./ >/dev/null || exit'
    lair.write(".git/hooks/pre-commit", f"#!/bin/sh\n{old}\necho mine\n")
    Path(".git/hooks/pre-commit").chmod(0o755)
    lair.write("clocks/gate.yaml", BROKEN)
    assert "clocks/gate.yaml:2:" in refusal()
    line = hooks(lair)["pre-commit"]["line"]
    assert lair.read(".git/hooks/pre-commit") == f"#!/bin/sh\n{line}\necho mine\n"


def test_setup_from_a_new_installation_mends_the_hooks(lair, monkeypatch):
    start()
    with monkeypatch.context() as earlier:
        earlier.setattr("sysconfig.get_path", lambda _: "/gone")
        lair("wo git setup")
    commit()  # through the PATH
    lair("wo git setup")
    monkeypatch.setitem(ENVIRONMENT, "PATH", os.path.dirname(shutil.which("git")))
    commit()


def test_hooks_that_serve_other_repositories_are_left_alone(lair):
    start()
    git("config", "core.hooksPath", str(lair.cwd.parent / "everyones"))
    assert {hook["obstacle"] for hook in hooks(lair).values()} == {"shared"}
    assert "core.hooksPath" in lair("wo git setup").out
    assert not Path("../everyones").exists()


def test_a_tracked_hook_names_no_place_on_this_machine(lair):
    start()
    git("config", "core.hooksPath", ".githooks")
    assert hooks(lair)["pre-commit"]["state"] == "installed"
    assert sysconfig.get_path("scripts") not in lair.read(".githooks/pre-commit")


def test_a_hook_that_git_ignores_is_not_said_to_check_anything(lair):
    start()
    lair.write(".git/hooks/pre-commit", "#!/bin/sh\nexit 1\n")
    assert hooks(lair)["pre-commit"]["obstacle"] == "disabled"
    assert lair.read(".git/hooks/pre-commit") == "#!/bin/sh\nexit 1\n"


def test_setup_leaves_a_clone_with_crlf_clean(lair):
    start()
    git("clone", "-q", "-c", "core.autocrlf=true", ".", "../clone")
    lair.cd("../clone")
    assert "\r\n" in lair.read("schemas/clocks.json")
    lair("wo git setup")
    assert git("status", "--porcelain").stdout == ""
