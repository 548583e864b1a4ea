"""The journal as chapters to be read: the latest evening first, each with its recap."""

from collections.abc import Callable, Iterator, Sequence

from tablekeep.core.links import unlinked
from tablekeep.core.world import World
from tablekeep.store.events import Noted
from tablekeep.store.journal.lines import JournalLine
from tablekeep.views.pages.document import Beat, Chapter, Episode
from tablekeep.views.story import Passage, Story
from tablekeep.views.wording import Line

_HELD_BACK = Line(text="Held back from the players.", tone="mixed", depth=1)


def chapters(
    story: Story,
    lines: Sequence[JournalLine],
    recap: Callable[[Sequence[JournalLine]], Sequence[Episode]],
) -> Iterator[Chapter]:
    """One for each game session or, in a game that counts none, for each day of play."""
    counts = any(story.sessions.values())
    evenings: dict[int | str, list[JournalLine]] = {}
    for line in lines:
        evenings.setdefault(story.sessions[line.id] if counts else _day(line), []).append(line)
    is_latest = True
    for key, played in sorted(evenings.items(), reverse=True):
        passages = [passage for passage in story.tell(played) if not passage.undone]
        marked = {n.id for n in played if not story.players and story.players_share(n).held_back}
        if beats := list(filter(any, (_beat(one, one.id in marked) for one in passages))):
            day = _day(passages[0])
            title, subtitle = (_title(passages), day) if counts else (day, "")
            yield Chapter(f"session-{key}", title, subtitle, recap(played), beats, is_latest)
            is_latest = False


def notes_only(world: World, story: Story, lines: Sequence[JournalLine]) -> list[Episode]:
    """The recap of a game that has none of its own."""
    notes = [note for line in lines for note in notes_of(story, line)]
    return [Episode("", notes)] if notes else []


def notes_of(story: Story, line: JournalLine) -> list[str]:
    """What people wrote. For the GM, what the players do not get is marked."""
    events, note = story.heard(line)
    texts = filter(None, [note, *(event.text for event in events if isinstance(event, Noted))])
    return [unlinked(text) + " (secret)" * story.keeps_from_players(line) for text in texts]


def _beat(passage: Passage, is_marked: bool) -> Beat:
    lines = [*passage.text, *[_HELD_BACK] * is_marked]
    return Beat(unlinked(passage.note), lines, passage.command or "")


def _day(entry: Passage | JournalLine) -> str:
    return entry.time[:10]


def _title(passages: Sequence[Passage]) -> str:
    """The event that opens a session may give it a title."""
    if not (number := passages[0].session):
        return "Before the first session"
    titles = (event.get("title") for event in passages[0].events if event.get("session") == number)
    return next((f"Session {number}: {unlinked(str(t))}" for t in titles if t), f"Session {number}")
