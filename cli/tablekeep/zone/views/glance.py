"""What `zone shell` keeps in view: whose turn it is, and what is being decided."""

from tablekeep.core.world import World
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.views.referee import next_decision


def glance(world: World) -> list[list[str]]:
    waiting = next_decision(ZoneGame(world))
    commands = [command.removeprefix("zone ") for command in dict.fromkeys(waiting.commands)]
    return [[waiting.task()], commands]
