"""Adding, updating and removing packs, from folders, zip files and local repositories."""

import os
import shutil
import zipfile
from pathlib import Path

import pytest

from tablekeep.core.errors import Error
from tablekeep.store.sharing import contents, fetching
from tablekeep.store.sharing.address import parse_address
from tests.git import commit, git

MANIFEST = "format: 1\nid: river\ngame: cards\nversion: 1.0.0\n"
DECK = "decks:\n  river:\n    name: River\n    cards:\n      {}\n      heron: {{name: Heron}}\n"
OTTER = DECK.format("otter: {name: Otter, copies: 2}")
PNG = b"\x89PNG\r\n\x1a\n\xff\x00"


@pytest.fixture
def river(cards):
    cards.write("../river/pack.yaml", MANIFEST)
    cards.write("../river/a.yaml", OTTER)
    return cards


@pytest.fixture
def dealt(river):
    river("tablekeep pack add ../river")
    river("deck new r --from river")
    river("deck draw r -n 3 --to ann")
    return river


def release(cli, tag):
    cli.cd("../river")
    git("init", "-q", "-b", "main")
    commit(tag)
    git("tag", "-a", tag, "-m", tag)
    id = git("rev-parse", "HEAD").stdout.strip()
    cli.cd("../cards")
    return id


def zipped(files):
    with zipfile.ZipFile("../river.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return "../river.zip"


def refused(cli, line, exit=1):
    before = cli.snapshot("..")
    error = cli(line, exit).err
    assert cli.snapshot("..") == before
    return " ".join(error.split())


def source_of(cli):
    return cli.data("packs/river/pack-source.yaml")["x-source"]


def test_a_pack_stays_at_its_tag_until_another_is_named(river):
    first = release(river, "v1")
    river.write("../river/a.yaml", OTTER.replace("Otter", "Sea otter"))
    second = release(river, "v2")
    river(f"tablekeep pack add {Path('../river').resolve().as_uri()}@v1")
    assert (source_of(river)["commit"], river.read("packs/river/a.yaml")) == (first, OTTER)
    assert [event["how"] for event in river.events("tablekeep pack update")] == ["unchanged"]
    assert "has no tag" in refused(river, "tablekeep pack update river@v3")
    moved, entries = river.events("tablekeep pack update river@v2")
    assert (moved["commit"], source_of(river)["tag"]) == (second, "v2")
    assert entries["entries"][0]["values"] == [{"key": "name", "old": "Otter", "new": "Sea otter"}]
    assert "name: Otter → Sea otter" in river("tablekeep log").out


def test_a_folder_has_a_commit_only_while_its_files_are_that_commits(river):
    id = release(river, "v1")
    assert river.events("tablekeep pack add ../river")[0]["commit"] == id
    river.write("../river/b.yaml", "tables: {}\n")
    assert river.events("tablekeep pack update")[0]["commit"] == ""


def test_a_password_is_used_but_never_kept(river, monkeypatch):
    release(river, "v1")
    url = "https://ann:hunter2@packs.invalid/river"
    # git itself takes this URL for the local repository, and is allowed nothing else.
    monkeypatch.setattr(fetching, "PROTOCOLS", ["file"])
    monkeypatch.setenv("GIT_CONFIG_COUNT", "1")
    monkeypatch.setenv("GIT_CONFIG_KEY_0", f"url.{Path('../river').resolve().as_uri()}.insteadOf")
    monkeypatch.setenv("GIT_CONFIG_VALUE_0", url)
    said = river(f"tablekeep pack add {url}@v1").out
    assert source_of(river)["source"] == "https://packs.invalid/river"
    assert b"hunter2" not in b"".join([said.encode(), *river.snapshot().values()])


@pytest.mark.parametrize(
    ("typed", "public", "tag"),
    [
        ("git@host.invalid:ann/swamp.git", "git@host.invalid:ann/swamp.git", ""),
        ("git@host.invalid:swamp@release/1", "git@host.invalid:swamp", "release/1"),
        ("ssh://git:pw@host.invalid:22/swamp@v1", "ssh://git@host.invalid:22/swamp", "v1"),
        ("https://to@ken@host.invalid/@ann/swamp?key=1", "https://host.invalid/@ann/swamp", ""),
        ("odd@folder", "odd@folder", ""),
        ("odd@folder@v1", "odd@folder", "v1"),
    ],
)
def test_a_tag_is_told_from_the_other_signs_of_its_kind(cli, typed, public, tag):
    os.mkdir("odd@folder")
    address = parse_address(typed).checked()
    assert (address.public, address.tag) == (public, tag)


@pytest.mark.parametrize(
    "typed",
    [
        "ext::true",
        "--upload-pack=true",
        "-oa:b",
        "ssh://-oa/b",
        "ab:-c",
        "odd://a/b",
        ".@-a",
        ".@a:b",
    ],
)
def test_what_git_could_take_for_an_option_or_a_program_never_reaches_it(cli, typed):
    with pytest.raises(Error):
        parse_address(typed).checked()


def test_nothing_of_a_repository_is_run_or_followed(river):
    river.write("../river/.gitattributes", "* filter=mark\n")
    river.write("../river/setup.sh", "true\n")
    release(river, "v1")
    mark = f"touch '{river.cwd}/ran'"
    git("-C", "../river", "config", "filter.mark.smudge", mark)
    git("-C", "../river", "config", "uploadpack.packObjectsHook", mark)
    assert river.events("tablekeep pack add ../river@v1")[0]["left_out"] == ["setup.sh"]
    assert list(river.snapshot("packs/river")) == ["a.yaml", "pack-source.yaml", "pack.yaml"]
    assert not os.path.exists("ran")
    git("-C", "../river", "update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},more")
    git("-C", "../river", "commit", "-qm", "More")
    assert "is a submodule" in refused(river, "tablekeep pack update river@main")


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_a_link_is_followed_neither_in_a_source_nor_in_the_campaign(dealt):
    os.symlink("../cards/campaign.yaml", "../river/b.yaml")
    assert "b.yaml in ../river is a link" in refused(dealt, "tablekeep pack update")
    os.rename("../river/b.yaml", "packs/river/b.txt")
    assert "packs/river/b.txt is a link" in refused(dealt, "tablekeep pack remove river")


def test_a_zip_file_may_have_its_pack_in_a_folder(cards):
    files = {"r-main/pack.yaml": MANIFEST, "r-main/a.yaml": OTTER, "__MACOSX/r-main/._a.yaml": ""}
    cards(f"tablekeep pack add {zipped(files)}")
    zipped({"r-2/river/pack.yaml": MANIFEST, "r-2/pond/pack.yaml": "", "r-2/river/b.yaml": OTTER})
    assert "--path: r-2/pond, r-2/river" in refused(cards, "tablekeep pack update")
    cards("tablekeep pack update river --path river")
    assert list(source_of(cards)["files"]) == ["b.yaml", "pack.yaml"]


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({"../b.yaml": ""}, "leads out"),
        ({"a\\..\\..\\b.yaml": ""}, "leads out"),
        ({"/b.yaml": ""}, "leads out"),
        ({"C:/b.yaml": ""}, "leads out"),
        ({"b.yaml": "", "B.yaml": ""}, "one name"),
        ({"art/a.md": "", "Art/b.md": ""}, "one name"),
        ({"a.md": "", "a.md/b.md": ""}, "one name"),
        ({"aux.yaml": ""}, "cannot be a file's name"),
        ({"b.png": "version https://git-lfs.github.com/spec/v1\n"}, "Git LFS"),
        ({"b.png": " " * (2 * 2**20 + 1)}, "b.png is over 2 MiB"),
    ],
)
def test_an_unsafe_source_is_refused(cards, files, why):
    assert why in refused(cards, f"tablekeep pack add {zipped({'pack.yaml': MANIFEST} | files)}")


def test_a_source_is_refused_past_its_limits(river, monkeypatch):
    release(river, "v1")
    monkeypatch.setattr(fetching, "MOST_FETCHED", 100)
    assert "over the limit" in refused(river, "tablekeep pack add ../river@v1")
    monkeypatch.setattr(contents, "MOST_PACK_BYTES", 100)
    assert "too large" in refused(river, "tablekeep pack add ../river")


def test_a_faulty_pack_is_reported_at_its_source(river):
    river.write("../river/a.yaml", DECK.format("otter: {nme: Otter}"))
    assert "../river/a.yaml:5: " in refused(river, "tablekeep pack add ../river", exit=3)
    river.write("../river/a.yaml", DECK.format("otter: {name: Otter, image: lost.png}"))
    assert "lost.png is not in" in refused(river, "tablekeep pack add ../river", exit=3)


def test_an_update_with_a_rename_and_pictures_is_one_step(river):
    river.write("../river/art/otter.png", PNG)
    river("tablekeep pack add ../river")
    river("tablekeep run -", stdin="new r --from river\ndraw r -n 3 --to ann")
    before = river.snapshot(journal=False)
    renamed = "mink: {name: Otter, copies: 3, formerly: [otter], image: art/mink.png}"
    river.write("../river/a.yaml", DECK.format(renamed))
    river.write("../river/art/mink.png", PNG * 2)
    os.remove("../river/art/otter.png")
    (change,) = river.events("tablekeep pack update --dry-run")[1]["entries"]
    assert (change["was"], change["used_by"]) == ("decks/river/otter", ["decks/r/hands/ann"])
    assert river.snapshot(journal=False) == before
    river("tablekeep pack update")
    deck, after = river.data("decks/r.yaml"), river.snapshot(journal=False)
    assert (sorted(deck["hands"]["ann"]), deck["draw"]) == (["heron", "mink", "mink"], ["mink"])
    river("tablekeep check")
    river("tablekeep undo")
    assert river.snapshot(journal=False) == before
    river("tablekeep redo")
    assert river.snapshot(journal=False) == after
    river.write("packs/river/art/mink.png", PNG)
    assert "mink.png has been edited since" in refused(river, "tablekeep undo")


def test_a_hand_outlasts_a_former_name_that_the_pack_then_forgets(dealt):
    held = dealt.read("decks/r.yaml")
    dealt.write("../river/a.yaml", OTTER.replace("otter: {", "mink: {formerly: [otter], "))
    dealt("tablekeep pack update")
    dealt.write("decks/r.yaml", held)  # as a merge with an older branch leaves it
    dealt.write("../river/a.yaml", OTTER.replace("otter", "mink"))
    dealt("tablekeep pack update")
    assert sorted(dealt.data("decks/r.yaml")["hands"]["ann"]) == ["heron", "mink", "mink"]


def test_a_hand_loses_a_card_only_by_force(dealt):
    dealt.write("../river/a.yaml", OTTER.replace("copies: 2", "copies: 1"))
    assert "ann holds otter" in refused(dealt, "tablekeep pack update")
    assert dealt.events("tablekeep pack update --force")[-1]["cards"] == ["otter"]
    dealt("tablekeep check")


def test_local_edits_are_kept_or_stop_the_update(dealt):
    mine = OTTER.replace("Heron", "Grey heron")
    dealt.write("packs/river/a.yaml", mine)
    dealt.write("packs/river/mine.yaml", "tables: {}\n")
    dealt.write("packs/river/pack.yaml", MANIFEST.replace("\n", "\r\n"))  # git's doing
    dealt.write("../river/pack.yaml", MANIFEST.replace("1.0.0", "1.1.0"))
    assert dealt.events("tablekeep pack update")[0]["kept"] == ["a.yaml", "mine.yaml"]
    dealt.write("../river/a.yaml", theirs := OTTER.replace("Heron", "Egret"))
    assert "packs/river/a.yaml:1: this was changed both" in refused(dealt, "tablekeep pack update")
    dealt("tablekeep pack update --edits keep")
    assert dealt.read("packs/river/a.yaml") == mine
    dealt("tablekeep undo")
    dealt("tablekeep pack update --edits drop")
    assert dealt.read("packs/river/a.yaml") == theirs
    assert os.path.exists("packs/river/mine.yaml")


def test_removal_names_what_uses_the_pack_and_can_be_undone(dealt):
    dealt.write("packs/mod/pack.yaml", "format: 1\nid: mod\ngame: cards\nrequires: {river: '1'}\n")
    assert "packs/mod/pack.yaml:4" in refused(dealt, "tablekeep pack remove river")
    shutil.rmtree("packs/mod")
    assert "decks/r.yaml" in refused(dealt, "tablekeep pack remove river --force")
    dealt("deck remove r")
    dealt.write("packs/river/.DS_Store", PNG)
    before = dealt.snapshot(journal=False)
    dealt("tablekeep pack remove river")
    assert not os.path.exists("packs")
    dealt("tablekeep undo")
    assert dealt.snapshot(journal=False) == before


def test_an_update_says_whose_gear_changes_and_keeps_it_from_being_lost(trip):
    gear = "gear:\n  pike: {name: Pike, slot: weapon, price: 10, attack: 1d6}\n"
    trip.write("../river/pack.yaml", MANIFEST.replace("cards", "zone"))
    trip.write("../river/a.yaml", gear)
    trip("zone run -", stdin="pack add ../river\nset stalkers/ann gear [pike]")
    trip.write("../river/a.yaml", gear.replace("ike", "ole"))
    assert "stalkers/ann.yaml" in refused(trip, "zone pack update --force")
    trip.write("../river/a.yaml", gear.replace("pike: {", "spear: {formerly: [pike], "))
    assert "In play: stalkers/ann" in trip("zone pack update").out
    assert trip.data("stalkers/ann.yaml")["gear"] == ["spear"]


def test_a_pack_that_follows_commits_takes_no_uncommitted_work(river):
    release(river, "v1")
    river("tablekeep pack add ../river@HEAD")
    river.write("../river/a.yaml", OTTER.replace("Heron", "Egret"))
    river("tablekeep pack update")
    assert "Heron" in river.read("packs/river/a.yaml")
