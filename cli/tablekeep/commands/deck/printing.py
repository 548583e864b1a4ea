"""`deck print`."""

import os

import click

from tablekeep.commands.declare import Choice, Name, command
from tablekeep.commands.runner import Request, Runner
from tablekeep.commands.shared import outputs
from tablekeep.core.cards import DECK_LISTS
from tablekeep.core.names import slug
from tablekeep.games import ZONE
from tablekeep.views.pages.cards import SMALL_PRINT, type_size
from tablekeep.views.pages.paper import PAPERS, Printable, printed
from tablekeep.views.pages.printables import Press
from tablekeep.views.pages.reports import Printed, PrintedPart


@command(
    None,
    name="print",
    examples=[
        "deck print tarot",
        "deck print monsters events --game zone --paper letter -o cards.html",
        "deck print box --game zone --seats 4 --backs",
    ],
    packs=True,
)
@click.argument("names", metavar="DECK...", type=Name(DECK_LISTS), nargs=-1, required=True)
@click.option("-o", "--output", type=click.Path(), help="The file, if not DECK.html here.")
@click.option("--paper", type=Choice(tuple(PAPERS)), default="a4", help="By default A4.")
@click.option("--backs", is_flag=True, help="Add the cards' backs, to print on both sides.")
@click.option(
    "--seats",
    type=click.IntRange(1, 100),
    metavar="N",
    help="How many play, for cards that come one for each player.",
)
@outputs.game_option
@outputs.force_option
@outputs.dry_run_option
def print_deck(
    runner: Runner,
    names: tuple[str, ...],
    output: str | None,
    paper: str,
    backs: bool,
    seats: int | None,
    game: str | None,
    force: bool,
) -> Printed:
    """Lay out decks as poker-size cards with cut marks, on a page to print.

    DECK is in play or in a pack; its cards come in the pack's order. Zone also prints its map,
    gear, stalkers and whiteboard by those names, and box is the whole game.
    """
    runner.game = game

    def find(request: Request) -> list[Printable]:
        press = _press(runner, request, seats)
        hint = "" if request.in_campaign or game else "For Zone's, add --game zone."
        return [part for name in names for part in press.find(name, hint)]

    parts = runner.look(find)
    path = f"{slug(' '.join(names), 'deck')}.html"
    if output:
        is_folder = os.path.isdir(output) or not os.path.basename(output)
        path = os.path.join(output, path) if is_folder else output
    title = ", ".join(part.name for part in parts)
    outputs.write(runner, {path: printed(title, parts, PAPERS[paper], backs=backs)}, force=force)
    faces = dict.fromkeys(face for part in parts for face in part.faces)
    return Printed(
        file=path,
        paper=PAPERS[paper].name,
        parts=tuple(PrintedPart(id=p.id, cards=len(p.faces), sheets=p.sheets) for p in parts),
        small_print=tuple(face.name for face in faces if type_size(face) < SMALL_PRINT),
    )


def _press(runner: Runner, request: Request, seats: int | None) -> Press:
    game = request.saved.settings.game if request.in_campaign else runner.game
    if (game or runner.guess_game()) != ZONE:
        return Press(request.world, seats)
    from tablekeep.views.pages.zone_press import ZonePress

    return ZonePress(request.world, seats)
