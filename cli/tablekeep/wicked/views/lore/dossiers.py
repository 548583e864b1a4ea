"""`wo show`: what a thing is, what links to it, and the last things that happened to it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from tablekeep.core.effects.effect import Ruled
from tablekeep.core.links import links_in, unlinked
from tablekeep.core.names import as_words
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.store.campaign import Campaign
from tablekeep.store.events import Noted
from tablekeep.store.journal.lines import JournalLine
from tablekeep.store.packs.finding import default_packs
from tablekeep.store.packs.load import load_content
from tablekeep.views.report import DrawnReport, Report
from tablekeep.views.sheets.parts import Screen
from tablekeep.views.story import Story
from tablekeep.views.wording import Line, Words, describe, dotted, field, lines, toned, under
from tablekeep.wicked.rules.lore.index import Index, Indexed
from tablekeep.wicked.rules.lore.topics import Topic, told
from tablekeep.wicked.views.cycle.sessions import session_label
from tablekeep.wicked.views.lore.sheets import details_of, sheet_of

if TYPE_CHECKING:
    from tablekeep.views.layout.text import Drawing

_MOST_EVENTS = 2
_BOOKKEEPING = {"init", "reconcile", "step", "world_change"}
_TEXTS = ("name", "text", "notes", "then")


class Backlink(Record):
    """Something that links to a thing, or has a relation to it."""

    thing: str
    """Its kind and id, such as `world/mill`."""
    name: str
    """Its name."""
    label: str
    """The relation, or the key of the text that has the link."""


class Memory(Record):
    """What one command of the journal had to do with a thing."""

    entry: str
    """The id of its line."""
    session: int
    """The game session that it belongs to; 0 before the first."""
    text: tuple[str, ...]
    """Its note, and what it did to the thing, in words."""


class Dossier(Record):
    """All about one thing of the campaign or of a pack."""

    thing: str
    """Its kind and id, such as `world/old-marta`."""
    noun: str
    """What sort of thing it is."""
    name: str
    """Its name."""
    secret: bool = False
    """Whether it is hidden from the players."""
    sheet: Report | None = None
    """Its sheet, for a kind that has one, as that kind's own command gives it."""
    details: Mapping[str, str]
    """What it is, under labels, for a kind that has no sheet."""
    linked_from: tuple[Backlink, ...] = ()
    """What links to it."""
    history: tuple[Memory, ...] = ()
    """The last notes about it and the last things that happened to it, oldest first."""

    def words(self) -> Iterator[Line]:
        """All but a sheet that has to be drawn."""
        if self.sheet is None:
            yield toned(dotted(unlinked(self.name), self.noun, "secret" * self.secret), "great")
        elif not isinstance(self.sheet, DrawnReport):
            yield from self.sheet.lines()
        yield from (field(label, unlinked(text)) for label, text in self.details.items())
        labels: dict[str, list[str]] = {}
        for each in self.linked_from:
            labels.setdefault(unlinked(each.name), []).extend({each.label} - set(_TEXTS))
        sources = (name + f" ({', '.join(own)})" * bool(own) for name, own in labels.items())
        yield field("Linked by", "; ".join(sources))
        for session, memories in groupby(self.history, lambda memory: memory.session):
            text = "\n".join(text for memory in memories for text in memory.text)
            yield field(session_label(session), text)


class Dossiers(Report):
    """What goes by a name. That is one thing, unless several share it."""

    things: tuple[Dossier, ...]
    """Each of them."""
    others: tuple[str, ...] = ()
    """The names of any more that fit the words."""

    def show(self) -> "Words | Drawing":
        texts = [lines(each.words()) for each in self.things]
        for text in texts[:-1]:
            text.append(Line(text=""))
        texts[-1] += lines(under(f"Or: {'; '.join(self.others)}" * bool(self.others), "aside"))
        drawn = [
            each.sheet if isinstance(each.sheet, DrawnReport) else None for each in self.things
        ]
        if not any(drawn):
            return [line for text in texts for line in text]
        from tablekeep.views.sheets.drawing import draw

        screens = ([*(s.screen().parts if s else ()), t] for s, t in zip(drawn, texts, strict=True))
        return draw(Screen([part for parts in screens for part in parts if part]))


def dossier(world: World, index: Index, story: Story, thing: Indexed, last: int) -> Dossier:
    links = [
        Backlink(thing=other.ref, name=other.name, label=tie.label)
        for other in index.things.values()
        for tie in index.ties_from(other)
        if tie.target is thing and other is not thing
    ]
    sheet = sheet_of(world, index, thing)
    return Dossier.copied_from(
        thing,
        thing=thing.ref,
        sheet=sheet,
        details={} if sheet else details_of(world, index, thing),
        linked_from=tuple(links),
        history=_history(index, story, thing, last),
    )


def entry_dossiers(campaign: Campaign, name: str, *, players: bool) -> tuple[Dossier, ...]:
    """The packs' entries of that name. Players get those that come with the game."""
    game = campaign.game
    content = load_content(game.id, default_packs(game.id)) if players else campaign.content
    kind, _, name = name.rpartition("/")
    found = []
    for each in game.kinds:
        if each.home == "pack" and kind in ("", each.name):
            names = content.names(each.name)
            if id := names.match(name):
                from tablekeep.views.core.effects.trying import rule_lines

                entry = campaign.content[each].get(id) or content[each][id]
                text = told(campaign.content, entry) if isinstance(entry, Topic) else entry.text
                rule = rule_lines(game, campaign.content, entry) if isinstance(entry, Ruled) else ()
                ref = f"{each.name}/{id}"
                details = {
                    "About": text,
                    "Rule": "\n".join(rule),
                    "In full": f"`wo pack show {ref}`",
                }
                found.append(Dossier(thing=ref, noun=each.noun, name=entry.name, details=details))
    return tuple(found)


def _history(index: Index, story: Story, thing: Indexed, last: int) -> tuple[Memory, ...]:
    """Notes are counted apart, so that an evening's dice do not push a promise out of sight."""
    shared = {tag for e in index.things.values() if e is not thing for tag in e.tags}
    names = [*thing.names, *(f"the {tag}" for tag in thing.tags if tag not in shared)]
    spellings = list(map(as_words, names))

    def concerns(line: JournalLine) -> bool:
        if line.concerns(thing.ref):
            return True
        # A note may be older than the thing, or may say its name, or "the miller", with no link.
        return any(
            any(each in as_words(note) for each in spellings)
            or any(thing in index.linked(link) for link in links_in(note))
            for note in _notes(line)
        )

    room, memories = {True: 2 * last, False: last}, []
    for line in reversed(story.lines):
        has_note = bool(_notes(line))
        if room[has_note] and concerns(line) and (text := _told(index, story, line, thing)):
            room[has_note] -= 1
            memories.append(Memory(entry=line.id, session=story.sessions[line.id], text=text))
    return tuple(reversed(memories))


def _told(index: Index, story: Story, line: JournalLine, thing: Indexed) -> tuple[str, ...]:
    heard, note = story.heard(line)
    events = [event for event in heard if event.tag not in _BOOKKEEPING]
    own = [e for e in events if any(f"{s.ref}/".startswith(f"{thing.ref}/") for s in e.subjects)]
    if not (own or note) and events and events[0].tag != "rename":  # which only rewrote a link
        own = events[:1]
    texts = [f"“{note}”"] * bool(note)
    for event in own[:_MOST_EVENTS]:
        rows = (
            [f"“{event.text}”"]
            if isinstance(event, Noted)
            else [n.text for n in describe(event) if not n.depth]
        )
        texts += rows[:2]
    mark = " (secret)" * story.keeps_from_players(line)
    return tuple(index.aloud(text) + mark * (n == 0) for n, text in enumerate(filter(None, texts)))


def _notes(line: JournalLine) -> Sequence[str]:
    written = [str(event.get("text")) for event in line.events if event.get("type") == Noted.tag]
    return [*written, line.note] if line.note else written
