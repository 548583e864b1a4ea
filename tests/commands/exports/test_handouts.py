"""`export html` and `export markdown`: what they hold, and what they may write over."""

import errno
import os
import re
from pathlib import Path

import pytest


@pytest.fixture
def played(lair):
    for line in (
        "character new Grok --calling brute --actions smash=3,threaten=2,finesse=2,scan=1,skulk=1",
        "clock new Gate --size 4",
        "faction new Abbey --tier 2 --goal 'Bless the mines'",
        "fact new 'The ford is shallow'",
        "plan new 'Drown the valley' --step 'Seize the dam' --step 'Bribe the miller'",
        "minions new Lads --job grunts --master grok",
        "session start 'A hole in the ground'",
        "roll grok smash --clock gate --result 4 -m 'Kicks it in'",
        "plan done",
        "session end",
        "session start",
        "note 'Try `wo status` at home. Really.'",
    ):
        lair(f"wo {line}")
    return lair


def test_the_page_has_each_part_of_the_campaign_and_needs_nothing_else(played):
    before = played.snapshot()
    answer = played.json("tablekeep export html ../out")
    assert answer == {
        "ok": True,
        "files": ["../out/index.html"],
        "removed": [],
        "gm": False,
        "held_back": 0,
    }
    page = played.read("../out/index.html")
    sections = re.findall(r'<section id="(\w+)"', page)
    assert " ".join(sections) == "now characters clocks plan dungeon minions factions facts story"
    links = set(re.findall(r'href="([^"]*)"', page))
    assert links <= {f"#{id}" for id in re.findall(r' id="([^"]*)"', page)}
    assert links >= {f"#{id}" for id in (*sections, "characters-grok", "dungeon-sanctum")}
    assert not re.search(r"<script|src=|url\(|@import", page)
    assert played.snapshot() == before


def test_the_story_is_the_recap_latest_first_and_the_dice_come_after(played):
    played("wo export markdown recap.md")
    story, _, rolls = played.read("recap.md").partition("## Roll by roll")
    story = story.partition("## The story so far")[2]
    chapters = re.findall(r"^### (.*)", story, re.MULTILINE)
    assert chapters == ["Session 2", "Session 1: A hole in the ground", "Before the first session"]
    assert story.index("Session 1:") < story.index("- Kicks it in") < story.index("### Before")
    assert "Try \\`wo status\\` at home. Really." in story
    assert ("Grok rolls" in story, "Grok rolls" in rolls) == (False, True)
    assert "wo resist" not in story + rolls


def now(cli, flags=""):
    cli(f"tablekeep export markdown now.md {flags}")
    return cli.read("now.md").partition("## Now")[2].partition("\n## ")[0]


def test_the_scene_its_clocks_and_the_last_roll_come_first(played):
    assert "Last roll" not in now(played), "that was another evening"
    played("wo scene 'Over the wall' --clock Climb")
    played("wo roll grok smash --dice 2,6,1 -m 'Up he goes'")
    played("wo fortune 1 --secret --dice 3")
    played("wo roll grok finesse --dice 1,1")
    played("wo undo")
    shown = now(played)
    for words in ("**Scene:** Over the wall", "- Climb ●●", "*Up he goes*", "2 6 1", "Stress ○"):
        assert words in shown
    assert ("Gate" in shown, "fortune" in shown, "fortune" in now(played, "--gm")) == (0, 0, 1)


def test_a_title_that_names_a_secret_is_withheld_as_the_gm_was_told(lair):
    lair("wo faction new 'Ashen Choir' --secret")
    lair("wo raid start 'Rob the Ashen Choir' --plan stealth --force")
    assert "will not see" in lair("wo scene 'The Ashen Choir sings'").out
    shown = now(lair), lair("wo status --players").out, lair("wo recap --players").out
    assert "Choir" not in "".join(shown)
    assert now(lair, "--gm").count("Ashen Choir") == 2


def test_namesakes_have_a_link_each_and_no_link_recalls_an_old_name(lair):
    lair("wo place new Mill")
    lair("wo npc new Marta --at mill")
    lair.write("world/the-traitor.yaml", lair.read("world/marta.yaml"))
    lair("wo export html out")
    page = lair.read("out/index.html")
    anchors = re.findall(r'<article id="(world[^"]*)"', page)
    assert sorted(anchors) == ["world-marta", "world-marta-2", "world-mill"]
    assert '<dd><a href="#world-mill">Mill</a>' in page


def test_one_evening_or_one_sheet_leaves_nothing_else_in_its_folder(played):
    played("wo export markdown vault --gm")
    played("wo export markdown vault --session 1")
    assert sorted(os.listdir("vault")) == ["index.md", "rolls.md", "story.md"]
    assert re.findall("^## (.*)", played.read("vault/story.md"), re.MULTILINE) == [
        "Session 1: A hole in the ground"
    ]
    played("wo character new Vex --calling shadow")
    played("wo export html grok.html --character GROK")
    assert re.findall(r"<(?:section|article) id=.([\w-]+)", played.read("grok.html")) == [
        "characters",
        "characters-grok",
    ]


def test_a_chat_message_fits_keeps_the_start_and_the_end_and_calls_nobody(played):
    assert "- Kicks it in" in played("wo export markdown --chat --session 1").out
    assert "Smash 3/3" in played.json("wo export markdown --chat --character grok")["text"]
    notes = (f"note 'Deed {number} @everyone {'🐲 *' * 40}'\n" for number in range(30))
    played("wo run -", stdin="".join(notes))
    played("wo export markdown chat.txt --chat")
    text = played.read("chat.txt")
    assert text == played("wo export markdown --chat").out
    assert 1700 < len(text.encode("utf-16-le")) // 2 <= 2000
    assert ("home" in text, "Deed 29 " in text, "@everyone" in text) == (True, True, False)
    assert text.endswith(f"*{30 - text.count('Deed')} lines left out.*\n")


def test_zone_opens_with_whose_turn_it_is_and_the_turn_before(trip):
    trip("zone set stalkers/ann health 5")
    trip("zone rest")
    shown = now(trip)
    assert shown.index("**To play:** bob") < shown.index("ann rests")
    trip("zone contract draw")
    assert ("bob's turn:**" in now(trip), "ann rests" in now(trip)) == (True, False)
    assert "ann · Doctor" in trip("zone export markdown --chat --character ann").out


def test_markdown_shows_tracks_clocks_and_the_plan(played):
    played("wo export markdown recap.md")
    text = played.read("recap.md")
    for words in (
        "Smash ●●● 3/3",
        "- Gate ●○○○ 1/4",
        "- [x] Seize the dam\n- [ ] Bribe the miller",
    ):
        assert words in text
    assert "![" not in text


def test_a_folder_of_notes_links_only_to_its_own_files(played):
    files = played.json("wo export markdown vault")["files"]
    links = {link for f in files for link in re.findall(r"\]\(([^)]+)\)", played.read(f))}
    assert links == {Path(file).name for file in files} == set(os.listdir("vault"))


def test_a_note_with_nothing_left_to_say_is_removed_and_other_files_are_kept(played):
    played.write("vault/adventurers.md", "My own.")
    played("wo export markdown vault")
    played("wo clock remove gate")
    assert played.json("wo export markdown vault")["removed"] == ["vault/clocks.md"]
    assert not Path("vault/clocks.md").exists()
    assert played.read("vault/adventurers.md") == "My own."


def test_zone_has_its_scoreboard_map_stalkers_and_decks(trip):
    trip("zone buy berdan")
    trip("zone export markdown trip.md")
    text = trip.read("trip.md")
    assert "| 2nd: ann | 0 of 6 | 0 | 700 | 30 of 30 | 1d6 | 0 |" in text
    assert "**Weapon:** Berdan rifle (attack 1d6)" in text
    headings = re.findall(r"^## (.*)", text, re.MULTILINE)
    assert headings[:6] == ["Now", "Scoreboard", "Map", "Stalkers", "Decks", "The story so far"]


def test_a_game_on_a_real_table_has_no_map(cli):
    cli("zone init table --table --player ann=doctor")
    cli("zone export html out -C table")
    assert re.findall(r'<section id="(\w+)"', cli.read("out/index.html"))[1:3] == [
        "scoreboard",
        "stalkers",
    ]


def test_players_see_discards_and_the_gm_sees_hands(cards):
    cards("deck new fate --from standard-52 --no-shuffle")
    cards("deck draw fate")
    cards("deck draw fate --to ann")
    cards("tablekeep export markdown all.md")
    assert "- **Discards:** Ace of spades\n- **ann:** 1 card" in cards.read("all.md")
    cards("tablekeep export markdown all.md --gm")
    assert "- **ann:** Two of spades" in cards.read("all.md")
    assert "For the GM only" in cards.read("all.md")


def test_only_an_untouched_export_is_replaced_unasked(lair):
    lair.write("out/index.html", "<p>My site")
    assert "is there already" in lair("wo export html out", exit=1).err
    assert lair.read("out/index.html") == "<p>My site"
    lair("wo export html out --force")
    lair.write("out/index.html", lair.read("out/index.html").replace("\n", "\r\n"))
    lair("wo export html out")
    lair.write("out/index.html", lair.read("out/index.html") + "A thought.")
    error = lair.json("wo export html out", exit=1)["error"]
    assert (error["code"], "edited" in error["message"]) == ("exists", True)


def test_one_file_in_the_way_stops_them_all(lair):
    lair.write("vault/dungeon.md", "Mine.")
    lair("wo export markdown vault", exit=1)
    assert os.listdir("vault") == ["dungeon.md"]


def test_a_dry_run_writes_nothing(lair):
    assert "Dry run" in lair("wo export markdown vault --dry-run").err
    assert not Path("vault").exists()


def test_a_full_disk_leaves_the_last_export_whole(played, monkeypatch):
    played("wo export markdown vault")
    played("wo clock tick gate")
    before, room = played.snapshot("vault"), [None] * 4

    def fsync(handle):
        if not room:
            raise OSError(errno.ENOSPC, "No space left on device")
        room.pop()

    monkeypatch.setattr(os, "fsync", fsync)
    assert "No space left" in played("wo export markdown vault", exit=3).err
    assert played.snapshot("vault") == before


@pytest.mark.parametrize(
    ("line", "exit", "words"),
    [
        ("wo export html campaign.yaml", 3, "Cannot write campaign.yaml/index.html"),
        ("wo export html ''", 2, "The path is empty"),
        ("wo export html out --gm --players", 2, "opposite"),
        ("wo export html out -C ..", 1, "campaign.yaml"),
        ("wo export html out --session 4", 1, "counted none"),
        ("wo export html out --character grok", 1, "no character called grok"),
        ("wo export markdown", 2, "or add --chat"),
        ("wo run -", 2, "after the script"),
    ],
)
def test_what_cannot_be_done_is_explained(lair, line, exit, words):
    assert words in lair(line, exit=exit, stdin="wo export html out\n").err
    assert not Path("out").exists()
