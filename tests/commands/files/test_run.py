import json

import pytest

SCRIPT = """\
# Prep
wo clock new 'The #1 gate' --size 4   # a comment
clock new Alarm \\
    --size 6
wo character new Grok --calling brute
deck new fate --from standard-52

tablekeep deck draw fate -n 3 --to grok
wo roll grok smash --clock alarm -m "Kicks it in"
wo get alarm size
"""


def test_a_script_gives_the_same_files_as_its_commands_one_by_one(lair):
    lair("tablekeep run -", stdin=SCRIPT)
    together = lair.snapshot(journal=False)
    lair("wo undo")
    assert not any(path.startswith(("clocks", "decks")) for path in lair.snapshot())
    for line in SCRIPT.replace("\\\n", "").replace("\nclock", "\nwo clock").splitlines()[1:]:
        if line:
            lair(line)
    assert lair.snapshot(journal=False) == together


def test_json_is_a_line_for_each_command(lair):
    lair.write("prep.tk", "\ufeff" + SCRIPT.replace("\n", "\r\n"))
    answers = [json.loads(line) for line in lair("wo run prep.tk --json").out.splitlines()]
    assert [answer["ok"] for answer in answers] == [True] * 7
    assert answers[-1]["value"] == 6


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("wo clock tick nothing", 1),
        ("wo clock tick --fast", 2),
        ("wo note 'open", 2),
        ("wo undo", 2),
        ("wo run other.tk", 2),
        ("wo init other", 2),
        ("wo note Hi -C ..", 2),
        ("rm -rf clocks", 2),
    ],
)
def test_a_failing_line_is_named_and_nothing_happens(lair, line, code):
    before = lair.snapshot()
    result = lair("wo run - --json", exit=code, stdin=f"{SCRIPT}{line}\n")
    assert json.loads(result.out)["error"]["problems"][0]["line"] == 11
    assert lair.snapshot() == before


def test_a_dry_run_shows_all_and_writes_nothing(lair):
    before = lair.snapshot()
    assert "Alarm" in lair("wo run - --dry-run", stdin=SCRIPT).out
    assert lair.snapshot() == before


def test_prep_can_be_run_again(lair):
    prep = "clock new Gate --if-missing\ndeck new fate --from tarot --if-missing\n"
    lair("wo run -", stdin=prep)
    before = lair.snapshot()
    lair("wo run -", stdin=prep)
    assert lair.snapshot() == before


def test_a_script_needs_no_campaign_if_its_commands_do_not(cli):
    first, second = cli("tablekeep run - --seed 1", stdin="dice 9d6\ndice 9d6").out.splitlines()
    assert first != second
    assert cli("tablekeep run - --seed 1", stdin="dice 9d6").out == f"{first}\n"


@pytest.mark.parametrize(
    ("script", "fault"),
    [
        ("note a\n" * 20_001, "20,000 commands"),
        ("note " + "a\\\n" * 30_000, "30,000 characters"),
        ("#" * (2 * 1024 * 1024 + 1), "2 MiB"),
        ("note a\nimport a\0b", "NUL"),
    ],
    ids=["commands", "characters", "bytes", "binary"],
)
def test_a_script_past_a_limit_is_not_begun(lair, script, fault):
    before = lair.snapshot()
    assert fault in lair("wo run -", exit=None, stdin=script).err
    assert lair.snapshot() == before


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (r"data\omens.csv", r"data\omens.csv"),
        (r"C:\игры\..\_old", r"C:\игры\..\_old"),
        (r"'a\b' " + r'"c\d\"e"', r'a\b c\d"e'),
        (r"it\'s\ \#1\\a # isn't \kept", r"it's #1\a"),
    ],
)
def test_a_backslash_escapes_only_signs(lair, typed, meant):
    answer = json.loads(lair("wo run - --json", stdin=f"note {typed}").out)
    assert answer["events"][0]["text"] == meant


def test_one_line_may_ask_for_json(lair):
    out = lair(
        "wo run -", stdin="get campaign seed\nget campaign seed --json\nget campaign seed"
    ).out
    before, answer, after = out.splitlines()
    assert (before, json.loads(answer)["value"], after) == ("7", 7, "7")
