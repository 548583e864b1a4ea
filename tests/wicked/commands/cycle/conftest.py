import pytest

CAST = """
character new Grok --calling brute --revelry drinking \
    --actions smash=3,threaten=2,tinker=2,banter=1,invoke=1
character new Vex --calling shadow --actions skulk=3,finesse=2,tinker=2,banter=1,scan=1
faction new Abbey --tier 2
faction new Hamlet --tier 0
"""


@pytest.fixture
def game(lair):
    """A new campaign with two characters, each with 1 gold and 1 dark heart, and two factions."""
    lair("wo run -", stdin=CAST)
    return lair


@pytest.fixture
def house_rule(game):
    def set_rules(text):
        game.write("campaign.yaml", f"{game.read('campaign.yaml')}rules: {text}\n")

    return set_rules


@pytest.fixture
def furnish(game):
    """Give the dungeon rooms, whatever their theme and cost."""

    def add(*rooms):
        for room in rooms:
            game(f"wo dungeon add room {room} --force")

    return add


@pytest.fixture
def happened(game):
    """The events of one type that a command gives."""
    return lambda line, type: [event for event in game.events(line) if event["type"] == type]
