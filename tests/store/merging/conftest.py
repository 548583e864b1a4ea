import pytest


@pytest.fixture
def lair(lair):
    lair("wo clock new Alarm --size 6")
    lair("wo clock new Gate --size 4")
    actions = "smash=3,threaten=2,finesse=2,scan=1,skulk=1"
    lair(f"wo character new Grok --calling brute --actions {actions}")
    lair("deck new fate --from standard-52")
    return lair
