"""What a campaign has left open, for the end of a recap."""

from collections.abc import Iterator

from tablekeep.core.links import unlinked
from tablekeep.core.world import World
from tablekeep.views.story import Story
from tablekeep.views.wording import sentence
from tablekeep.wicked.rules.lore.things import LORE, LORE_KINDS
from tablekeep.wicked.views.cycle.clock_lists import ClockRow
from tablekeep.wicked.views.cycle.status import status


def open_threads(world: World, story: Story) -> Iterator[str]:
    """Only what play has touched: a sandbox's unheard rumours and distant goals are not threads."""
    now = status(world, "", story.has_released, players=story.players)
    if now.raid:
        yield sentence("The raid goes on", now.raid.goal)
    if step := next((step for step in now.plan.steps if not step.done), None):
        yield sentence("Next in the master plan", step.text)
    yield from (_progress(each) for each in (*now.clocks, *now.projects) if _is_moving(each))
    for faction in now.factions:
        yield from (
            f"{faction.name}: {_progress(c)}"
            for c in faction.clocks
            if c.size / 2 <= c.filled < c.size
        )
    counts = any(story.sessions.values())
    for thing in world[LORE]:
        kind, ref = world[LORE_KINDS][thing.kind], thing.subject.ref
        if kind.thread and not (thing.settled or (story.players and thing.secret)):
            about = (
                n for n in story.lines if ref in n.about and (story.sessions[n.id] or not counts)
            )
            if any(story.heard(line)[0] for line in about):
                yield sentence(kind.name, unlinked(thing.name)) + " (secret)" * thing.secret
    for held in now.pocketed:
        yield f"{sentence(f'Pocketed {held.kind}', held.text)} (secret)"


def _is_moving(clock: ClockRow) -> bool:
    return 0 < clock.filled < clock.size


def _progress(clock: ClockRow) -> str:
    share = clock.filled / clock.size
    how_far = "has begun" if share < 0.5 else "is well under way" if share < 0.75 else "is near"
    return f"“{clock.name}” {how_far}.{' (secret)' * clock.secret}"
