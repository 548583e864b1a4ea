"""What `wo shell` keeps in view: the scene's clocks, and what is due."""

from tablekeep.core.world import World
from tablekeep.wicked.rules.clocks import CLOCKS, Clock
from tablekeep.wicked.rules.cycle.factions import loose_clocks
from tablekeep.wicked.rules.cycle.state import CYCLE
from tablekeep.wicked.views.cycle.clock_lists import ClockRow
from tablekeep.wicked.views.cycle.due import everything


def glance(world: World) -> list[list[str]]:
    scene = world.one(CYCLE).scene
    clocks = [str(ClockRow.copied_from(clock)) for clock in _clocks(world)]
    due = [f"{each.what}: {each.command.removeprefix('wo ')}" for each in everything(world)]
    return [[scene, *clocks] if scene else clocks, due]


def _clocks(world: World) -> list[Clock]:
    """The scene's clocks, or else the unfinished ones that no faction has."""
    if ids := [id for id in world.one(CYCLE).scene_clocks if id in world[CLOCKS]]:
        return [world[CLOCKS][id] for id in ids]
    return [clock for clock in loose_clocks(world) if not clock.is_full]
