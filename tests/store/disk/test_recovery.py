"""What happens between a command's first write and the next command's recovery."""

import os
from pathlib import Path

import pytest

from tablekeep.core.errors import FileError
from tablekeep.store.disk import files, transaction
from tablekeep.store.disk.files import Files
from tablekeep.store.disk.transaction import JOURNAL, PLAN, commit, recover

BEFORE = {"a.yaml": b"a: 1\n", "b.yaml": b"b: 1\n", JOURNAL: b"one\n"}


@pytest.fixture
def staged(cli):
    for path, content in BEFORE.items():
        cli.write(path, content)
    os.mkdir(".tablekeep")
    staged = Files(".")
    staged.stage("a.yaml", b"a: 2\n")
    staged.stage("b.yaml", b"b: 2\n")
    return staged


@pytest.fixture
def swapped(staged):
    """A command that stopped with its files in place and its journal line unwritten."""

    def fail(plan):
        raise OSError

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(transaction, "_append", fail)
        patch.setattr(transaction, "_undo", fail)
        with pytest.raises(OSError):  # noqa: PT011
            commit(staged, JOURNAL, b"two\n")
    return staged.root


@pytest.mark.parametrize("edited", ["a.yaml", "b.yaml"])
@pytest.mark.parametrize("content", [b"mine: 1\n", None])
def test_a_file_edited_since_it_was_read_stops_the_whole_command(cli, staged, edited, content):
    cli.write("saved", content or b"")
    os.replace("saved", edited)
    if content is None:
        os.unlink(edited)
    expected = cli.snapshot()
    with pytest.raises(FileError, match=edited):
        commit(staged, JOURNAL, b"two\n")
    assert (cli.snapshot(), os.listdir(".tablekeep")) == (expected, [])


def test_a_save_between_the_plan_and_the_swap_is_not_written_over(cli, staged, monkeypatch):
    def save_once_planned(handle):
        if os.path.exists(PLAN):
            cli.write("saved", b"b: mine\n")
            os.replace("saved", "b.yaml")
            monkeypatch.setattr(os, "fsync", lambda handle: None)

    monkeypatch.setattr(os, "fsync", save_once_planned)
    with pytest.raises(FileError, match="edited while the command ran"):
        commit(staged, JOURNAL, b"two\n")
    assert cli.snapshot() == BEFORE | {"b.yaml": b"b: mine\n"}


@pytest.mark.parametrize(
    ("edits", "after"),
    [
        ({}, {}),
        ({JOURNAL: b"one\ntw"}, {}),
        ({JOURNAL: b"one\nother\n"}, {JOURNAL: b"one\nother\n"}),
        ({JOURNAL: b""}, {JOURNAL: b""}),
        ({"a.yaml": b"a: 1\n"}, {}),
        (
            {JOURNAL: b"one\ntwo\n"},
            {"a.yaml": b"a: 2\n", "b.yaml": b"b: 2\n", JOURNAL: b"one\ntwo\n"},
        ),
        ({"a.yaml": b"a: 3\n"}, {"a.yaml": b"a: 3\n", "b.yaml": b"b: 2\n", JOURNAL: b"one\ntwo\n"}),
        (
            {"a.yaml": b"a: 3\n", JOURNAL: b"one\nother\n"},
            {"a.yaml": b"a: 3\n", JOURNAL: b"one\nother\n"},
        ),
    ],
)
def test_a_command_is_taken_back_unless_it_is_journalled_or_built_on(cli, swapped, edits, after):
    for path, content in edits.items():
        cli.write(path, content)
    recover(swapped)
    assert (cli.snapshot(), os.listdir(".tablekeep")) == (BEFORE | after, [])


def test_half_a_plan_is_never_carried_out(cli, swapped):
    for path, content in (BEFORE | {PLAN: Path(PLAN).read_bytes().removesuffix(b"two\n")}).items():
        cli.write(path, content)
    for number in (0, 1):  # as it was while the plan was being written
        cli.write(f".tablekeep/{number}.new", b"new: 1\n")
    recover(swapped)
    assert (cli.snapshot(), os.listdir(".tablekeep")) == (BEFORE, [])


@pytest.mark.skipif(os.name == "nt", reason="needs permission bits")
def test_a_file_keeps_its_permissions(staged):
    os.chmod("a.yaml", 0o640)
    commit(staged, JOURNAL, b"two\n")
    assert os.stat("a.yaml").st_mode & 0o777 == 0o640


def test_a_disk_without_hard_links_will_do(cli, staged, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(os, "link", refuse)
    staged.stage("new/c.yaml", b"c: 1\n")
    commit(staged, JOURNAL, b"two\n")
    assert list(cli.snapshot().values()) == [b"a: 2\n", b"b: 2\n", b"one\ntwo\n", b"c: 1\n"]


def test_staged_changes_show_in_the_listings_before_they_are_written(cli, staged):
    assert list(staged.by_id("deep/er")) == []
    staged.stage("deep/er/c.yaml", b"c: 1\n")
    assert staged.yaml_tree("") == ["a.yaml", "b.yaml", "deep/er/c.yaml"]
    assert list(staged.by_id("deep/er")) == ["c"]
    staged.stage("deep/er/c.yaml", None)
    assert (staged.folders(""), list(staged.by_id("deep/er"))) == (["journal"], [])
    assert cli.snapshot() == BEFORE


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_a_tree_is_walked_once_and_only_so_far(cli, monkeypatch):
    cli.write("pack/in/a.yaml", "")
    Path("pack/in/again").symlink_to(".")
    monkeypatch.setattr(files, "MOST_FILES", 3)
    assert Files(".").yaml_tree("pack") == ["pack/in/a.yaml"]
    cli.write("pack/b.yaml", "")
    with pytest.raises(FileError, match="past the limit of 3 files"):
        Files(".").yaml_tree("pack")
