"""`zone auto`: the bots take their turns."""

import click

from tablekeep.commands.declare import action
from tablekeep.commands.running.request import Request
from tablekeep.zone.bots.players import MOST_ROUNDS, play_bots
from tablekeep.zone.commands.naming import number_option
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.views.referee import Played, face_down, next_decision, played

rounds_option = number_option(
    "--rounds",
    1,
    10 * MOST_ROUNDS,
    f"Stop a game after this many rounds; {MOST_ROUNDS} by default.",
    default=MOST_ROUNDS,
)


@action("zone auto", "zone auto --to-end", "zone auto --to-end --rounds 10", dice=True)
@click.option("--to-end", is_flag=True, help="Let the sensible bot play people's seats too.")
@rounds_option
def auto(request: Request, to_end: bool, rounds: int) -> Played:
    """Let the bots play, until a person must decide.

    All that they do is one step for `undo`.
    """
    game = ZoneGame(request.world)
    before = request.dry_run and next_decision(game)
    events = play_bots(game, request.dice, everyone=to_end, rounds=rounds)
    return face_down(game, events, before) if before else played(game, events)
