"""The sheets and the list of adventuring parties."""

from collections.abc import Iterator
from typing import Annotated

from tablekeep.core.record import SPARSE, Record
from tablekeep.core.world import World
from tablekeep.views.report import Named, Report
from tablekeep.views.sheets.lines import as_lines
from tablekeep.views.sheets.parts import (
    Field,
    Fields,
    ListedRow,
    Listing,
    Sheet,
)
from tablekeep.views.wording import (
    Line,
    advice,
    counted,
    dotted,
)
from tablekeep.wicked.rules.dungeon.parties import CLASSES, PARTIES, Foe, Party, foes, role_name
from tablekeep.wicked.views.dungeon.forces import heart_track, rank
from tablekeep.wicked.views.effects.carried import effects_on
from tablekeep.wicked.views.notes import notes_text


class MemberRow(Record):
    """An adventurer or a hireling."""

    id: str
    """Their id in the party."""
    name: str
    """The member's name."""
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
    effects: Annotated[tuple[str, ...], SPARSE] = ()
    """Their traits, states and counters, in words."""

    def described(self, *, briefly: bool) -> ListedRow:
        cells = (
            self.name,
            f"{self.role}, {rank(self.hireling, self.tier)}",
            heart_track(self.hearts, self.slashes, self.per_heart),
            "out" if self.down else counted(self.moves_left, "move"),
            "secret" * self.secret,
        )
        details = [
            Field("Effects", dotted(*self.effects)),
            Field("Passive", self.passive),
            Field("Attacks", dotted(*self.offensive)),
            Field("Defends", dotted(*self.defensive)),
            Field("GM's notes", self.notes),
        ]
        return ListedRow(cells, Fields([] if briefly or self.down else details), faint=self.down)


class PartySheet(Named, Report):
    """An adventuring party."""

    members: tuple[MemberRow, ...]
    """Who is in it."""
    secret: bool
    """Whether it is hidden from the players."""
    notes: str | None
    """The GM's notes. Left out for players."""
    effects: Annotated[tuple[str, ...], SPARSE] = ()
    """The traits, states and counters of them all, in words."""

    def described(self, *, briefly: bool = False) -> Sheet:
        standing = f"{sum(not each.down for each in self.members)} of {len(self.members)} standing"
        notes = Fields(
            [
                Field("Effects", dotted(*self.effects)),
                Field("GM's notes", None if briefly else self.notes),
            ]
        )
        members = Listing([member.described(briefly=briefly) for member in self.members])
        return Sheet(self.name, standing, [notes, members], "lines", ["secret"] * self.secret)

    def show(self) -> Iterator[Line]:
        return as_lines(self.described())


class PartyList(Report):
    """The adventuring parties."""

    parties: tuple[PartySheet, ...]
    """Each party."""

    def show(self) -> Iterator[str | Line]:
        if not self.parties:
            yield "No parties yet."
            yield advice("Make one", "wo party new", "wo gen party --save")
        for party in self.parties:
            yield from as_lines(party.described(briefly=True))


def party_sheet(world: World, party: Party, *, players: bool) -> PartySheet:
    shown = [foe for foe in foes(world, party) if not (players and foe.member.secret)]
    members = tuple(_member_row(world, foe, players=players) for foe in shown)
    return PartySheet.copied_from(
        party,
        effects=effects_on(world, party, players=players),
        members=members,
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
        effects=effects_on(world, member, players=players),
    )
    if players:
        return row
    if member.role:
        role = world[CLASSES][member.role]
        row = row.replace(passive=role.passive, offensive=role.offensive, defensive=role.defensive)
    return row.replace(passive=member.passive or row.passive, notes=notes_text(member.notes))
