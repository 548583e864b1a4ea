"""A roll's position and effect as plain words."""

import pytest


@pytest.fixture
def table(lair):
    dots = "smash=3,threaten=2,finesse=2,scan=1,skulk=1"
    lair(f"wo character new Grok --calling brute --actions {dots}")
    return lair


@pytest.mark.parametrize(
    ("words", "flags"),
    [
        ("roll grok smash dire strong", "roll grok smash -p dire -e strong"),
        ("roll grok smash weak", "roll grok smash -e weak"),
        ("roll grok smash default Deadly", "roll grok smash -p deadly"),
        ("roll grok smash отчаянная -e zero -p dire", "roll grok smash -p dire -e zero"),
        ("roll 3 dire", "roll 3 -p dire"),
        ("cast grok dire strong", "cast grok -p dire -e strong"),
        ("odds 3 strong --size 6", "odds 3 -e strong --size 6"),
    ],
)
def test_words_mean_what_the_flags_do(table, words, flags):
    dry = "" if words.startswith("odds") else " --dry-run"
    assert table.json(f"wo {words}{dry}") == table.json(f"wo {flags}{dry}")


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("dire deadly", "cannot be both dire and deadly"),
        ("strong -e weak", "cannot be both weak and strong"),
        ("dire strong default", "cannot be both dire and default"),
        ("dier", "Did you mean dire?"),
    ],
)
def test_words_that_disagree_or_mean_nothing_are_refused(table, words, said):
    assert said in table(f"wo roll grok smash {words}", exit=2).err
