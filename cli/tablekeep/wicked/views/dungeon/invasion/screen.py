"""Where an invasion stands, and what comes next."""

from collections.abc import Iterable, Iterator

from tablekeep.core.events import Event, concerning
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.views.report import Happened, Named, Report
from tablekeep.views.sheets.lines import as_lines
from tablekeep.views.wording import (
    Line,
    advice,
    aside,
    counted,
    listed,
)
from tablekeep.wicked.rules.dungeon import duties
from tablekeep.wicked.rules.dungeon.invasion import course
from tablekeep.wicked.rules.dungeon.invasion.state import Invasion, under_way
from tablekeep.wicked.rules.dungeon.minions import MINIONS
from tablekeep.wicked.rules.dungeon.parties import PARTIES
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.views.dungeon.invasion.events import SITUATIONS
from tablekeep.wicked.views.dungeon.party_sheets import PartySheet, party_sheet

_PROMPTS: dict[course.InvasionStep, str] = {
    "start": "{options} roll for where they start",
    "advance": "the invaders make for {options}",
    "path": "the players say which way they want them to go: {options}",
    "turn": "the GM says which way they go instead: {options}",
    "lost": "they have found no way on, so the GM says where they go",
    "defence": "{rollers} {subject}",
    "prison": "a fortune roll for the prisoners' cells",
    "pick": "{subject}: {options}",
    "engage": "the GM rolls engagement for the sanctum",
    "fight": "fight it out with `wo roll` and `wo party`, then close the invasion",
    "over": "no invader is standing",
}


class NextStep(Record):
    """What an invasion is waiting for."""

    step: course.InvasionStep
    """The kind of step."""
    text: str
    """The step in words."""
    options: tuple[str, ...]
    """The ids of the pack or defence to roll for, or of the rooms or victims to choose from."""
    command: str
    """The command for it."""
    remarks: tuple[str, ...] = ()
    """What else the table could bring into play first."""

    def show(self) -> list[Line]:
        prompt = Line(text=f"Next: {self.text}.", hang=len("Next: "))
        return [prompt, advice("", self.command), *map(advice, self.remarks)]


class InvasionTurn(Happened):
    """What happened in an invasion, and what it is now waiting for."""

    next: NextStep | None
    """The next step; null once the invasion has ended."""

    def show(self) -> list[Line]:
        return [*super().show(), *(self.next.show() if self.next else ())]


class MinionPost(Named):
    """A minion pack in an invasion."""

    start: str | None
    """How good its start was: terrible, poor or good."""
    room: str | None
    """The name of the room that it is in."""
    aware: bool
    """Whether it knows of the invaders."""


class InvasionScreen(Report):
    """The invasion that is under way."""

    party: PartySheet | None = None
    """The invaders; null if there is no invasion."""
    room: str | None = None
    """The name of the room that they are in."""
    visited: tuple[str, ...] = ()
    """The names of the rooms that they have entered."""
    minions: tuple[MinionPost, ...] = ()
    """Where the minions are."""
    next: NextStep | None = None
    """The next step. Left out for players, since it may name what is hidden."""

    def show(self) -> Iterator[str | Line]:
        if self.party is None and self.next is None:
            yield "No invasion is under way."
        if self.party:
            yield from as_lines(self.party.described(briefly=True))
            yield f"They are {f'at {self.room}' if self.room else 'not yet in sight'}."
            yield aside(f"So far: {', '.join(self.visited)}." if self.visited else "")
        for post in self.minions:
            start = f"{post.start} start" if post.start else "not rolled"
            where = f"at {post.room}" if post.room else "not placed"
            yield f"{post.name}: {start}, {where}, {'aware' if post.aware else 'unaware'}."
        yield from self.next.show() if self.next else ()


def progress(world: World, events: Iterable[Event]) -> InvasionTurn:
    """`events` and the next step. All that a hidden party does is hidden."""
    invasion = under_way(world)
    id = invasion.party if invasion else None
    party = world[PARTIES][id].subjects if id and id in world[PARTIES] else ()
    return InvasionTurn(events=tuple(concerning(events, *party)), next=describe_next_step(world))


def describe_next_step(world: World) -> NextStep | None:
    invasion = under_way(world)
    if invasion is None:
        return None
    now = course.due(world)
    options = listed(now.options, "or")
    if now.step == "start":
        options = world[MINIONS][now.options[0]].name
    elif now.step == "advance":
        options = world.one(DUNGEON).rooms[now.options[0]].name
    keeper = duties.keeper(world, now.defence) if now.defence else None
    rollers = f"{keeper.name} rolls" if keeper else "the players roll"
    return NextStep(
        step=now.step,
        text=_PROMPTS[now.step].format(
            options=options, subject=_subject(invasion, now), rollers=rollers
        ),
        options=now.options,
        command=course.COMMANDS[now.step],
        remarks=tuple(_remarks(world, invasion)) if now.step in ("advance", "path") else (),
    )


def invasion_screen(world: World, *, players: bool) -> InvasionScreen:
    invasion = under_way(world)
    ahead = None if players else describe_next_step(world)
    if invasion is None or invasion.party is None or invasion.party not in world[PARTIES]:
        return InvasionScreen(next=ahead)
    party = world[PARTIES][invasion.party]
    if players and party.secret:
        return InvasionScreen()
    rooms = world.one(DUNGEON).rooms
    names = {id: room.name for id, room in rooms.items() if not (players and room.secret)}
    posts = [
        MinionPost.copied_from(
            pack,
            start=SITUATIONS[invasion.starts[pack.id]] if pack.id in invasion.starts else None,
            room=names.get(invasion.posts.get(pack.id, "")),
            aware=pack.id in invasion.aware,
        )
        for pack in world[MINIONS]
        if not pack.destroyed and not (players and pack.secret)
    ]
    return InvasionScreen(
        party=party_sheet(world, party, players=players),
        room=names.get(invasion.room or ""),
        visited=tuple(names[id] for id in invasion.visited if id in names),
        minions=tuple(posts),
        next=ahead,
    )


def _subject(invasion: Invasion, now: course.DueStep) -> str:
    if defence := now.defence:
        again = " again" if invasion.rolling_again else ""
        return f"{defence.name} (tier {defence.tier} {defence.kind}){again}"
    if blow := invasion.blow:
        who = "the GM picks" if blow.chooser == "gm" else "the players pick"
        fate = "to be hit" if blow.harm == "hit" else "to lose a move"
        return f"{who} {counted(blow.victims, 'invader')} {fate}"
    return ""


def _remarks(world: World, invasion: Invasion) -> Iterator[str]:
    for pack in course.unplaced(world, invasion):
        yield f"{pack.name} must be somewhere: `wo invasion place {pack.id} ROOM`"
    for pack in course.defenders(world, invasion):
        yield f"{pack.name} can fight here: `wo minions roll {pack.id} ACTION --against WHO`"
