"""A power cut keeps only what was synced, so each step must be on the disk before the next."""

import os
import shutil
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows cannot sync a folder")


def content_of(path):
    if path.is_dir():
        return {entry.name: entry.inode() for entry in os.scandir(path)}
    return path.read_bytes()


class Disk:
    """What a power cut would leave of the current folder."""

    def __init__(self):
        self.kept = {path.stat().st_ino: content_of(path) for path in self.paths()}

    def paths(self):
        return [Path(), *Path().rglob("*")]

    def sync(self, handle):
        inode = os.fstat(handle).st_ino
        self.kept[inode] = next(content_of(p) for p in self.paths() if p.stat().st_ino == inode)

    def unsynced(self):
        """The files and folders that it would leave otherwise than they are."""
        lost = (p for p in self.paths() if self.kept.get(p.stat().st_ino) != content_of(p))
        return {path.as_posix() for path in lost}


@pytest.fixture
def disk(lair, monkeypatch):
    lair("wo clock new Alarm")
    disk = Disk()
    monkeypatch.setattr(os, "fsync", disk.sync)
    return disk


def before_each(monkeypatch, call, watch):
    real = getattr(os, call)
    monkeypatch.setattr(os, call, lambda *args: (watch(*args), real(*args))[1])


def test_the_plan_and_the_new_version_are_on_the_disk_before_a_swap(lair, disk, monkeypatch):
    seen = []

    def watch(*_):
        seen.append((disk.unsynced(), Path(".tablekeep/pending").exists()))

    before_each(monkeypatch, "replace", watch)
    lair("wo clock tick alarm")
    assert seen == [(set(), True)]


@pytest.mark.parametrize(
    "line", ["wo clock tick alarm", "wo clock remove alarm", "deck new fate --from tarot"]
)
def test_every_file_is_on_the_disk_before_the_journal_says_so(lair, disk, monkeypatch, line):
    seen = []

    def watch(handle):
        if os.path.samestat(os.fstat(handle), os.stat("journal/log.jsonl")):
            seen.append(disk.unsynced() - {".tablekeep"})

    before_each(monkeypatch, "fsync", watch)
    lair(line)
    assert seen == [{"journal/log.jsonl"}]
    assert disk.unsynced() <= {".tablekeep"}


def test_a_journal_that_is_begun_is_on_the_disk_too(lair, disk):
    shutil.rmtree("journal")
    lair("wo clock tick alarm")
    assert disk.unsynced() <= {".tablekeep"}


def test_an_export_is_on_the_disk_before_it_takes_the_place_of_the_last(lair, disk, monkeypatch):
    drafts = []

    def watch(draft, _):
        drafts.append(disk.kept.get(os.stat(draft).st_ino))

    before_each(monkeypatch, "replace", watch)
    lair("tablekeep export html page.html")
    assert drafts == [Path("page.html").read_bytes()]
