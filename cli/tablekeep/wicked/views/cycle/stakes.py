"""What a scene's rolls take, in words."""

from tablekeep.core.world import World
from tablekeep.wicked.rules.cycle.state import CYCLE


def stakes(position: str, clock: str | None, danger: str | None) -> str:
    parts = [f"{position} position", clock and f"towards {clock}", danger and f"risking {danger}"]
    return ", ".join(filter(None, parts))


def stakes_now(world: World) -> str:
    stage = world.one(CYCLE).scene_stage
    return stakes(stage.position, *stage.names(world)) if stage else ""
