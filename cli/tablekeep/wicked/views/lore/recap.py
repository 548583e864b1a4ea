"""`wo recap`: an evening as a story, with no dice in it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from tablekeep.core.errors import NotFound
from tablekeep.core.events import Event
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.store.journal.lines import JournalLine
from tablekeep.views.report import Report
from tablekeep.views.story import Story
from tablekeep.views.wording import Line, prose, toned
from tablekeep.wicked.rules.characters.tracks import GoldChanged, XpGained
from tablekeep.wicked.rules.cycle.scenes import SceneEnded, SceneStarted
from tablekeep.wicked.rules.cycle.sessions import SessionEnded, SessionStarted
from tablekeep.wicked.rules.cycle.state import StepReached
from tablekeep.wicked.rules.lore.index import Index
from tablekeep.wicked.views.lore.beats import Place, beats
from tablekeep.wicked.views.lore.threads import open_threads

_SECRET = " (secret)"


class SceneTold(Record):
    """A scene, or what went on between two."""

    title: str | None
    """The scene's title; null between scenes."""
    text: tuple[str, ...]
    """The notes and the turns of the story, in order."""


class Recap(Report):
    """One game session as a story. For the GM, what the players do not know is marked."""

    session: int
    """The session's number; 0 in a campaign that counts none."""
    title: str
    """What the GM called it."""
    scenes: tuple[SceneTold, ...]
    """What happened."""
    won: tuple[str, ...]
    """What the wicked ones gained."""
    lost: tuple[str, ...]
    """What it cost them."""
    changed: tuple[str, ...]
    """Who came, grew, suffered or died."""
    threads: tuple[str, ...]
    """What is open as the campaign stands now."""

    def sections(self) -> list[tuple[str | None, Sequence[str]]]:
        totals = {"Won": self.won, "Lost": self.lost, "Who changed": self.changed}
        return [
            *((scene.title, scene.text) for scene in self.scenes),
            *((title, text) for title, text in totals.items() if text),
        ]

    @property
    def heading(self) -> str:
        number = f"Session {self.session}" if self.session else "The story so far"
        return ": ".join(filter(None, [number, self.title]))

    def show(self) -> Iterator[str | Line]:
        yield toned(self.heading, "great")
        sections = self.sections() or [(None, ["Nothing has happened yet."])]
        for title, text in [*sections, *[("Still open", self.threads)] * bool(self.threads)]:
            yield ""
            yield from [toned(title, "good")] if title else []
            yield from (prose(each, depth=int(bool(title))) for each in text)


def recap(world: World, story: Story, session: int | None) -> Recap:
    latest = max(story.sessions.values(), default=0)
    number = latest if session is None else session
    if number > latest:
        hint = f"The latest is {latest}." if latest else "Start one with `wo session start`."
        raise NotFound(f"There has been no session {number}.", hint)
    lines = [line for line in story.lines if story.sessions[line.id] == number]
    told = retold(world, story, lines)
    return told.replace(session=number, threads=tuple(open_threads(world, story)))


def retold(world: World, story: Story, lines: Sequence[JournalLine]) -> Recap:
    """One evening's lines, without what is still open."""
    telling = _Telling(Index(world, players=story.players).aloud)
    for line in lines:
        telling.read(story, line)
    return Recap(
        session=story.sessions[lines[0].id] if lines else 0,
        title=telling.title,
        scenes=tuple(
            SceneTold(title=t, text=tuple(text)) for t, text in telling.scenes if t or text
        ),
        won=tuple(telling.totals["won"] + telling.gold(+1)),
        lost=tuple(telling.totals["lost"] + telling.gold(-1)),
        changed=tuple(telling.totals["changed"] + telling.experience()),
        threads=(),
    )


class _Telling:
    def __init__(self, aloud: Callable[[str], str]) -> None:
        self._aloud = aloud
        self.title = ""
        self.scenes: list[tuple[str | None, list[str]]] = [(None, [])]
        self.totals: dict[Place, list[str]] = {"won": [], "lost": [], "changed": []}
        self._gold: Counter[str] = Counter()
        self._xp: Counter[str] = Counter()
        self._phase = ""
        self._is_over = False

    def read(self, story: Story, line: JournalLine) -> None:
        events, note = story.heard(line)
        mark = _SECRET * story.keeps_from_players(line)
        # A note belongs to the scene that its command opens, or else to the one that it ends.
        opening: list[Event] = [each for each in events[:1] if isinstance(each, SceneStarted)]
        for event in opening:
            self._turn(event)
        self._tell("story", note and note + mark)
        for event in events[len(opening) :]:
            self._count(event)
            for place, text in beats(event):
                self._tell(place, text + (mark if event.tag == "note" else _SECRET * event.secret))
            self._turn(event)

    def _tell(self, place: Place, text: str) -> None:
        """After a session's end only rewards count. The rest is prep for the next."""
        told = self.scenes[-1][1] if place == "story" else self.totals[place]
        if text and (place == "changed" or not self._is_over):
            told.append(self._aloud(text))

    def gold(self, sign: int) -> list[str]:
        verb = "gains" if sign > 0 else "parts with"
        return [f"{who} {verb} {abs(n)} gold." for who, n in self._gold.items() if n * sign > 0]

    def experience(self) -> list[str]:
        return [f"{who} earns {n} XP." for who, n in self._xp.items() if n > 0]

    def _turn(self, event: Event) -> None:
        match event:
            case SessionStarted():
                self.title = self._aloud(event.title)
            case SessionEnded():
                self._is_over = True
            case SceneStarted():
                self.scenes.append((self._aloud(event.title), []))
            case SceneEnded():
                self.scenes.append((None, []))
            case StepReached():
                if self._phase != event.phase and self.scenes[-1][0]:
                    self.scenes.append((None, []))
                self._phase = event.phase

    def _count(self, event: Event) -> None:
        if isinstance(event, GoldChanged) and not self._is_over:
            self._gold[event.name] += event.amount
        elif isinstance(event, XpGained) and event.track == "wicked":
            self._xp[event.name] += event.amount
