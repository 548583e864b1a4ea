"""An evening's recap, for a page."""

from collections.abc import Sequence

from tablekeep.core.world import World
from tablekeep.store.journal.lines import JournalLine
from tablekeep.views.pages.document import Episode
from tablekeep.views.story import Story
from tablekeep.wicked.views.lore.recap import retold
from tablekeep.wicked.views.lore.threads import open_threads


def episodes(world: World, story: Story, lines: Sequence[JournalLine]) -> list[Episode]:
    told = [Episode(title or "", text) for title, text in retold(world, story, lines).sections()]
    threads = list(open_threads(world, story)) if lines[-1] is story.lines[-1] else []
    return [*told, Episode("Still open", threads)] if threads else told
