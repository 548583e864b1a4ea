"""The journal as a story, for the game master or, by allow-list, for the players."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module
from pkgutil import walk_packages

from tablekeep.core.data import Data, lookup
from tablekeep.core.errors import Error
from tablekeep.core.events import Event
from tablekeep.core.names import fold
from tablekeep.core.record import Record
from tablekeep.games import PACKAGES
from tablekeep.store import journal
from tablekeep.store.campaign import Campaign
from tablekeep.store.check import state_paths
from tablekeep.store.codec import decode, encode
from tablekeep.store.files import stem
from tablekeep.store.history import stacks, step_id
from tablekeep.views.report import Report
from tablekeep.views.wording import Line, describe


class Passage(Record):
    """One command of the journal."""

    id: str
    time: str
    """When it ran, in UTC."""
    session: int
    """The game session that it belongs to; 0 before the first."""
    command: str | None
    """The command as typed; null for players."""
    note: str
    """What happened in the fiction."""
    events: tuple[Mapping[str, object], ...]
    """What happened, as the command's `--json` gave it."""
    text: tuple[Line, ...]
    """The same in words, which may change between releases."""
    undone: bool
    """Whether it has been undone."""


class Log(Report):
    """The journal, oldest first."""

    entries: tuple[Passage, ...]
    """The commands."""

    def show(self) -> Iterator[Line]:
        for entry in self.entries:
            parts = [entry.time[:16].replace("T", " "), entry.command, "(undone)" * entry.undone]
            yield Line(text="  ".join(filter(None, parts)), tone="aside")
            if entry.note:
                yield Line(text=f"  “{entry.note}”")
            yield from (line.replace(text=f"  {line.text}") for line in entry.text)
        if not self.entries:
            yield Line(text="The journal has nothing of that.")


class Story:
    """Tells lines of a campaign's journal.

    Players get only events of a public kind that are not secret and name nothing that is secret
    now. They get no command line, nothing undone, and no note from a command that had a secret.
    """

    def __init__(self, campaign: Campaign, *, players: bool) -> None:
        self.lines = campaign.journal.lines()
        self.sessions = _sessions(self.lines)
        self._players = players
        self._game = campaign.settings.game
        self._cancelled = stacks(self.lines).cancelled
        self._hidden = _hidden(campaign) if players else {}
        self._words = {word for words in self._hidden.values() for word in words}

    def tell(self, lines: Sequence[journal.Line], last: int | None = None) -> tuple[Passage, ...]:
        passages: list[Passage] = []
        for line in reversed(lines):
            if len(passages) == last:
                break
            if passage := self._passage(line):
                passages.append(passage)
        return tuple(reversed(passages))

    def may_name(self, thing: str) -> bool:
        """Whether a thing such as `clocks/alarm` may be mentioned to this audience."""
        return not self._players or (
            thing not in self._hidden
            and any(thing in line.about and not line.secret for line in self.lines)
        )

    def _passage(self, line: journal.Line) -> Passage | None:
        undone = step_id(line) in self._cancelled
        told = [_told(self._game, data) for data in line.events]
        events, note = line.events, line.note
        if self._players:
            told = [(event, text) for event, text in told if event and self._is_public(event)]
            events = tuple(encode(event) for event, _ in told)
            if undone or not told:
                return None
            hides = any(data.get("secret") for data in line.events)
            if hides or line.secret or not self._hidden.keys().isdisjoint(line.about):
                note = ""
        return Passage(
            id=line.id,
            time=line.time,
            session=self.sessions[line.id],
            command=None if self._players else line.command,
            note=note,
            events=events,
            text=tuple(row for _, text in told for row in text),
            undone=undone,
        )

    def _is_public(self, event: Event) -> bool:
        if event.secret or not event.public:
            return False
        fields = {key: value for key, value in encode(event).items() if key != "type"}
        return not any(self._names_a_secret(text) for text in _texts(fields))

    def _names_a_secret(self, text: str) -> bool:
        return any(word in _spaced(text) for word in self._words)


def _told(game: str, data: Data) -> tuple[Event | None, list[Line]]:
    """An event and its words. The journal may hold kinds that this release does not know."""
    try:
        event = decode(_event_kinds(game)[data["type"]], data)
        return event, describe(event)
    except (LookupError, TypeError, ValueError, AttributeError, Error):
        return None, [Line(text=f"({data.get('type')})", tone="aside")]


@cache
def _event_kinds(game: str) -> dict[str, type[Event]]:
    kinds = event_kinds("core") + event_kinds(PACKAGES[game]) + event_kinds("store.events")
    return {kind.tag: kind for kind in kinds}


def event_kinds(package: str) -> list[type[Event]]:
    """Every kind of event that a package of the rules declares."""
    root = import_module(f"tablekeep.{package}")
    for module in walk_packages(getattr(root, "__path__", []), f"{root.__name__}."):
        import_module(module.name)
    kinds = Event.__subclasses__()
    for kind in kinds:
        kinds += kind.__subclasses__()
    return [kind for kind in kinds if kind.__module__.startswith(root.__name__)]


def _sessions(lines: Sequence[journal.Line]) -> dict[str, int]:
    """Each line's game session: a game counts them in a top-level `session` of its state."""
    numbers, session = {}, 0
    for line in lines:
        for value in (value for edit in line.changes for value in edit.values):
            new = value.new if value.key == ("session",) else lookup(value.new, ("session",))
            if type(new) is int and len(value.key) < 2:
                session = new
        numbers[line.id] = session
    return numbers


def _hidden(campaign: Campaign) -> dict[str, set[str]]:
    """The things that are secret now, each with the words that would give it away."""
    hidden = {}
    for path in state_paths(campaign):
        data = campaign.page(path).sound().data
        if data.get("secret"):
            names = (stem(path), data.get("name") or stem(path))
            hidden[path.rpartition(".")[0]] = set(map(_spaced, names))
    return hidden


def _spaced(text: str) -> str:
    """Folded, with one space around each word, so that `in` finds whole words only."""
    return f" {' '.join(''.join(c if c.isalnum() else ' ' for c in fold(text)).split())} "


def _texts(data: Data) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for item in [*data, *data.values()] if isinstance(data, dict) else data:
            yield from _texts(item)
