"""The commands of `wo`, grouped by what a game master is doing."""

from tablekeep.commands.menu import Menu
from tablekeep.commands.shared.menu import SHARED

program = Menu(
    "wo",
    "Run a campaign of Wicked Ones.",
    examples=["wo init lair", "wo roll grok smash --position dire --clock gate", "wo status"],
    sections={
        "Prep": {
            "init": "wo.campaign:init",
            "gen": "wo.gen:gen",
            "character": "wo.characters:character",
            "faction": "wo.factions:faction",
            "plan": "wo.plan:plan",
        },
        "At the table": {
            "status": "wo.status:status",
            "roll": "wo.rolls:roll",
            "resist": "wo.harm:resist",
            "suffer": "wo.harm:suffer",
            "clock": "wo.clocks:clock",
            "odds": "wo.odds:odds",
            "fortune": "wo.fortune:fortune",
            "fact": "wo.facts:fact",
            "reveal": "wo.facts:reveal",
            "hide": "wo.facts:hide",
        },
        "What a wicked one does": {
            "use": "wo.powers:use",
            "cast": "wo.powers:cast",
            "flashback": "wo.drives:flashback",
            "compel": "wo.drives:compel",
            "feral": "wo.drives:feral",
            "struggle": "wo.drives:struggle",
            "spend": "wo.gold:spend",
        },
        "The cycle": {
            "session": "wo.sessions:session",
            "scene": "wo.sessions:scene",
            "next": "wo.cycle:next_step",
            "loot": "wo.loot:loot",
            "downtime": "wo.downtime:downtime",
            "calamity": "wo.trouble:calamity",
            "raid": "wo.raids:raid",
            "engagement": "wo.fortune:engagement",
            "blowback": "wo.trouble:blowback",
        },
        "The dungeon": {
            "dungeon": "wo.dungeon:dungeon",
            "discovery": "wo.fortune:discovery",
            "minions": "wo.minions:minions",
            "party": "wo.parties:party",
            "invasion": "wo.invasions:invasion",
        },
        **SHARED,
    },
)
