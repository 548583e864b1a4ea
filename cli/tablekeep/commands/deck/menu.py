"""The commands of `deck`."""

from tablekeep.commands.menu import Menu

program = Menu(
    "deck",
    "Handle any deck of cards, in a campaign of any game.",
    examples=["deck new fate --from standard-52", "deck draw fate -n 3 --to grok"],
    sections={
        "Decks": {
            "init": "deck.decks:init",
            "new": "deck.decks:new",
            "list": "deck.decks:list_decks",
            "show": "deck.decks:show",
            "sync": "deck.decks:sync",
            "remove": "deck.decks:remove",
            "print": "deck.printing:print_deck",
        },
        "Cards": {
            "draw": "deck.cards:draw",
            "deal": "deck.cards:deal",
            "peek": "deck.cards:peek",
            "stack": "deck.cards:stack",
            "discard": "deck.cards:discard",
            "return": "deck.cards:return_cards",
            "shuffle": "deck.cards:shuffle",
        },
    },
)
