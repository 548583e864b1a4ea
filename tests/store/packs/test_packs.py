"""Laying packs over one another, and finding them."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tablekeep.core.errors import Invalid, NewerFormat
from tablekeep.store.packs.finding import pack_in_folder
from tablekeep.store.packs.load import load_content

COIN = "tables:\n  coin:\n    name: Coin\n    text: Spin it.\n    rows: {1: heads, 2: tails}\n"


def pack(cli, folder, text="", manifest="", game="cards", file="a.yaml"):
    id = folder.rpartition("/")[2]
    cli.write(f"{folder}/pack.yaml", f"format: 1\nid: {id}\ngame: {game}\n{manifest}")
    cli.write(f"{folder}/{file}", text)


def tables(*folders):
    return load_content("cards", [*map(pack_in_folder, folders)]).entries("tables")


def problems(*folders):
    with pytest.raises(Invalid) as caught:
        tables(*folders)
    return list(map(str, caught.value.problems))


@pytest.fixture
def base(cli):
    pack(cli, "base", COIN)
    return cli


def test_replaces_starts_afresh(base):
    pack(base, "mod", "tables:\n  coin: {replaces: true, name: Penny, rows: [edge]}\n")
    assert tables("base", "mod") == {"coin": {"name": "Penny", "rows": ["edge"]}}


def test_patches_changes_nested_keys_and_null_drops_one(base):
    pack(base, "mod", "tables:\n  coin: {patches: true, text: null, rows: {2: edge}}\n")
    assert tables("base", "mod")["coin"] == {"name": "Coin", "rows": {"1": "heads", "2": "edge"}}


@pytest.mark.parametrize("truth", ["true", "yes"])
def test_removes_drops_an_entry(base, truth):
    pack(base, "mod", f"tables:\n  coin: {{removes: {truth}}}\n")
    assert tables("base", "mod") == {}


@pytest.mark.parametrize("denial", ["false", "no", "Off"])
def test_a_mark_that_says_no_is_no_mark(base, denial):
    pack(base, "mod", f"tables:\n  coin: {{patches: true, removes: {denial}, name: Penny}}\n")
    assert tables("base", "mod")["coin"]["name"] == "Penny"


def test_a_pack_overrides_its_own_entry_whatever_its_files_are_called(base):
    pack(base, "mod", "tables:\n  coin: {patches: true, name: Penny}\n")
    base.write("mod/z.yaml", "tables:\n  coin: {replaces: true, name: Disc, rows: [edge]}\n")
    assert tables("base", "mod")["coin"] == {"name": "Penny", "rows": ["edge"]}


@pytest.mark.parametrize("id", ["coin", "Coin"])
def test_a_silent_clash_names_both_files(base, id):
    pack(base, "mod", f"\ntables:\n  {id}: {{name: Penny, rows: [edge]}}\n")
    (problem,) = problems("base", "mod")
    assert problem.startswith("mod/a.yaml:3: coin is also defined at base/a.yaml:2;")


def test_two_replacements_in_one_pack_clash(base):
    text = "tables:\n  coin: {replaces: true, name: Penny, rows: [edge]}\n"
    pack(base, "mod", text)
    base.write("mod/b.yaml", text)
    assert problems("base", "mod") == [
        "mod/b.yaml:2: coin is also replaced at mod/a.yaml:2; keep one"
    ]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("con: {patches: true}", "there is no con that this patches. Did you mean coin?"),
        ("coin: {patches: true, removes: true}", "coin says patches and removes; keep one"),
        ("12: {name: Twelve, rows: [a]}", '"12" cannot be an id; put a word in it'),
    ],
)
def test_an_entry_that_cannot_be_laid_says_why(base, entry, message):
    pack(base, "mod", f"tables:\n  {entry}\n")
    assert problems("base", "mod") == [f"mod/a.yaml:2: {message}"]


@pytest.mark.parametrize(
    ("requires", "yields"), [("", True), ("1.9", True), ("1.10", False), ("1.11.0", False)]
)
def test_an_entry_added_later_yields_to_an_older_packs_id(cli, requires, yields):
    pack(cli, "base", COIN + "    since: 1.10\n", "version: 1.11.0\n")
    mine = "tables:\n  coin: {name: Mine, rows: [a]}\n"
    pack(cli, "mod", mine, requires and f"requires: {{base: {requires}}}\n")
    if yields:
        assert tables("base", "mod")["coin"]["name"] == "Mine"
    else:
        assert "also defined at base/a.yaml:2" in problems("base", "mod")[0]


def test_the_last_pack_wins_but_comes_after_those_that_it_requires(base):
    for name in ("one", "two"):
        pack(
            base, name, f"tables:\n  coin: {{patches: true, name: {name}}}\n", "requires: {base: 1}"
        )
    assert tables("base", "one", "two")["coin"]["name"] == "two"
    assert tables("two", "one", "base")["coin"]["name"] == "one"


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        ("requires: {bass: 1.0.0}", "the pack bass, which is not loaded. Did you mean base?"),
        ("requires: {base: 1.2.0}", "it requires base 1.2.0, but 1.0.0 is loaded"),
        ("requires: {mod: 1.0.0}", "require each other in a circle"),
        ("verison: 2", "unknown key verison. Did you mean version?"),
    ],
)
def test_a_manifests_fault_is_at_its_line(base, manifest, message):
    pack(base, "mod", "", manifest)
    (problem,) = problems("base", "mod")
    assert problem.startswith("mod/pack.yaml:4: ")
    assert message in problem


def test_a_pack_for_another_game_or_with_a_taken_id_is_refused(base):
    pack(base, "mod", game="zone")
    pack(base, "other/base")
    assert problems("base", "mod", "other/base") == [
        "mod/pack.yaml:3: this pack is for zone, but the game is cards",
        "other/base/pack.yaml:2: the pack in base is also called base",
    ]


def test_a_newer_format_is_refused_by_name(cli):
    cli.write("mod/pack.yaml", "format: 2\nshape: unheard of\n")
    with pytest.raises(NewerFormat, match=r"mod/pack\.yaml was written by a newer Tablekeep"):
        tables("mod")


def test_all_problems_come_at_once_each_at_the_line_that_caused_it(base):
    pack(
        base,
        "mod",
        "tables:\n"
        "  coin:\n"
        "    patches: true\n"
        "    dice: 1q2\n"
        "  rain:\n"
        "    name: Rain\n"
        "    dice: d6\n"
        "    rows:\n"
        "      1-3: a\n"
        "      3-5: b\n"
        "  wind:\n"
        "    name: Wind\n"
        "    rows: [{table: rian}]\n",
    )
    base.write("mod/deep/b.yml", "decks:\n  omens:\n    name: Omens\n    crads: {}\n")
    expected = [
        ("mod/a.yaml:4", '"1q2" is not dice'),
        ("mod/a.yaml:8", "gap at 6"),
        ("mod/a.yaml:10", "overlap at 3"),
        ("mod/a.yaml:13", "Did you mean rain?"),
        ("mod/deep/b.yml:4", "Did you mean cards?"),
    ]
    for problem, (place, words) in zip(problems("base", "mod"), expected, strict=True):
        assert problem.startswith(f"{place}: ")
        assert words in problem


def test_d66_has_no_gap_between_its_tens(cli):
    rows = "".join(f"      {tens}1-{tens}6: x\n" for tens in range(1, 7))
    pack(cli, "mod", f"tables:\n  t:\n    name: T\n    dice: d66\n    rows:\n{rows}")
    assert len(tables("mod")["t"]["rows"]) == 6


def test_tables_with_no_way_out_name_their_cycle(cli):
    text = "tables:\n  a: {name: A, rows: [{table: b}]}\n  b: {name: B, rows: [{table: a}]}\n"
    pack(cli, "mod", text)
    assert problems("mod")[0].endswith("no way out: a → b → a")


def test_text_stays_text_and_stray_files_are_passed_over(cli):
    pack(cli, "mod", "x-own: 1\ntables:\n  x-ray: {name: 1984, rows: [no, 007]}\n")
    for stray in ("a.yaml~", ".#a.yaml", ".DS_Store", "README.md", ".github/ci.yml"):
        cli.write(f"mod/{stray}", "{")
    assert tables("mod") == {"x-ray": {"name": "1984", "rows": ["no", "007"]}}


def test_house_rules_come_last_and_are_checked_at_their_line(lair):
    pack(lair, "packs/mod", "rules:\n  stress: {max: 8, compel: 2}\n", game="wicked-ones")
    settings = lair.read("campaign.yaml")
    lair.write("campaign.yaml", settings + "rules:\n  stress:\n    max: 10\n")
    data = lair.json("wo pack show rules stress")["data"]
    assert (data["max"], data["compel"], data["flashback"]) == (10, 2, 1)
    lair.write("campaign.yaml", settings + "rules:\n  stress:\n    mxa: 10\n")
    line = settings.count("\n") + 3
    assert f"campaign.yaml:{line}: stress: unknown key mxa" in lair("wo check", exit=3).err


def test_two_packs_that_define_brute_are_both_named(lair):
    pack(lair, "packs/mod", "callings:\n  brute: {name: Brute}\n", game="wicked-ones")
    assert (
        "packs/mod/a.yaml:2: brute is also defined at content/wicked-ones/characters/brute.yaml:"
        in lair("wo check", exit=3).err
    )


def test_a_card_renamed_mid_game_is_named_with_its_pile(cards):
    deck = "decks:\n  omens:\n    name: Omens\n    cards: {{{}: {{name: Crow}}}}\n"
    pack(cards, "packs/mod", deck.format("crow"))
    cards("deck new fate --from omens")
    cards("deck draw fate --to ann")
    pack(cards, "packs/mod", deck.format("crows"))
    before = cards.snapshot()
    assert "the card crow in ann's hand is in no pack" in cards("deck draw fate", exit=3).err
    assert cards.snapshot() == before


def test_a_monster_added_mid_game_waits_for_deck_sync(trip):
    trip("zone pack copy ditch-dog --as Hound")
    trip("zone buy berdan")
    assert "hound" not in trip.data("decks/monsters.yaml")["draw"]
    assert "deck sync" in trip("deck stack monsters hound", exit=1).err
    trip("deck sync monsters")
    assert trip.data("decks/monsters.yaml")["draw"].count("hound") == 1


def test_a_pack_may_be_in_any_listed_folder(cards):
    pack(cards, "shelf/base", COIN)
    cards("tablekeep table coin", exit=1)
    cards("tablekeep set campaign packs [cards,shelf/base]")
    assert "tails" in cards("tablekeep table coin --dice 2").out


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_pack_may_be_a_git_submodule(base):
    def git(words):
        settings = "-c user.name=A -c user.email=a@example.org -c protocol.file.allow=always"
        subprocess.run(["git", *settings.split(), *words.split()], check=True, capture_output=True)

    base("deck init game")
    for words in (
        "-C base init", "-C base add .", "-C base commit -m pack", "-C game init",
        "-C game submodule add ../base packs/base", "-C game add .", "-C game commit -m game",
        "clone game clone",
    ):  # fmt: skip
        git(words)
    assert "tails" in base("tablekeep table coin --dice 2 -C game").out
    assert "git submodule update --init" in base("tablekeep check -C clone", exit=3).err
    git("-C clone submodule update --init")
    base("tablekeep check -C clone")


def test_a_listed_path_may_not_lead_outside_the_campaign(base):
    base("deck init game")
    for folder in ("../base", Path("base").resolve().as_posix()):
        base.write("game/campaign.yaml", f"format: 1\ngame: cards\npacks: [cards, '{folder}']\n")
        assert "is outside the campaign" in base("tablekeep check -C game", exit=3).err


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
@pytest.mark.parametrize(("link", "to"), [("b.yaml", "base/a.yaml"), ("more", "base")])
def test_a_link_may_not_lead_outside_the_pack(base, link, to):
    pack(base, "mod")
    Path("mod", link).symlink_to(Path(to).resolve())
    assert problems("mod") == [f"{link}:1: this leads outside its folder; put a copy here"]
