"""The sheets and the list of adventuring parties."""

from collections.abc import Iterator

from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.views.report import Report
from tablekeep.views.wording import Line, advice, aligned, counted, dotted, field, under
from tablekeep.wicked.rules.dungeon.parties import CLASSES, PARTIES, Foe, Party, foes, role_name
from tablekeep.wicked.views.dungeon.forces import heart_track, rank
from tablekeep.wicked.views.notes import notes_text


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

    def cells(self) -> tuple[str, ...]:
        return (
            self.name,
            f"{self.role}, {rank(self.hireling, self.tier)}",
            heart_track(self.hearts, self.slashes, self.per_heart),
            "out" if self.down else counted(self.moves_left, "move"),
            "secret" * self.secret,
        )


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

    def standing(self) -> str:
        return f"{sum(not member.down for member in self.members)} of {len(self.members)} standing"

    def summary(self, *, details: bool = False) -> Iterator[Line]:
        yield Line(text=dotted(self.name, self.standing(), "secret" * self.secret), tone="great")
        if details:
            yield field("GM's notes", self.notes)
        rows = aligned([member.cells() for member in self.members])
        for member, row in zip(self.members, rows, strict=True):
            yield under(row, "aside" if member.down else "plain")
            if details and not member.down:
                for label, text in (
                    ("Passive", member.passive),
                    ("Attacks", dotted(*member.offensive)),
                    ("Defends", dotted(*member.defensive)),
                    ("GM's notes", member.notes),
                ):
                    yield field(label, text).replace(tone="aside", depth=2)

    def show(self) -> Iterator[Line]:
        return self.summary(details=True)


class PartyList(Report):
    """The adventuring parties."""

    parties: tuple[PartySheet, ...]
    """Each party."""

    def show(self) -> Iterator[str | Line]:
        if not self.parties:
            yield "No parties yet."
            yield advice("Make one", "wo party new", "wo gen party --save")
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
