"""The commands of `zone`, grouped by where a stalker is."""

import click

from tablekeep.commands.declare import group
from tablekeep.commands.menu import SHARED
from tablekeep.commands.parsing.menu import Menu
from tablekeep.zone.commands.verbs import COLOUR, verb_command

_CONTRACT_HELP = {
    "draw": "Draw the top contract, at a base and at the start of a turn.",
    "accept": "Accept the contract that was drawn, and go on to move.",
    "decline": "Decline the contract that was drawn, and lose the turn.",
    "abandon": "Give up the contract in hand, at a base. It takes the turn.",
    "hand-in": "Hand in a finished contract where it was taken.\n\n"
    "Arriving there does this by itself, unless the house rule contracts.hand_in_on_arrival "
    "is off.",
}

program = Menu(
    "zone",
    "Referee the board game Zone, for people and bots.",
    examples=["zone init trip --player ann=doctor --bots 2", "zone -C trip play"],
    everyday="play status map actions shop buy contract move explore fight end undo",
    package=__package__,
    sections={
        "The game": {
            "init": ".setup:init",
            "play": ".play:play",
            "auto": ".auto:auto",
            "status": ".status:status",
            "map": ".map:show_map",
            "actions": ".playing:actions",
            "hint": ".hint:hint",
            "end": verb_command(
                "end", "End the turn. Staying put outside a base draws an event.", dice=True
            ),
        },
        "At a base": {
            "shop": ".queries:shop",
            "buy": ".playing:buy",
            "sell": ".playing:sell",
            "contract": group(
                "contract",
                "Take, give up and hand in contracts.",
                *(
                    verb_command(verb, help, examples=[f"zone contract {verb}"])
                    for verb, help in _CONTRACT_HELP.items()
                ),
            ),
            "rest": verb_command("rest", "Spend the turn healing at a base."),
        },
        "In the Zone": {
            "move": ".playing:move",
            "route": ".queries:route",
            "explore": verb_command(
                "explore",
                "Enter the site that you stand at, or go on through it.\n\n"
                "TRACK is green, yellow or red; by default, the easiest that the site has.",
                click.argument("track", required=False, type=COLOUR),
                examples=["zone explore", "zone explore yellow --dice 4"],
                dice=True,
            ),
            "fight": ".fights:fight",
            "flee": ".fights:flee",
            "equip": ".playing:equip",
            "stow": ".playing:stow",
            "use": ".playing:use",
            "trade": ".barter:trade",
            "choose": ".playing:choose",
        },
        "Odds and balance": {
            "odds": ".odds:odds",
            "duel": ".odds:duel",
            "simulate": ".simulate:simulate",
        },
        **SHARED,
    },
)
