"""`wo character`, and its commands that only show. The others load when they are wanted."""

import click

from tablekeep.commands.declare import query
from tablekeep.commands.parsing.menu import Menu
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import NotFound
from tablekeep.wicked.commands.options import WHO
from tablekeep.wicked.commands.usual import showing
from tablekeep.wicked.rules.characters.character import CHARACTERS
from tablekeep.wicked.views.characters.sheet import CharacterSheet, Roster, roster, sheet


@query("wo character show grok", "wo character show grok --players", players=True)
@click.argument("who", type=WHO)
def show(request: Request, who: str) -> CharacterSheet:
    """Show a character's sheet."""
    characters = request.world[CHARACTERS]
    if request.players and ((id := characters.match(who)) is None or characters[id].secret):
        raise NotFound(
            f"There is no character called {who}.", "See `wo character list --players`."
        ).among(who, characters.candidates())
    return sheet(request.world, characters.find(who), request.players)


@query("wo character list", name="list", players=True)
def list_characters(request: Request) -> Roster:
    """Show everyone's stress, dark hearts, gold and state."""
    return roster(request.world, request.world[CHARACTERS], request.players)


_COMMANDS: dict[str, str | click.Command] = {
    "new": "tablekeep.wicked.commands.characters:new",
    "show": show,
    "list": list_characters,
    "print": "tablekeep.wicked.commands.printing:print_sheets",
    "callings": "tablekeep.wicked.commands.characters:callings",
    "gear": "tablekeep.wicked.commands.characters:gear",
    "xp": "tablekeep.wicked.commands.characters:xp",
    "advance": "tablekeep.wicked.commands.characters:advance",
    "knell": "tablekeep.wicked.commands.characters:knell",
    "away": "tablekeep.wicked.commands.characters:away",
    "back": "tablekeep.wicked.commands.characters:back",
    "remove": "tablekeep.wicked.commands.characters:remove",
}
character = showing(
    Menu(
        "character",
        "Make, show, equip and advance wicked ones.",
        examples=[
            "wo character new Grok --calling brute --actions smash=3,threaten=2,finesse=2",
            "wo character show grok",
            "wo character list",
        ],
        sections={"Commands": _COMMANDS},
    ),
    list_characters,
)
