"""`wo character print`."""

from collections.abc import Iterator

import click

from tablekeep.commands.deck.printing import paper_option
from tablekeep.commands.declare import Name, command
from tablekeep.commands.exports import outputs
from tablekeep.commands.running.request import Request, no_campaign
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import NotFound, Refusal
from tablekeep.core.names import fold, suggestion
from tablekeep.core.world import World
from tablekeep.store.disk.outputs import stamped
from tablekeep.views.pages.leaves import Leaf, printed_leaves, type_size
from tablekeep.views.pages.paper import PAPERS
from tablekeep.views.pages.reports import PrintedSheets
from tablekeep.wicked.commands.options import WHO
from tablekeep.wicked.pages import leaves
from tablekeep.wicked.rules.characters.character import CHARACTERS
from tablekeep.wicked.rules.characters.content import CALLINGS, all_callings
from tablekeep.wicked.rules.dungeon.minions import MINIONS


@command(
    "wo character print",
    "wo character print grok minions dungeon --paper letter",
    "wo character print --blank brute --blank minions -o blank.html",
    name="print",
    anywhere=True,
)
@click.argument("names", metavar="[WHO]...", type=WHO, nargs=-1)
@click.option(
    "--blank",
    type=Name(CALLINGS),
    multiple=True,
    metavar="WHAT",
    help="Add a sheet to fill in: for a calling, minions, the dungeon, or all. May be repeated.",
)
@click.option("-o", "--output", type=click.Path(), help="The file, if not sheets.html here.")
@paper_option
@click.option("--gm", is_flag=True, help="Include secrets and the GM's notes.")
@outputs.force_option
@outputs.dry_run_option
def print_sheets(
    runner: Runner,
    names: tuple[str, ...],
    blank: tuple[str, ...],
    output: str | None,
    paper: str,
    gm: bool,
    force: bool,
) -> PrintedSheets:
    """Lay out sheets to print and write on, a page each.

    WHO is a character, a minion pack, `minions` for every pack, or `dungeon`. By default it is
    every living character. Blank sheets need no campaign.
    """
    if not runner.campaign and (names or not blank):
        raise no_campaign(runner.game)

    def gather(request: Request) -> list[Leaf]:
        world = request.world
        if not (names or blank):
            return _everyone(world, players=not gm)
        filled = [leaf for name in names for leaf in _named(world, name, players=not gm)]
        return [*filled, *(leaf for what in blank for leaf in _blanks(world, what))]

    found, size = runner.look(gather), PAPERS[paper]
    if gm:
        found = [_marked(leaf) for leaf in found]
    path = outputs.place(output, "sheets.html")
    outputs.write(runner, {path: stamped(printed_leaves("Sheets", found, size))}, force=force)
    return PrintedSheets(
        file=path,
        paper=size.name,
        sheets=tuple(leaf.name for leaf in found),
        run_on=tuple(leaf.name for leaf in found if not type_size(leaf, size)),
        gm=gm,
    )


def _marked(leaf: Leaf) -> Leaf:
    return leaf._replace(sheet=leaf.sheet.replace(badges=[*leaf.sheet.badges, "for the GM only"]))


def _everyone(world: World, *, players: bool) -> list[Leaf]:
    living = [c for c in world[CHARACTERS] if not c.dead and not (players and c.secret)]
    if not living:
        raise Refusal(
            "There are no characters to print.",
            "Make one with `wo character new`, or print blank sheets with --blank all.",
        )
    return [leaves.character_leaf(world, each, players=players) for each in living]


def _named(world: World, name: str, *, players: bool) -> list[Leaf]:
    characters, packs = world[CHARACTERS], world[MINIONS]
    if id := characters.match(name):
        _require_open(characters[id].name, players and characters[id].secret)
        return [leaves.character_leaf(world, characters[id], players=players)]
    if id := packs.match(name):
        _require_open(packs[id].name, players and packs[id].secret)
        return [leaves.minion_leaf(world, packs[id], players=players)]
    if fold(name) == "dungeon":
        return [leaves.dungeon_leaf(world, players=players)]
    if fold(name) == "minions":
        shown = [pack for pack in packs if not pack.destroyed and not (players and pack.secret)]
        if not shown:
            raise Refusal("There are no minions to print.", "For a blank sheet: --blank minions.")
        return [leaves.minion_leaf(world, pack, players=players) for pack in shown]
    words = ["minions", "dungeon"]
    hint = suggestion(name, [*characters.ids(), *packs.ids(), *words])
    if calling := world[CALLINGS].match(name):
        hint = f"For a blank sheet: --blank {calling}."
    missing = NotFound(f"There is no character or minion pack called {name}.", hint)
    raise missing.among(name, characters.candidates(), packs.candidates(), words)


def _require_open(name: str, is_hidden: bool) -> None:
    if is_hidden:
        raise Refusal(f"{name} is a secret from the players.", "Add --gm to print it for yourself.")


def _blanks(world: World, what: str) -> Iterator[Leaf]:
    callings = world[CALLINGS]
    others = {"minions": leaves.blank_minions, "dungeon": leaves.blank_dungeon}
    if id := callings.match(what):
        yield leaves.blank_calling(world, callings[id])
    elif fold(what) in others:
        yield others[fold(what)](world)
    elif fold(what) == "all":
        yield from (leaves.blank_calling(world, calling) for calling in all_callings(world))
        yield from (make(world) for make in others.values())
    else:
        words = [*others, "all"]
        hint = suggestion(what, [*callings.ids(), *words], most=30)
        missing = NotFound(f"There is no blank sheet called {what}.", hint)
        raise missing.among(what, callings.candidates(), words)
