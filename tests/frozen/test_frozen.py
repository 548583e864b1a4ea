"""What earlier releases stored must open whole, and what they printed must still be printed."""

import json
import shutil
from pathlib import Path

import pytest

from tools.surface import surface

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/surface.txt"))
PROSE = {"text", "why", "reason", "hint", "message"}


CAMPAIGNS = [release / name for release in RELEASES for name in ("lair", "trip")]


@pytest.fixture(params=CAMPAIGNS, ids=lambda path: f"{path.parent.name}-{path.name}")
def frozen(request, cli):
    release, name = request.param.parent, request.param.name
    shutil.copytree(release / name, name)
    cli.cd(name)
    return lambda suffix: (release / f"{name}{suffix}").read_text(encoding="utf-8")


def missing(old, new, skipped=(), path=""):
    """The places where `new` no longer says what `old` did. It may say more."""
    if isinstance(old, dict) and isinstance(new, dict):
        lost = [f"{path}.{key}" for key in old if key not in new]
        inner = [(old[key], new[key], key) for key in old if key in new and key not in skipped]
        return lost + [p for a, b, key in inner for p in missing(a, b, skipped, f"{path}.{key}")]
    if isinstance(old, list) and isinstance(new, list):
        rest = iter(new)
        kept = all(any(not missing(item, other, skipped) for other in rest) for item in old)
        return [] if kept else [f"{path}: {old} became {new}"]
    return [] if old == new else [f"{path}: {old} became {new}"]


def test_the_comparison_notices_a_loss_and_allows_an_addition():
    old = {"a": [{"b": 1}]}
    assert missing(old, {"a": [{"c": 0}, {"b": 1, "c": 2}], "d": 3}) == []
    assert all(missing(old, new) for new in ({}, {"a": []}, {"a": [{"b": 2}]}))


def test_it_opens_whole_and_unchanged(cli, frozen):
    before = cli.snapshot()
    cli("tablekeep check")
    for file, data in json.loads(frozen(".state.json")).items():
        assert missing(data, cli.json(f"tablekeep get {file}")["value"]) == [], file
    assert cli.snapshot() == before


def test_its_journal_can_be_told_and_undone(cli, frozen):
    entries = json.loads(cli("tablekeep log --json").out)["entries"]
    unknown = {f"({event['type']})" for entry in entries for event in entry["events"]}
    assert unknown.isdisjoint(line["text"] for entry in entries for line in entry["text"])
    before = cli.snapshot(journal=False)
    cli("tablekeep undo")
    assert cli.snapshot(journal=False) != before
    cli("tablekeep redo")
    assert cli.snapshot(journal=False) == before


def test_its_script_prints_what_it_did(cli, frozen):
    printed = cli("tablekeep run - --json", stdin=frozen(".tk")).out.splitlines()
    for old, new in zip(frozen(".jsonl").splitlines(), printed, strict=True):
        assert missing(json.loads(old), json.loads(new), PROSE) == []


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_no_promised_name_is_gone(release):
    promised = (release / "surface.txt").read_text(encoding="utf-8").splitlines()
    assert sorted(set(promised) - surface()) == []
