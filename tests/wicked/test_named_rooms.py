"""An event that names a room for its power is about that room."""

import pytest

ROOM = """
rooms:
  shrine:
    name: Shrine
    tier: 1
    effects: [%s]
    garrison: [{by: minions, dice: 1}]
"""
DEFENDING = (
    "minions new Lads --job grunts; party new Band; party add band Edda --class knight;"
    "invasion start band; invasion place lads shrine; invasion alarm; minions roll lads smash"
)


@pytest.mark.parametrize(
    ("effect", "script"),
    [
        (
            "{project_ticks: 1}",
            "downtime new craft Axe --tier 3 --free; downtime tick axe --from shrine",
        ),
        ("{rolls: resistance, resistance_cost: -1}", "resist grok smash --result 1"),
        ("{defence: curses}", "resist grok shrine --defence"),
        ("{defence: curses}", "roll grok smash --result 1"),
        ("{no_resisting: true}", "roll grok smash --result 1"),
        ("", DEFENDING),
    ],
)
def test_hiding_the_room_hides_the_event(lair, effect, script):
    lair.write("packs/mine/pack.yaml", "format: 1\nid: mine\ngame: wicked-ones\n")
    lair.write("packs/mine/rooms.yaml", ROOM % effect)
    script = f"character new Grok --calling brute; dungeon add room shrine; {script}"
    lair("wo run -", stdin=script.replace(";", "\n"))
    assert "shrine" in str(lair.json("wo log --players")["entries"][-1]).lower()
    lair("wo hide rooms/shrine")
    assert "shrine" not in lair("wo log --players --json").out.lower()
