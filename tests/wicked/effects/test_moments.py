"""Every moment comes about in play, and a plain roll loads nothing to listen for them."""

import json

from tablekeep.wicked.rules.effects.language import WICKED
from tests.helpers import content

PLAY = """
character new Nib --calling brute --ability ear --supply Rope --actions smash=3
dungeon add room cave --between entrance stairway
dungeon add trap Ear --in ear
faction new Abbey --tier 2 --trait ear --goal Bless
clock tick bless 8
session start
scene Dusk
roll nib smash --result 1 --bargain
resist nib scan --result 6
roll nib smash --result 4 --heart
roll grok smash --result 6 --assist nib
scene end
downtime nib craft Key --result 6
downtime grok build cave --action smash --in sanctum --result crit
next calamity
calamity even --result 6
next raiding
raid start Loot --plan stealth
engagement --result 6
use nib rope
use nib ear
flashback nib Bribed
cast nib --tier 1 --result 6
compel nib follow
raid end won --loot Chest
blowback even --result 6
set cycle tier_increases 1
next
loot roll 1 --dice 4
loot take nib gold
next
party new Heroes
party add heroes Edda --class knight --trait ear
invasion start heroes
invasion next
invasion next
invasion next --result 1
invasion next
invasion path sanctum
engagement --result 6
party attack edda Charge
roll nib smash --against edda --result 4
roll nib smash --against edda --result crit --effect strong
invasion end
session end
suffer nib stress 6
suffer nib shock guts
suffer nib bloodied
suffer nib bloodied
"""


def test_every_moment_comes_about(table):
    moments = WICKED.all("moment")

    def card(names, **more):
        return {"name": "Ear", "effects": [{"trigger": n, "say": n} for n in names], **more}

    rooms = [name for name, word in moments.items() if word.needs == "a room"]
    foes = [name for name, word in moments.items() if word.on and "character" not in word.on]
    traps = [name for name, word in moments.items() if word.needs == "a trap"]
    pack = {
        "abilities": {
            "ear": card(sorted(moments.keys() - {*rooms, *foes, *traps}), calling="brute")
        },
        "rooms": {"cave": card(rooms, tier=0)},
        "traps": {"ear": card(traps)},
        "traits": {"ear": card(foes)},
    }
    table.write("packs/mire/ears.yaml", json.dumps(pack))
    told = table.play(*PLAY.strip().splitlines()).splitlines()
    assert [name for name in moments if f"Ear: {name}" not in told] == []


def test_no_built_in_card_listens_to_the_events_of_every_roll():
    every_roll = {f"event:{tag}" for tag in ("roll", "tick", "consequence")}
    assert every_roll.isdisjoint(content("wicked-ones").index)
