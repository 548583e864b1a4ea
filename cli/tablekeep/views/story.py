"""The journal as a story, for the game master or, by allow-list, for the players."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module
from pkgutil import walk_packages

from tablekeep.core.data import Data, lookup
from tablekeep.core.errors import Error
from tablekeep.core.events import Event
from tablekeep.core.record import Record
from tablekeep.games import CARDS, GAMES
from tablekeep.store.campaign import Campaign
from tablekeep.store.journal import lines as journal
from tablekeep.store.journal.history import stacks, step_id
from tablekeep.store.schema.codec import decode, encode
from tablekeep.views.report import Report
from tablekeep.views.secrecy import Secrets
from tablekeep.views.wording import Line, describe, under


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
        heading = ""
        for entry in self.entries:
            parts = [entry.time[:16].replace("T", " "), entry.command, "(undone)" * entry.undone]
            before, heading = heading, "  ".join(filter(None, parts))
            if entry.command or heading != before:
                yield Line(text=heading, tone="aside")
            if entry.note:
                yield under(f"“{entry.note}”")
            yield from (line.replace(depth=line.depth + 1) for line in entry.text)
        if not self.entries:
            yield Line(text="The journal has nothing of that.")


class Story:
    """Tells lines of a campaign's journal.

    Players get only events of a public kind that are not secret and name none of the
    `Secrets`. They get no command line, nothing undone, and no note that goes with a secret.
    """

    def __init__(self, campaign: Campaign, *, players: bool) -> None:
        self.lines = campaign.journal.lines()
        self.sessions = _sessions(self.lines)
        self._game = campaign.settings.game
        self._cancelled = stacks(self.lines).cancelled
        self._standing = [line for line in self.lines if not (line.undoes or self._is_undone(line))]
        self._secrets = Secrets(campaign, self._standing) if players else None
        self.hidden = self._secrets.places if self._secrets else set()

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
        return self._secrets is None or (
            thing not in self.hidden
            and any(thing in line.about and not line.secret for line in self._standing)
        )

    def _passage(self, line: journal.Line) -> Passage | None:
        undone = self._is_undone(line)
        told = [_told(self._game, data) for data in line.events]
        events, note = line.events, line.note
        if secrets := self._secrets:
            hides = [_has_a_secret(data, line, secrets) for data in line.events]
            told = [
                (event, text)
                for (event, text), hidden in zip(told, hides, strict=True)
                if event and event.public and not hidden
            ]
            events = tuple(encode(event) for event, _ in told)
            if undone or not told:
                return None
            about_a_secret = line.secret or not self.hidden.isdisjoint(line.about)
            if any(hides) or about_a_secret or secrets.named_in(note, line):
                note = ""
        return Passage(
            id=line.id,
            time=line.time,
            session=self.sessions[line.id],
            command=None if self._secrets else line.command,
            note=note,
            events=events,
            text=tuple(row for _, text in told for row in text),
            undone=undone,
        )

    def _is_undone(self, line: journal.Line) -> bool:
        return step_id(line) in self._cancelled


def _has_a_secret(event: Mapping[str, object], line: journal.Line, secrets: Secrets) -> bool:
    values = [value for key, value in event.items() if key != "type"]
    return bool(event.get("secret")) or secrets.named_in(values, line)


def _told(game: str, data: Data) -> tuple[Event | None, list[Line]]:
    """An event and its words. The journal may hold kinds that this release does not know."""
    try:
        event = decode(_event_kinds(game)[data["type"]], data)
        return event, [line for line in describe(event) if line.role != "advice"]
    except (LookupError, TypeError, ValueError, AttributeError, Error):
        return None, [Line(text=f"({data.get('type')})", tone="aside")]


@cache
def _event_kinds(game: str) -> dict[str, type[Event]]:
    packages = ["tablekeep.core", "tablekeep.store.events", "tablekeep.store.homebrew.events"]
    packages += [f"{GAMES[game].package}.rules"] * (game != CARDS)
    return {kind.tag: kind for package in packages for kind in event_kinds(package)}


def event_kinds(package: str) -> list[type[Event]]:
    """Every kind of event that a package of the rules declares."""
    root = import_module(package)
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
