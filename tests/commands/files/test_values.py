import pytest


@pytest.fixture
def lair(lair):
    actions = "smash=3,threaten=2,finesse=2,scan=1,skulk=1"
    lair(f"wo character new Grok --calling brute --actions {actions}")
    lair("wo clock new 'Тревога' --size 6")
    return lair


@pytest.mark.parametrize(
    ("where", "value"),
    [
        ("characters/grok stress", "0"),
        ("characters/grok.yaml actions.smash", "3"),
        ("GROK actions.крушить", "3"),
        ("тревога name", "Тревога"),
        ("clocks/тревога secret", "false"),
        ("campaign packs", '["cards", "wicked-ones"]'),
        ("campaign rules.stress.max", "6"),
    ],
)
def test_get_prints_the_bare_value(lair, where, value):
    assert lair(f"wo get {where}").out == f"{value}\n"


@pytest.mark.parametrize(
    ("where", "hint"), [("grk stress", "characters/grok"), ("grok stres", "Did you mean stress?")]
)
def test_get_suggests_the_nearest_name(lair, where, hint):
    assert hint in lair(f"wo get {where}", exit=1).err


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        ("stress", "2", 2),
        ("name", "007", "007"),
        ("name", "no", "no"),
        ("name", "Hit: 2", "Hit: 2"),
        ("calling", "BRUTE", "brute"),
        ("notes", "Owes a favour", "Owes a favour"),
        ("x-debts", "[ann, bob]", ["ann", "bob"]),
    ],
)
def test_set_reads_a_value_as_the_key_means_it(lair, key, typed, value):
    lair(["wo", "set", "grok", key, typed])
    assert lair.data("characters/grok.yaml")[key] == value


@pytest.mark.parametrize(
    "command",
    [
        "set grok stress 9",
        "set grok stres 1",
        "set grok calling wizard",
        "set grok name --remove",
        "adjust grok stress -1",
        "adjust grok name 1",
        "set campaign rules.stress.maximum 8",
        "set campaign game zone",
    ],
)
def test_nothing_is_written_that_check_would_reject(lair, command):
    before = lair.snapshot()
    lair(f"wo {command}", exit=1)
    assert lair.snapshot() == before


def test_a_house_rule_moves_the_limit_and_cannot_strand_a_character(lair):
    lair("wo set campaign rules.stress.max 8")
    lair("wo adjust grok stress +8")
    assert "characters/grok.yaml" in lair("wo set campaign rules.stress.max 7", exit=1).err


def test_set_mends_a_broken_value(lair):
    path = "characters/grok.yaml"
    lair.write(path, lair.read(path).replace("stress: 0", "stress: lots"))
    lair("wo set grok stress 1")
    lair("wo check")


def test_a_key_past_the_limit_of_levels_is_refused(lair):
    assert "64 levels" in lair(f"wo set dungeon notes{'.a' * 3000} 1", exit=2).err
