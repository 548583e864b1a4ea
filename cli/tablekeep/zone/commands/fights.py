"""`zone fight` and `zone flee`, in a game and beside the boxed one."""

from collections.abc import Iterable, Iterator

import click

from tablekeep.commands.declare import Name, action
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Refusal, Usage
from tablekeep.zone.commands.acting import action_for, perform
from tablekeep.zone.commands.foe import foe_options
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.cards import GEAR, MonsterSide
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.table import begin_fight
from tablekeep.zone.views.referee import Played


@action(
    "zone fight",
    "zone fight --use grenade --dice ask",
    "zone fight --foe-health 4 --foe-attack 1d6-2 --foe-poison 1",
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
def fight(request: Request, once: bool, items: tuple[str, ...], foe: MonsterSide | None) -> Played:
    """Fight the monster at hand, to the end or one exchange at a time.

    In table mode the --foe options begin a fight, with the numbers on the monster's card.
    """
    game = ZoneGame(request.world)
    if items and game.turn.table:
        raise Usage(
            "In table mode your gear is on the table.",
            "Fight with --once, and write what it does with `zone set` or `zone adjust`.",
        )
    return _against(game, request, foe, _exchanges(game, items, once))


@action("zone flee", "zone flee --foe-health 9 --foe-attack 2d6", dice=True)
@foe_options
def flee(request: Request, foe: MonsterSide | None) -> Played:
    """Try to flee from the monster at hand. If that fails, it strikes.

    In table mode the --foe options begin a fight, with the numbers on the monster's card.
    """
    return _against(ZoneGame(request.world), request, foe, [Action("flee")])


def _exchanges(game: ZoneGame, items: tuple[str, ...], once: bool) -> Iterator[Action]:
    """The items, then plain strikes, for as long as this monster is being fought."""
    planned = [action_for(game, item) for item in items]
    if not (once and planned):
        planned.append(Action("strike" if once else "fight"))
    for exchange in planned:
        yield exchange
        if game.turn.choices or not (game.turn.fight and game.turn.fight.begun):
            return


def _against(
    game: ZoneGame, request: Request, card: MonsterSide | None, actions: Iterable[Action]
) -> Played:
    """Act against the monster at hand or, in table mode, the one on a physical `card`."""
    turn = game.turn
    if card is None:
        if turn.table and not turn.fight:
            raise Usage(
                "In table mode the monster comes from your card.",
                "Give its numbers: --foe-health 4 --foe-attack 1d6-2 --foe-defence 0.",
            )
        return perform(game, request, actions)
    if not turn.table:
        raise Refusal(
            "This game draws its own monsters; the --foe options are for table mode.",
            "Leave them out, or try the fight with `zone duel`.",
        )
    from tablekeep.zone.views.odds import GLANCE, PlayedWithOdds, odds_at_hand

    begin_fight(game, card)
    odds = odds_at_hand(game, GLANCE)
    done = perform(game, request, actions)
    return PlayedWithOdds(events=done.events, next=done.next, odds=odds)
