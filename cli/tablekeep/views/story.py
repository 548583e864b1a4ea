"""The journal as a story, for the game master or, by allow-list, for the players."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from importlib import import_module
from typing import NamedTuple

from tablekeep.core.codec import decode, encode
from tablekeep.core.data import Data, lookup
from tablekeep.core.errors import Error
from tablekeep.core.events import Event, Subject
from tablekeep.core.game import load
from tablekeep.core.links import links_in, unlinked
from tablekeep.core.record import Record
from tablekeep.games import CARDS, GAMES
from tablekeep.store.campaign import Campaign
from tablekeep.store.disk.cache import cached
from tablekeep.store.events import Noted, NoteReleased
from tablekeep.store.journal.history import short_id, stacks, step_id
from tablekeep.store.journal.lines import JournalLine
from tablekeep.store.journal.reading import parse_line
from tablekeep.store.secrets import texts_in
from tablekeep.views.report import Report
from tablekeep.views.secrecy import Secrets
from tablekeep.views.wording import UNTOLD, Line, describe, under


class Passage(Record):
    """One command of the journal."""

    id: str
    """The id of its line."""
    entry: str | None = None
    """The short id of its step, for `undo --entry`. Null for players."""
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
            when = entry.time[:16].replace("T", " ")
            parts = [when, entry.entry, entry.command, "(undone)" * entry.undone]
            before, heading = heading, "  ".join(filter(None, parts))
            if entry.command or heading != before:
                yield _one_row(Line(text=heading, tone="aside"))
            if entry.note:
                yield _one_row(under(f"“{unlinked(entry.note)}”"))
            yield from (_one_row(line.replace(depth=line.depth + 1)) for line in entry.text)
        if not self.entries:
            yield Line(text="The journal has nothing of that.")


class PlayersShare(NamedTuple):
    """What the players get of one line."""

    events: list[Event]
    note: str
    held_back: bool
    """Whether a secret took away something that they would otherwise get."""
    note_held: bool
    """Whether that was an open note, which the GM may release."""


class Story:
    """Tells `lines`, which are the whole of a campaign's journal or its end.

    Players get only events of a public kind whose subjects are not secret. They get no command
    line, nothing undone, and no note that goes with a secret or spells one's name.
    """

    def __init__(self, campaign: Campaign, lines: Sequence[JournalLine], *, players: bool) -> None:
        self.lines = lines
        self.players = players
        self._campaign = campaign
        self._cancelled = stacks(lines).cancelled
        self._shares: dict[str, PlayersShare] = {}
        if players:
            campaign.journal.require_whole()  # the lost line may be the one that hid something

    @cached_property
    def secrets(self) -> Secrets:
        return Secrets(self._campaign, self.lines)

    @cached_property
    def sessions(self) -> dict[str, int]:
        """Each line's game session."""
        ids = {line.id for line in self.lines}
        session = 0
        if self.lines and self.lines[0].offset:
            earlier = filter(None, map(parse_line, self._campaign.journal.having(b'"session"')))
            numbers = (_session_set_by(line) for line in earlier if line.id not in ids)
            session = next((number for number in numbers if number is not None), 0)
        sessions = {}
        for line in self.lines:
            number = _session_set_by(line)
            sessions[line.id] = session = session if number is None else number
        return sessions

    def tell(self, lines: Sequence[JournalLine], last: int | None = None) -> tuple[Passage, ...]:
        passages: list[Passage] = []
        for line in reversed(lines):
            if len(passages) == last:
                break
            if passage := self._passage(line):
                passages.append(passage)
        return tuple(reversed(passages))

    def may_name(self, thing: str) -> bool:
        """Whether a thing such as `clocks/alarm` may be mentioned to this audience."""
        about = (n for n in self.lines if thing in n.about and not (n.secret or n.undoes))
        return not self.players or (
            not self.secrets.hides([thing]) and any(self.players_share(n).events for n in about)
        )

    def heard(self, line: JournalLine) -> tuple[list[Event], str]:
        """The events and the note of a line that stands, as far as this audience may hear."""
        if self.players:
            shown, note, *_ = self.players_share(line)
            return shown, note if shown else ""
        if line.undoes or self.is_undone(line):
            return [], ""
        events = (self._event(line, index) for index in range(len(line.events)))
        return [event for event in events if event], line.note

    def keeps_from_players(self, line: JournalLine) -> bool:
        """Whether the GM is being told a note that the players will not be."""
        has_note = line.note or any(event.get("type") == Noted.tag for event in line.events)
        if self.players or not has_note:
            return False
        share = self.players_share(line)
        return share.note_held or not share.events

    def players_share(self, line: JournalLine) -> PlayersShare:
        if line.id not in self._shares:
            self._shares[line.id] = self._share(line)
        return self._shares[line.id]

    def _share(self, line: JournalLine) -> PlayersShare:
        if self.is_undone(line):
            return PlayersShare([], "", held_back=False, note_held=False)
        released, named_in = line.id in self._released, self.secrets.named_in
        shown: list[Event] = []
        held_back = note_held = has_secret = False
        for index, data in enumerate(line.events):
            event = self._event(line, index)
            hidden = bool(data.get("secret")) or self._names_a_secret(line, index)
            if isinstance(event, Noted) and not event.secret:
                hidden = False  # for a note of release 1.0 too, only its text counts
            if event and event.public and not (hidden or released):
                hidden = any(self._gives_away(text, line) for text in line.typed_texts(index))
                note_held |= hidden
            has_secret |= hidden
            if event and event.public:
                held_back |= hidden
                shown += [] if hidden else [self._without_held_texts(event)]
        has_secret |= line.secret or self.secrets.hides(line.about, line)
        if shown and line.note and not released and (has_secret or named_in([line.note], line)):
            return PlayersShare(shown, "", held_back=True, note_held=True)
        return PlayersShare(shown, line.note, held_back, note_held)

    def _gives_away(self, text: str, line: JournalLine) -> bool:
        links_to_one = bool(links_in(text)) and self.secrets.hides(line.about, line)
        return links_to_one or bool(self.secrets.named_in([text], line))

    def _without_held_texts(self, event: Event) -> Event:
        """A later event may repeat what was held back, as a scene's end does its title."""
        texts = {key: text for key, text in vars(event).items() if type(text) is str}
        held = {key: UNTOLD for key, text in texts.items() if text in self._held_texts}
        return event.replace(**held) if held else event

    @cached_property
    def _held_texts(self) -> set[str]:
        typed = [
            (text, line)
            for line in self.lines
            if not self.is_undone(line)
            for index in range(len(line.events))
            for text in line.typed_texts(index)
        ]
        released = {text for text, line in typed if line.id in self._released}
        return {text for text, line in typed if self._gives_away(text, line)} - released

    def _event(self, line: JournalLine, index: int) -> Event | None:
        """The journal may hold kinds of event that this release does not know."""
        data, refs = line.events[index], line.subjects[index : index + 1]
        try:
            event = decode(_event_kind(self._campaign.game.id, data["type"]), data)
        except _UNREADABLE:
            return None
        return event.concerning(*(Subject(ref, "", False) for each in refs for ref in each))

    def _names_a_secret(self, line: JournalLine, index: int) -> bool:
        if len(line.subjects) == len(line.events):
            return self.secrets.hides(line.subjects[index], line)
        # Release 1.0 kept no references, so its words are all that there is to go by.
        values = [value for key, value in line.events[index].items() if key != "type"]
        return bool(self.secrets.named_in(texts_in(values), line))

    def has_released(self, text: str) -> bool:
        """Whether the GM has let the players see `text`, whatever it names."""
        released = (line for line in self.lines if line.id in self._released)
        return any(
            text in line.typed_texts(index)
            for line in released
            if not self.is_undone(line)
            for index in range(len(line.events))
        )

    @cached_property
    def _released(self) -> set[str]:
        return {
            str(event.get("entry") or line.id)
            for line in self.lines
            for event in line.events
            if event.get("type") == NoteReleased.tag and not self.is_undone(line)
        }

    def _passage(self, line: JournalLine) -> Passage | None:
        events, note = line.events, line.note
        if self.players:
            shown, note, *_ = self.players_share(line)
            if not shown:
                return None
            events = tuple(map(encode, shown))
        return Passage(
            id=line.id,
            entry=None if self.players else short_id(line),
            time=line.time,
            session=self.sessions[line.id],
            command=None if self.players else line.command,
            note=note,
            events=events,
            text=tuple(row for data in events for row in _words(self._campaign.game.id, data)),
            undone=self.is_undone(line),
        )

    def is_undone(self, line: JournalLine) -> bool:
        return step_id(line) in self._cancelled


def _one_row(line: Line) -> Line:
    """A line break in what someone typed must not pass for the start of another entry."""
    return line.replace(text=" ⏎ ".join(line.text.splitlines()))


_UNREADABLE = (LookupError, TypeError, ValueError, AttributeError, Error)


def _words(game: str, data: Data) -> list[Line]:
    try:
        event = decode(_event_kind(game, data["type"]), data)
        return [line for line in describe(event) if line.role != "advice"]
    except _UNREADABLE:
        return [Line(text=f"({data.get('type')})", tone="aside")]


@cache
def _event_kind(game: str, tag: str) -> type[Event]:
    kind: type[Event] = load(_places(game)[tag])
    return kind


@cache
def _places(game: str) -> dict[str, str]:
    """Where each tag is declared. It is remembered, since finding out loads all the rules."""
    packages = ["tablekeep.core", "tablekeep.store.events"]
    packages += [f"tablekeep.store.{part}.events" for part in ("homebrew", "sharing")]
    packages += [f"{GAMES[game].package}.rules"] * (game != CARDS)
    kinds = (kind for package in packages for kind in event_kinds(package))
    places: dict[str, str] = cached(
        [b"events", game.encode()], lambda: {k.tag: f"{k.__module__}:{k.__name__}" for k in kinds}
    )
    return places


def event_kinds(package: str) -> list[type[Event]]:
    """Every kind of event that a package of the rules declares."""
    from pkgutil import walk_packages

    root = import_module(package)
    for module in walk_packages(getattr(root, "__path__", []), f"{root.__name__}."):
        import_module(module.name)
    kinds = Event.__subclasses__()
    for kind in kinds:
        kinds += kind.__subclasses__()
    return [kind for kind in kinds if kind.__module__.startswith(root.__name__)]


def _session_set_by(line: JournalLine) -> int | None:
    """A game counts its sessions in a top-level `session` of its state."""
    for value in (value for edit in line.changes for value in edit.values):
        new = value.new if value.key == ("session",) else lookup(value.new, ("session",))
        if type(new) is int and len(value.key) < 2:
            return new
    return None
