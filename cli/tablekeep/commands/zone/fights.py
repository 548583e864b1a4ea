"""`zone fight` and `zone flee`, in a game and beside the boxed one."""

from collections.abc import Iterator

import click

from tablekeep.commands.declare import Name, action
from tablekeep.commands.runner import Request
from tablekeep.commands.zone.acting import perform
from tablekeep.commands.zone.foe import foe_options
from tablekeep.core.errors import Refusal, Usage
from tablekeep.games import ZONE
from tablekeep.views.zone.referee import Played
from tablekeep.zone.actions import Action
from tablekeep.zone.cards import GEAR
from tablekeep.zone.combat import Fighter
from tablekeep.zone.gear import using
from tablekeep.zone.position import Game
from tablekeep.zone.table import facing, fight_card, flee_card


@action(
    ZONE,
    examples=[
        "zone fight",
        "zone fight --use grenade --dice ask",
        "zone fight --foe-health 4 --foe-attack 1d6-2 --foe-poison 1",
    ],
    dice=True,
)
@click.option("--once", is_flag=True, help="Stop after one exchange of strikes.")
@click.option(
    "--use",
    "items",
    multiple=True,
    type=Name(GEAR),
    metavar="ITEM",
    help="Open with a grenade or a medkit; give it again for the next exchange.",
)
@foe_options
def fight(request: Request, once: bool, items: tuple[str, ...], foe: Fighter | None) -> Played:
    """Fight the monster at hand, to the end or one exchange at a time.

    In table mode the --foe options give the numbers on the monster's card.
    """
    game = Game(request.world)
    card = _card(game, foe)
    if card is None:
        return perform(game, request, _exchanges(game, items, once))
    if items:
        raise Usage(
            "In table mode your gear is on the table.",
            "Write what it does with `zone set` or `zone adjust`, and fight with --once.",
        )
    from tablekeep.views.zone.table import weighed

    sides = facing(game, card)
    return weighed(game, sides, fight_card(game, card, request.dice, once=once))


@action(ZONE, examples=["zone flee", "zone flee --foe-health 9 --foe-attack 2d6"], dice=True)
@foe_options
def flee(request: Request, foe: Fighter | None) -> Played:
    """Try to flee from the monster at hand. If that fails, it strikes.

    In table mode the --foe options give the numbers on the monster's card.
    """
    game = Game(request.world)
    card = _card(game, foe)
    if card is None:
        return perform(game, request, [Action("flee")])
    from tablekeep.views.zone.table import weighed

    sides = facing(game, card)
    return weighed(game, sides, flee_card(game, card, request.dice))


def _exchanges(game: Game, items: tuple[str, ...], once: bool) -> Iterator[Action]:
    """The items, then plain strikes, for as long as this monster is being fought."""
    planned = [using(game.box, game.box.gear.find(item)) for item in items]
    if not (once and planned):
        planned.append(Action("strike" if once else "fight"))
    for exchange in planned:
        yield exchange
        if not (game.turn.fight and game.turn.fight.begun):
            return


def _card(game: Game, foe: Fighter | None) -> Fighter | None:
    """The monster on the physical card, which table mode needs and no other game takes."""
    if game.turn.table and foe is None:
        raise Usage(
            "In table mode the monster comes from your card.",
            "Give its numbers: --foe-health 4 --foe-attack 1d6-2 --foe-defence 0.",
        )
    if foe and not game.turn.table:
        raise Refusal(
            "This game draws its own monsters; the --foe options are for table mode.",
            "Leave them out, or try the fight with `zone duel`.",
        )
    return foe
