"""The sheets and the list of adventuring parties."""

from collections.abc import Iterator

from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.views.report import Report
from tablekeep.views.wicked.dungeon.battle import heart_track
from tablekeep.views.wicked.dungeon.fields import field
from tablekeep.views.wicked.notes import notes_text
from tablekeep.views.wording import Line, counted
from tablekeep.wicked.dungeon.parties import CLASSES, PARTIES, Foe, Party, foes, role_name


class MemberRow(Record):
    """An adventurer or a hireling."""

    id: str
    """Their id in the party."""
    name: str
    """Their name."""
    role: str
    """The name of their class or trade."""
    hireling: bool
    """Whether they are a hireling."""
    tier: int
    """Their tier."""
    hearts: int
    """Their hearts in all."""
    slashes: int
    """The slashes on them."""
    per_heart: int
    """The slashes that take out one heart."""
    down: bool
    """Whether they are out of the fight."""
    moves_left: int
    """The moves that they can still make."""
    secret: bool
    """Whether they are hidden from the players."""
    passive: str = ""
    """What is always true of them. Left out for players."""
    notes: str | None = None
    """The GM's notes. Left out for players."""
    offensive: tuple[str, ...] = ()
    """Ideas for offensive moves. Left out for players."""
    defensive: tuple[str, ...] = ()
    """Ideas for defensive moves. Left out for players."""

    def headline(self, width: int) -> Line:
        role = f"{self.role}, {'hireling' if self.hireling else f'tier {self.tier}'}"
        track = heart_track(self.hearts, self.slashes, self.per_heart)
        state = "out" if self.down else counted(self.moves_left, "move")
        text = f"  {self.name:{width}}  {role:24}  {track:5}  {state}{'  secret' * self.secret}"
        return Line(text=text, tone="aside" if self.down else "plain")


class PartySheet(Report):
    """An adventuring party."""

    id: str
    """Its id."""
    name: str
    """Its name."""
    members: tuple[MemberRow, ...]
    """Who is in it."""
    secret: bool
    """Whether it is hidden from the players."""
    notes: str | None
    """The GM's notes. Left out for players."""

    def summary(self, *, details: bool = False) -> Iterator[Line]:
        up = sum(not member.down for member in self.members)
        title = f"{self.name} · {up} of {len(self.members)} standing{' · secret' * self.secret}"
        yield Line(text=title, tone="great")
        if details:
            yield from field("Notes", self.notes)
        width = max((len(member.name) for member in self.members), default=0)
        for member in self.members:
            yield member.headline(width)
            if details and not member.down:
                for label, text in (
                    ("Passive", member.passive),
                    ("Attacks", " · ".join(member.offensive)),
                    ("Defends", " · ".join(member.defensive)),
                    ("Notes", member.notes),
                ):
                    yield from (row.replace(tone="aside") for row in field(label, text, 4))

    def show(self) -> Iterator[Line]:
        return self.summary(details=True)


class PartyList(Report):
    """The adventuring parties."""

    parties: tuple[PartySheet, ...]
    """Each party."""

    def show(self) -> Iterator[str | Line]:
        if not self.parties:
            yield "No parties yet. Make one with `wo party new` or `wo gen party --save`."
        for party in self.parties:
            yield from party.summary()


def party_sheet(world: World, party: Party, *, players: bool) -> PartySheet:
    shown = [foe for foe in foes(world, party) if not (players and foe.member.secret)]
    members = tuple(_member_row(world, foe, players=players) for foe in shown)
    return PartySheet(
        id=party.id,
        name=party.name,
        members=members,
        secret=party.secret,
        notes=notes_text(party.notes, players=players),
    )


def party_list(world: World, *, players: bool) -> PartyList:
    shown = [party for party in world[PARTIES] if not (players and party.secret)]
    return PartyList(parties=tuple(party_sheet(world, party, players=players) for party in shown))


def _member_row(world: World, foe: Foe, *, players: bool) -> MemberRow:
    member = foe.member
    row = MemberRow(
        id=foe.id,
        name=member.name,
        role=role_name(world, member),
        hireling=bool(member.hireling),
        tier=member.tier,
        hearts=foe.hearts,
        slashes=member.slashes,
        per_heart=foe.rules.slashes,
        down=not foe.slashes_left,
        moves_left=foe.moves_left,
        secret=member.secret,
    )
    if players:
        return row
    if member.role:
        role = world[CLASSES][member.role]
        row = row.replace(passive=role.passive, offensive=role.offensive, defensive=role.defensive)
    return row.replace(passive=member.passive or row.passive, notes=notes_text(member.notes))
