"""The commands of `deck`."""

from tablekeep.commands.menu import HELP
from tablekeep.commands.parsing.menu import Menu

program = Menu(
    "deck",
    "Handle any deck of cards, in a campaign of any game.",
    examples=["deck new fate --from standard-52", "deck draw fate -n 3 --to grok"],
    everyday="init new list show draw deal peek discard return shuffle print",
    package=__package__,
    sections={
        "Decks": {
            "init": ".decks:init",
            "new": ".decks:new",
            "list": ".decks:list_decks",
            "show": ".decks:show",
            "sync": ".decks:sync",
            "remove": ".decks:remove",
            "print": ".printing:print_deck",
        },
        "Cards": {
            "draw": ".cards:draw",
            "deal": ".cards:deal",
            "peek": ".cards:peek",
            "stack": ".cards:stack",
            "discard": ".cards:discard",
            "return": ".cards:return_cards",
            "shuffle": ".cards:shuffle",
        },
        **HELP,
    },
)
