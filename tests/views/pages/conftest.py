"""Campaigns in which every name tries to be something other than text."""

import json
import shlex

import pytest

from tests.views.pages.names import NAMES


@pytest.fixture
def odd_lair(lair):
    lair("wo session start '<script>ran=1</script>'")
    for index, name in enumerate(NAMES):
        text = shlex.quote(name)
        lair(f"wo character new Hero{index} --calling brute --gear={text} --message={text}")
        lair(f"wo clock new --size 6 --filled 2 -- {shlex.quote(f'{name} {index}')}")
        lair(f"wo dungeon add room --name={shlex.quote(f'{name} {index}')} --off entrance")
        lair(f"wo fact new --id fact-{index} -- {text}")
        lair(f"wo note -- {text}")
        sheet = f"characters/hero{index}.yaml"
        lair.write(sheet, lair.read(sheet).replace(f"Hero{index}", json.dumps(name)))
    return lair


@pytest.fixture
def odd_pack(cli):
    """A pack for Zone, whose cards have odd names and far too much to say."""
    side = {"health": 1000, "attack": "10d20+100", "poison": 9, "strikes_first": True, "trophy": 9}
    story = "The wind remembers what WWII MUMMIES mumble, и шёпот их слышен. "
    monsters = {
        f"odd-{index}": {"name": name, "text": story * index * 3 + name}
        | dict.fromkeys(("green", "yellow", "red"), side)
        for index, name in enumerate(NAMES)
    }
    deeds = [{"damage": "1d6"}, {"lose_artifact": 2}, {"ambush": "red"}]
    rows = {str(face): deeds for face in range(1, 7)}
    events = {"tangle": {"name": "Tangle", "text": story, "effects": [{"roll": rows}]}}
    for index, monster in enumerate(monsters.values()):
        monster |= (
            {"image": "art.svg", "color": "gold", "x-lair": "Deep\ndown"} if index % 2 else {}
        )
    plain = {
        f"odd-{index}": {
            "name": "Odd",
            "suit": story[: 9 * index],
            "rank": name,
            "text": "A\n" * 30,
        }
        for index, name in enumerate(NAMES)
    }
    decks = {"oddments": {"name": story, "cards": plain}}
    places = {"odd": {"name": NAMES[0], "hex": "3,2", "symbol": "<b"}}
    cli("tablekeep pack new odd --game zone")
    cli.write("odd/art.svg", '<svg xmlns="http://www.w3.org/2000/svg" onload="parent.ran=1"/>')
    kinds = {"monsters": monsters, "events": events, "places": places, "decks": decks}
    cli.write("odd/odd.yaml", json.dumps(kinds))
    return cli.cwd / "odd"
