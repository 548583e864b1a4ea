"""The commands of `zone`, grouped by where a stalker is."""

from tablekeep.commands.menu import Menu
from tablekeep.commands.shared.menu import SHARED

program = Menu(
    "zone",
    "Referee the board game Zone, for people and bots.",
    examples=["zone init trip --player ann=doctor --bots 2", "zone -C trip play"],
    sections={
        "The game": {
            "init": "zone.setup:init",
            "play": "zone.play:play",
            "auto": "zone.auto:auto",
            "status": "zone.status:status",
            "map": "zone.map:show_map",
            "actions": "zone.turn:actions",
            "end": "zone.turn:end",
        },
        "At a base": {
            "shop": "zone.shop:shop",
            "buy": "zone.trade:buy",
            "sell": "zone.trade:sell",
            "contract": "zone.contracts:contract",
            "rest": "zone.turn:rest",
        },
        "In the Zone": {
            "move": "zone.travel:move",
            "route": "zone.travel:route",
            "explore": "zone.travel:explore",
            "fight": "zone.fights:fight",
            "flee": "zone.fights:flee",
            "equip": "zone.gear:equip",
            "stow": "zone.gear:stow",
            "use": "zone.gear:use",
        },
        "Odds and balance": {
            "odds": "zone.odds:odds",
            "duel": "zone.odds:duel",
            "simulate": "zone.simulate:simulate",
        },
        **SHARED,
    },
)
