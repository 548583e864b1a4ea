"""`deck print`."""

import os
from collections.abc import Sequence

import click

from tablekeep.commands.declare import Choice, Name, command
from tablekeep.commands.exports import outputs
from tablekeep.commands.homebrew.choosing import browse, game_option
from tablekeep.commands.running.runner import Runner
from tablekeep.core.cards import DECK_LISTS
from tablekeep.core.names import slug
from tablekeep.games import GAMES
from tablekeep.store.disk.outputs import stamped
from tablekeep.store.homebrew.library import Library
from tablekeep.store.packs.finding import is_pack, pack_in_folder
from tablekeep.views.pages.cards import is_small_print
from tablekeep.views.pages.paper import PAPERS, Printable, printed
from tablekeep.views.pages.printables import Press
from tablekeep.views.pages.reports import Printed, PrintedPart

paper_option = click.option(
    "--paper", type=Choice(tuple(PAPERS)), default="a4", help="By default A4."
)


@command(
    "deck print tarot",
    "deck print monsters events --paper letter -o cards.html",
    "deck print box --seats 4 --backs",
    name="print",
    anywhere=True,
)
@click.argument("names", metavar="DECK...", type=Name(DECK_LISTS), nargs=-1, required=True)
@click.option("-o", "--output", type=click.Path(), help="The file, if not DECK.html here.")
@paper_option
@click.option("--backs", is_flag=True, help="Add the cards' backs, to print on both sides.")
@click.option(
    "--seats",
    type=click.IntRange(1, 100),
    metavar="N",
    help="How many play, for cards that come one for each player.",
)
@game_option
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
    """Make a page to print of decks as poker-size cards with cut marks.

    DECK is in play or in a pack; its cards come in the pack's order. It may also be one card,
    or a homebrew pack for just the cards that it adds or changes. Zone also prints its map, gear,
    stalkers and whiteboard by those names, and box is the whole game.
    """
    if not runner.campaign:
        packs = [*runner.extra_packs, *map(pack_in_folder, filter(is_pack, names))]
        runner.extra_packs = list({pack.place: pack for pack in packs}.values())
    parts = browse(runner, game, names[0], lambda library: _found(library, names, seats))
    path = outputs.place(output, f"{slug(' '.join(map(_last_part, names)), 'deck')}.html")
    title = ", ".join(part.name for part in parts)
    page = printed(title, parts, PAPERS[paper], backs=backs)
    outputs.write(runner, {path: stamped(page)}, force=force)
    faces = dict.fromkeys(face for part in parts for face in part.faces)
    return Printed(
        file=path,
        paper=PAPERS[paper].name,
        parts=tuple(PrintedPart(id=p.id, cards=len(p.faces), sheets=p.sheets) for p in parts),
        small_print=tuple(face.name for face in faces if is_small_print(face)),
    )


def _last_part(name: str) -> str:
    return os.path.basename(os.path.abspath(name)) if is_pack(name) else name


def _found(library: Library, names: Sequence[str], seats: int | None) -> list[Printable]:
    game = GAMES[library.game]
    press: Press = game.load(game.press)(library, seats)
    return [part for name in names for part in press.find(name)]
