"""The commands of `wo`, grouped by what a game master is doing."""

from tablekeep.commands.menu import SHARED
from tablekeep.commands.parsing.menu import Menu

program = Menu(
    "wo",
    "Run a campaign of Wicked Ones.",
    examples=["wo init lair --sandbox", "wo roll grok smash --position dire --clock gate"],
    everyday="status character session scene roll resist suffer clock next show rules undo",
    package=__package__,
    sections={
        "Prep": {
            "init": ".campaign:init",
            "gen": ".gen:gen",
            "character": ".sheets:character",
            "faction": ".factions:faction",
            "plan": ".plan:menu",
        },
        "The world": {
            "npc": ".lore:npc",
            "place": ".lore:place",
            "rumour": ".lore:rumour",
            "world": ".lore:world",
        },
        "Recall": {
            "show": ".recall.show:show",
            "find": ".recall.find:find",
            "recap": ".recall.recap:recap",
            "rules": ".topics:rules",
        },
        "At the table": {
            "status": ".status:show_status",
            "roll": ".rolls:roll",
            "resist": ".harm:resist",
            "suffer": ".harm:suffer",
            "clock": ".clocks:clock",
            "odds": ".odds:odds",
            "fortune": ".fortune:fortune",
            "fact": ".facts:fact",
            "reveal": ".facts:reveal",
            "hide": ".facts:hide",
        },
        "What a wicked one does": {
            "use": ".powers:use",
            "choose": ".choices:choose",
            "pick": ".picks:pick",
            "cast": ".powers:cast",
            "flashback": ".drives:flashback",
            "compel": ".drives:compel",
            "feral": ".drives:feral",
            "struggle": ".drives:struggle",
            "spend": ".powers:spend",
        },
        "The cycle": {
            "session": ".sessions:session",
            "scene": ".scenes:scene",
            "next": ".cycle:next_step",
            "loot": ".loot:menu",
            "downtime": ".downtime:menu",
            "calamity": ".fortune:calamity",
            "raid": ".raids:raid",
            "engagement": ".fortune:engagement",
            "blowback": ".fortune:blowback",
        },
        "The dungeon": {
            "dungeon": ".dungeon:dungeon",
            "discovery": ".fortune:discovery",
            "supply": ".supply:supply",
            "duty": ".duties:duty",
            "minions": ".minions:minions",
            "party": ".parties:party",
            "invasion": ".invasions:invasion",
        },
        **SHARED,
    },
)
