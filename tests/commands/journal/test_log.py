import pytest

from tests.git import commit, start


@pytest.fixture
def lair(lair):
    script = """
        character new Grok --calling brute
        clock new Gate
        session start
        roll grok smash --clock gate --result 6 -m 'Kicks it in'
        session end
        session start
        note 'A quiet night'
    """
    lair("wo run -", stdin=script)
    return lair


def commands(cli, options):
    return [entry["command"].split()[1] for entry in cli.json(f"wo log {options}")["entries"]]


def test_the_log_filters(lair):
    assert commands(lair, "--character GROK --session 1")[0] == "roll"
    assert commands(lair, "--clock gate") == ["clock", "roll"]
    assert commands(lair, "--session 2") == ["session", "note"]
    assert commands(lair, "-n 1") == ["note"]
    assert "“Kicks it in”" in lair("wo log --clock gate").out


def test_old_advice_is_not_told_again_but_a_note_is_kept_whole(lair):
    assert "wo resist" in lair("wo roll grok smash --result 1").out
    lair("wo note 'Look up `wo odds` some day.'")
    told = lair("wo log -n 2").out
    assert "Grok faces" in told
    assert "wo resist" not in told
    assert "Note: Look up `wo odds` some day." in told


def test_players_are_given_each_minute_once(lair):
    times = [line for line in lair("wo log --players").out.splitlines() if line[0] != " "]
    assert len(set(times)) == len(times) > 0


def test_a_removed_clock_still_has_a_past(lair):
    lair("wo clock remove gate")
    assert commands(lair, "--clock Gate") == ["clock", "roll", "clock"]
    assert "Did you mean gate?" in lair("wo log --clock gaet", exit=1).err


def test_since_a_git_revision(lair):
    start()
    lair("wo clock tick gate")
    commit()
    lair("wo dice d6")
    assert commands(lair, "--since HEAD") == ["dice"]
    assert commands(lair, "--since HEAD~1") == ["clock", "dice"]
    lair("wo log --since nowhere", exit=1)


def test_what_was_undone_is_marked_for_the_gm_and_gone_for_players(lair):
    lair("wo note Oops")
    lair("wo undo")
    assert "wo note Oops  (undone)" in lair("wo log").out
    assert "Oops" not in lair("wo log --players --json").out


def test_the_journal_keeps_no_path_of_this_machine(lair):
    lair(f"wo note Hello -C {lair.cwd}")
    assert str(lair.cwd) not in lair.read("journal/log.jsonl")
