"""Adventuring parties as their files hold them, and who is in them (W32, W33)."""

from collections.abc import Iterator, Mapping
from typing import Annotated, TypedDict

from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.effects.situation import CardInForce
from tablekeep.core.errors import AlreadyExists, Ambiguous, Candidate, Flaw, NotFound
from tablekeep.core.events import Event, Subject
from tablekeep.core.names import fold, fresh_id, suggestion
from tablekeep.core.record import SPARSE, Between, Count, Record, Ref, fresh
from tablekeep.core.world import Kind, Merging, Thing, World
from tablekeep.wicked.rules.effects.language import ON_TRAIT, TRAITS, Power, TraitId, check_bearer
from tablekeep.wicked.rules.effects.situation import WickedSituation
from tablekeep.wicked.rules.labels import Why


class PartyMakeup(Record):
    """The make-up of an invading party."""

    adventurers: tuple[Count, ...]
    """The tier of each adventurer."""
    hirelings: Count
    """How many hirelings they bring."""


class AdventurerRules(Record):
    """Adventurers' hearts and moves, and the parties that invade (W32, W33)."""

    hearts: Annotated[int, Between(1)]
    """An adventurer's hearts at tier 0."""
    hearts_per_tier: Count
    """The hearts that each tier adds."""
    slashes: Annotated[int, Between(1)]
    """The slashes that take out one heart."""
    moves: Count
    """How many moves an adventurer can make."""
    hireling_hearts: Annotated[int, Between(1)]
    """A hireling's hearts."""
    hireling_moves: Count
    """How many moves a hireling with no passive can make."""
    partial: Count
    """The slashes that a partial defence takes off a blow."""
    hireling_loot: Count
    """The loot dice for each hireling who is taken out."""
    invasions: Annotated[tuple[PartyMakeup, ...], Between(1)]
    """The usual invading party for each dungeon tier, from 0."""
    strengths: Mapping[str, int]
    """How many rows of that table each strength of invasion moves by."""


class AdventurerClass(Power):
    """A kind of adventurer."""

    placement = ON_TRAIT._replace(noun="a class", sorts=frozenset({"adventurer"}))

    passive: str
    """What is always true of them."""
    offensive: tuple[str, ...] = ()
    """Ideas for moves that inflict a consequence."""
    defensive: tuple[str, ...] = ()
    """Ideas for moves that resist an action."""


class Member(Bearer):
    """An adventurer or a hireling."""

    sort = "adventurer"

    name: str
    """The name that players see."""
    role: Annotated[str, Ref("classes")] | None = None
    """An adventurer's class."""
    hireling: str | None = None
    """A hireling's trade. An adventurer has none."""
    tier: Count = 0
    """The dice of their defensive moves; it also gives an adventurer hearts."""
    hearts: Annotated[int, Between(1, 100)] | None = None
    """Their hearts, if not as many as the rules give."""
    slashes: Count = 0
    """The slashes on their hearts."""
    moves_made: Count = 0
    """How many moves they have made."""
    free_moves: Count = 0
    """Offensive moves that a critical defence has earned."""
    passive: str | None = None
    """What is always true of them, in place of their class's passive or a hireling's move."""
    traits: Annotated[list[TraitId], SPARSE] = fresh(list)
    """Their traits that have effects."""
    notes: object = None
    """Your own notes: traits, a motive, a hireling's move. Never shown to players."""
    looted: bool = False
    """Whether taking them out has already added to the loot."""
    secret: bool = False
    """Whether they are hidden from the players."""


class Party(Thing, Bearer):
    """Adventurers and their hirelings."""

    sort = "party"

    members: dict[str, Member] = fresh(dict)
    """Who is in it, by id."""
    traits: Annotated[list[TraitId], SPARSE] = fresh(list)
    """Traits that they all have."""
    scene: str | None = None
    """The title of the scene that brought it. It is off the GM's screen in any other."""
    loot_apart: bool = False
    """Whether calamity brought it, so that its loot is rolled apart from the raid's."""
    secret: bool = False
    """Whether it is hidden from the players."""


def _check(party: Party, world: World) -> Iterator[Flaw]:
    yield from check_bearer(party, world)
    yield from check_members(party.members, world, "members")


def check_members(members: Mapping[str, Member], world: World, key: str) -> Iterator[Flaw]:
    for id, member in members.items():
        yield from check_bearer(member, world, key, id)
        if member.role and member.hireling:
            yield Flaw((key, id, "role"), "a hireling has no class; remove role or hireling")


ADVENTURER_RULES = Kind("rules", "adventurers", AdventurerRules)
CLASSES = Kind("pack", "classes", AdventurerClass, "adventurer class")
PARTIES = Kind(
    "folder",
    "parties",
    Party,
    "party",
    _check,
    merging=Merging(levels=("tier", "hearts", "states"), sets=("traits",)),
)


class AboutFoe(TypedDict):
    party: str
    member: str
    name: str
    subjects: tuple[Subject, ...]


class OfFoe(Record):
    """What every event about an adventurer or a hireling says. `**foe.about` fills it in."""

    party: str
    """The party's id."""
    member: str
    """The member's id in the party."""
    name: str
    """The member's name."""


class Foe(Record):
    """A member of a party, with the numbers that the rules give them."""

    party: Party
    id: str
    rules: AdventurerRules

    @property
    def member(self) -> Member:
        return self.party.members[self.id]

    @property
    def about(self) -> AboutFoe:
        name = self.member.name
        subject = self.party.subject.part(f"members/{self.id}", name, self.member.secret)
        return {"party": self.party.id, "member": self.id, "name": name, "subjects": (subject,)}

    @property
    def hearts(self) -> int:
        member, rules = self.member, self.rules
        usual = rules.hearts + rules.hearts_per_tier * member.tier
        return member.hearts or (rules.hireling_hearts if member.hireling else usual)

    @property
    def slashes_left(self) -> int:
        return max(0, self.hearts * self.rules.slashes - self.member.slashes)

    @property
    def moves_left(self) -> int:
        member, rules = self.member, self.rules
        hired = 0 if member.passive else rules.hireling_moves
        return max(0, (hired if member.hireling else rules.moves) - member.moves_made)


class OfParty(Record):
    """What every event about a whole party says."""

    party: str
    """The party's id."""
    name: str
    """The party's name."""


class PartyFormed(OfParty, Event, tag="party_new", public=True):
    """A party was made."""


class Disbanded(OfParty, Event, tag="party_remove", public=True):
    """A party left the campaign."""


class MemberLeft(OfFoe, Event, tag="party_left", public=True):
    """Someone left a party."""


class MemberJoined(OfFoe, Event, tag="party_joined", public=True):
    """Someone joined a party."""

    party_name: str
    """The party's name."""
    role: str
    """The name of their class or trade."""
    hireling: bool
    """Whether they are a hireling."""
    tier: int
    """The member's tier."""
    hearts: int
    """The member's hearts."""


def foes(world: World, party: Party) -> list[Foe]:
    rules = world.one(ADVENTURER_RULES)
    return [Foe(party=party, id=id, rules=rules) for id in party.members]


def traits_of(world: World, who: Bearer) -> list[CardInForce]:
    """The cards of an adventurer, a party or a faction."""
    held: list[tuple[str, Power]] = [
        (TRAITS.name, world[TRAITS][id]) for id in getattr(who, "traits", ())
    ]
    if isinstance(who, Member) and who.role:
        held.append((CLASSES.name, world[CLASSES][who.role]))
    subjects = WickedSituation(world).subjects(who) if any(e.effects for _, e in held) else ()
    return [CardInForce(f"{kind}/{e.id}", e, e.effects, who, subjects) for kind, e in held]


def standing(world: World, party: Party) -> list[Foe]:
    return [foe for foe in foes(world, party) if foe.slashes_left]


def find_foe(world: World, name: str, party: Party | None = None) -> Foe:
    """Whom a person means by a name, a word of it or a class, in `party` or in any."""
    everyone = [foe for each in ([party] if party else world[PARTIES]) for foe in foes(world, each)]
    wanted = fold(name)
    found = [foe for foe in everyone if wanted in (fold(foe.id), fold(f"{foe.party.id}/{foe.id}"))]
    found = found or [foe for foe in everyone if wanted in map(fold, _names(world, foe.member))]
    # The knight who fell in an old invasion should not make today's knight ambiguous.
    found = [foe for foe in found if foe.slashes_left] or found
    if not found:
        hint = suggestion(name, [foe.id for foe in everyone])
        known = [
            Candidate(f"{foe.party.id}/{foe.id}", (*_names(world, foe.member), foe.id))
            for foe in [foe for foe in everyone if foe.slashes_left] or everyone
        ]
        missing = NotFound(f"There is no adventurer or hireling called {name}.", hint)
        raise missing.among(name, known)
    if len(found) > 1:
        ids = ", ".join(f"{foe.party.id}/{foe.id}" for foe in found)
        raise Ambiguous(f"More than one of them is called {name}.", f"Use an id: {ids}.")
    return found[0]


def role_name(world: World, member: Member) -> str:
    if member.role:
        return world[CLASSES][member.role].name
    return member.hireling or str(Why("adventurer"))


def form(world: World, party: Party) -> list[Event]:
    world[PARTIES].add(party)
    formed = PartyFormed.copied_from(party, party=party.id)
    return [formed, *(_joined(world, foe) for foe in foes(world, party))]


def enlist(party: Party, member: Member) -> str:
    id = fresh_id(member.name, "member", party.members)
    party.members[id] = member
    return id


def join(world: World, party: Party, member: Member) -> MemberJoined:
    if any(fold(other.name) == fold(member.name) for other in party.members.values()):
        raise AlreadyExists(
            f"{member.name} is already in {party.name}.",
            "Choose another name, or add --if-missing to keep the one who is there.",
        )
    id = enlist(party, member)
    return _joined(world, Foe(party=party, id=id, rules=world.one(ADVENTURER_RULES)))


def disband(world: World, party: Party) -> Disbanded:
    world[PARTIES].remove(party.id)
    return Disbanded.copied_from(party, party=party.id)


def leave(foe: Foe) -> MemberLeft:
    left = MemberLeft(**foe.about)
    del foe.party.members[foe.id]
    return left


def _joined(world: World, foe: Foe) -> MemberJoined:
    return MemberJoined(
        **foe.about,
        party_name=foe.party.name,
        role=role_name(world, foe.member),
        hireling=bool(foe.member.hireling),
        tier=foe.member.tier,
        hearts=foe.hearts,
    )


def _names(world: World, member: Member) -> list[str]:
    return [member.name, *member.name.split(), role_name(world, member)]
