"""The commands of `zone`, grouped by where a stalker is."""

from tablekeep.commands.menu import SHARED
from tablekeep.commands.parsing.menu import Menu

program = Menu(
    "zone",
    "Referee the board game Zone, for people and bots.",
    examples=["zone init trip --player ann=doctor --bots 2", "zone -C trip play"],
    package=__package__,
    sections={
        "The game": {
            "init": ".setup:init",
            "play": ".play:play",
            "auto": ".auto:auto",
            "status": ".status:status",
            "map": ".map:show_map",
            "actions": ".turn:actions",
            "end": ".turn:end",
        },
        "At a base": {
            "shop": ".shop:shop",
            "buy": ".trade:buy",
            "sell": ".trade:sell",
            "contract": ".contracts:contract",
            "rest": ".turn:rest",
        },
        "In the Zone": {
            "move": ".travel:move",
            "route": ".travel:route",
            "explore": ".travel:explore",
            "fight": ".fights:fight",
            "flee": ".fights:flee",
            "equip": ".gear:equip",
            "stow": ".gear:stow",
            "use": ".gear:use",
        },
        "Odds and balance": {
            "odds": ".odds:odds",
            "duel": ".odds:duel",
            "simulate": ".simulate:simulate",
        },
        **SHARED,
    },
)
