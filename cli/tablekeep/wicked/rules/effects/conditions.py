"""What effects can ask about the campaign: whom they act on, what is so, and how many."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias, cast

from tablekeep.core.effects.amounts import Test, as_tuple
from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.spans import Span
from tablekeep.wicked.rules.characters import tracks
from tablekeep.wicked.rules.characters.character import Character, active_characters, heart_cap
from tablekeep.wicked.rules.clocks import CLOCKS
from tablekeep.wicked.rules.cycle.factions import FACTIONS, Faction
from tablekeep.wicked.rules.cycle.state import CYCLE, Phase
from tablekeep.wicked.rules.dungeon.invasion.state import under_way
from tablekeep.wicked.rules.dungeon.minions import (
    MINION_RULES,
    MINIONS,
    Minions,
    active_packs,
    master_of,
)
from tablekeep.wicked.rules.dungeon.parties import PARTIES, Member, Party, standing
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.effects.cast import as_foe, takes_part
from tablekeep.wicked.rules.effects.language import WICKED
from tablekeep.wicked.rules.effects.roll_terms import WickedCue

During: TypeAlias = Literal["raid", "invasion", "scene", "session", Phase]

_ENEMIES = "adventurer faction"
_DEFENDERS = "character minions dungeon"


@WICKED.target("{trigger: critical, to: all, stress: -1}", finds="character")
def target_all(cue: WickedCue, who: Bearer) -> Iterable[Character]:
    """Every character in play."""
    return active_characters(cue.at.world)


@WICKED.target("{trigger: death, to: allies, dark_hearts: +1}", finds="character")
def allies(cue: WickedCue, who: Bearer) -> Iterable[Character]:
    """Every other character."""
    return [each for each in target_all(cue, who) if each is not who]


@WICKED.target("{cost: 1, to: ally, stress: -2}", finds="character", one=True)
def ally(cue: WickedCue, who: Bearer) -> Iterable[Character]:
    """One other character, whom you pick."""
    return allies(cue, who)


@WICKED.target("{uses: 1, to: anyone, mend: shock}", finds="character", one=True)
def anyone(cue: WickedCue, who: Bearer) -> Iterable[Character]:
    """One character, whom you pick. It may be you."""
    return target_all(cue, who)


@WICKED.target("{trigger: critical, to: minions, morale: +1}", finds="minions")
def minions(cue: WickedCue, who: Bearer) -> Iterable[Minions]:
    """A character's own minion packs. For anything else, every pack."""
    packs = active_packs(cue.at.world)
    return (
        [pack for pack in packs if pack.master == who.id] if isinstance(who, Character) else packs
    )


@WICKED.target("{uses: 1, to: fallen, mend: death}", finds="minions", one=True)
def fallen(cue: WickedCue, who: Bearer) -> Iterable[Minions]:
    """One minion pack that has been wiped out, which you pick."""
    return [pack for pack in cue.at.world[MINIONS] if pack.destroyed and not pack.secret]


@WICKED.target("{cost: 1, to: pack, morale: +1}", finds="minions", one=True)
def target_pack(cue: WickedCue, who: Bearer) -> Iterable[Minions]:
    """One minion pack, anyone's, which you pick."""
    return active_packs(cue.at.world)


@WICKED.target(
    "{trigger: death, whose: minions, to: them, then: [{to: master, stress: +1}]}",
    finds="character",
)
def master(cue: WickedCue, who: Minions) -> Iterable[Character]:
    """The character whom a minion pack serves."""
    return filter(None, [master_of(cue.at.world, who)])


@WICKED.target("{trigger: failure, to: dungeon, counter: {fury: +1}}", finds="dungeon")
def dungeon(cue: WickedCue, who: Bearer) -> Iterable[Bearer]:
    """The dungeon, whose counters and states are everyone's."""
    return [cue.at.world.one(DUNGEON)]


@WICKED.target(
    "{to: foe, dice: -1}",
    finds=dict.fromkeys(_DEFENDERS.split(), _ENEMIES)
    | dict.fromkeys([*_ENEMIES.split(), "party"], _DEFENDERS),
)
def foe(cue: WickedCue, who: Bearer) -> Iterable[Bearer]:
    """The other side: whom `--against` names, or else the raid's faction. For those, the roller."""
    at = cue.at
    one, other = (at.find(str(cue.facts.get(fact, ""))) for fact in ("them", "foe"))
    if who.sort in _DEFENDERS.split():
        enemies = [each for each in (one, other) if each and each.sort in _ENEMIES.split()]
        return enemies or faction(cue, who)
    sides = [other or next(iter(faction(cue, who)), None), one]
    for own, opposite in (sides, sides[::-1]):
        if own is who or (isinstance(who, Party) and own in who.members.values()):
            return filter(None, [opposite])
    return ()


@WICKED.target("{trigger: success, to: party, state: bleeding, lasts: invasion}", finds="party")
def party(cue: WickedCue, who: Bearer) -> Iterable[Party]:
    """An adventurer's own party, or that of the foe, or else the invaders."""
    world = cue.at.world
    for each in (who, *foe(cue, who)):
        if isinstance(each, Member | Party):
            return [each if isinstance(each, Party) else as_foe(world, each).party]
    invasion = under_way(world)
    return [each for each in world[PARTIES] if invasion and each.id == invasion.party]


@WICKED.target("{trigger: invasion-start, to: adventurers, slash: 1}", finds="adventurer")
def adventurers(cue: WickedCue, who: Bearer) -> Iterable[Member]:
    """Everyone who still stands in that party."""
    return [foe.member for each in party(cue, who) for foe in standing(cue.at.world, each)]


@WICKED.target("{uses: 1, per: invasion, to: adventurer, moves: -1}", finds="adventurer", one=True)
def adventurer(cue: WickedCue, who: Bearer) -> Iterable[Member]:
    """One of them, whom you pick."""
    return adventurers(cue, who)


@WICKED.target("{trigger: raid-end, if: {won: true}, to: faction, tier: -1}", finds="faction")
def faction(cue: WickedCue, who: Bearer) -> Iterable[Faction]:
    """The faction that is being raided."""
    cycle, shelf = cue.at.world.one(CYCLE), cue.at.world[FACTIONS]
    raid = cycle.raid_at_hand
    return [shelf[raid.faction]] if raid and raid.faction and raid.faction in shelf else []


@WICKED.target("{trigger: tier, to: factions, tick: {by: 1}}", finds="faction")
def factions(cue: WickedCue, who: Bearer) -> Iterable[Faction]:
    """Every faction."""
    return list(cue.at.world[FACTIONS])


@WICKED.condition("{if: {in: raid}, dice: +1}")
def in_(cue: WickedCue, who: Bearer, times: During | tuple[During, ...]) -> bool:
    """A raid, an invasion, a scene or a session is under way, or play is in this phase."""
    cycle, moment = cue.at.world.one(CYCLE), cue.facts.get("moment")
    now = {
        "raid": cycle.raiding or moment == "raid-end",
        "invasion": under_way(cue.at.world) or moment == "invasion-end",
        "scene": cycle.scene,
        "session": cycle.in_session,
        cycle.phase: True,
    }
    return any(map(now.get, as_tuple(times)))


@WICKED.condition("{trigger: raid-end, if: {present: true}, loot: +1}")
def present(cue: WickedCue, who: Bearer, wanted: bool) -> bool:
    """Whether they take part: a pack on the raid or at home in an invasion, the raided faction,
    and adventurers who invade or are being fought."""
    return takes_part(cue.at.world, who, cue.facts) == wanted


@WICKED.condition("{trigger: dice, if: {shows: 1}, uses: 1, roll_again: 1}", needs="faces")
def shows(cue: WickedCue, who: Bearer, span: Span) -> bool:
    """A die of the roll shows one of these faces, such as `1` or `5-6`."""
    faces = cast(Iterable[int], cue.facts.get("faces", ()))
    return any(face in span for face in faces)


@WICKED.condition("{if: {bloodied: true}, effect: +1}")
def bloodied(cue: WickedCue, who: Character | Minions, wanted: bool) -> bool:
    """Whether they are bloodied."""
    return who.bloodied == wanted


@WICKED.condition("{if: {feral: true}, dice: +2}")
def feral(cue: WickedCue, who: Character, wanted: bool) -> bool:
    """Whether their stress track is full."""
    return tracks.stressed_out(cue.at.world, who) == wanted


@WICKED.condition("{trigger: raid-end, if: {won: true}, gold: +1}", needs="won")
def won(cue: WickedCue, who: Bearer, wanted: bool) -> bool:
    """Whether the raid met its goal, or the invaders all fell."""
    return bool(cue.facts.get("won")) == wanted


@WICKED.condition("{uses: 1, if: {volatile: true}, shock: guts}")
def volatile(cue: WickedCue, who: Bearer, wanted: bool) -> bool:
    """On a consumable, whether the dose is volatile."""
    return bool(cue.facts.get("volatile")) == wanted


@WICKED.condition("{if: {clock: {alarm: {at_least: 2}}}, dice: -1}")
def clock(cue: WickedCue, who: Bearer, tests: Mapping[str, Test]) -> bool:
    """The filled segments of these clocks pass these tests. A clock that is not there has none."""
    clocks = cue.at.world[CLOCKS]
    found = {name: clocks.get(clocks.match(name) or "") for name in tests}
    filled = {name: clock.filled if clock else 0 for name, clock in found.items()}
    return all(cue.passes(filled[name], test, who) for name, test in tests.items())


@WICKED.count("{dice: {each: stress, every: 3}}")
def stress(cue: WickedCue, who: Character) -> int:
    """Stress that is marked."""
    return who.stress


@WICKED.count("{if: {dark_hearts: 0}, dice: +1}")
def dark_hearts(cue: WickedCue, who: Character) -> int:
    """Dark hearts held."""
    return who.dark_hearts


@WICKED.count("{trigger: kill, dark_hearts: {each: empty_hearts}}")
def empty_hearts(cue: WickedCue, who: Character) -> int:
    """How many more dark hearts they could hold."""
    return max(0, heart_cap(cue.at.world, who) - who.dark_hearts)


@WICKED.count("{if: {gold: {at_least: 3}}, effect: +1}")
def gold(cue: WickedCue, who: Character) -> int:
    """Gold held."""
    return who.gold


@WICKED.count("{if: {shocks: {at_least: 2}}, dice: +1}")
def shocks(cue: WickedCue, who: Character) -> int:
    """Attributes that are shocked."""
    return len(who.shock)


@WICKED.count("{if: {minions: {morale: {at_least: 1}}}, dice: +1}")
def morale(cue: WickedCue, who: Minions) -> int:
    """A minion pack's morale."""
    return who.morale


@WICKED.count("{when: they act for you, rating: {each: minion_dice}}", needs="rolls")
def minion_dice(cue: WickedCue, who: Character) -> int:
    """The dice that the best of their minion packs has for the action that is rolled."""
    hurt, action = cue.at.world.one(MINION_RULES).bloodied_dice, str(cue.facts.get("action"))
    return max((p.actions.get(action, 0) + hurt * p.bloodied for p in minions(cue, who)), default=0)


@WICKED.count("{if: {foe: {hearts: 1}}, effect: +1}")
def hearts(cue: WickedCue, who: Member) -> int:
    """An adventurer's hearts that are not wholly slashed."""
    found = as_foe(cue.at.world, who)
    return -(-found.slashes_left // found.rules.slashes)


@WICKED.count("{if: {foe: {slashes: 0}}, dice: +1}")
def slashes(cue: WickedCue, who: Member) -> int:
    """The slashes on an adventurer."""
    return who.slashes


@WICKED.count("{if: {foe: {moves: 0}}, position: +1}")
def moves(cue: WickedCue, who: Member) -> int:
    """The moves that an adventurer has left."""
    return as_foe(cue.at.world, who).moves_left


@WICKED.count("{if: {foe: {tier: {above: {each: tier, of: dungeon}}}}, dice: +1}")
def tier(cue: WickedCue, who: Bearer) -> int:
    """The tier of an adventurer or a faction. For anyone else, the dungeon's."""
    return (who if isinstance(who, Member | Faction) else cue.at.world.one(DUNGEON)).tier


@WICKED.count("{if: {hoard: {below: 3}}, dice: +1}")
def hoard(cue: WickedCue, who: Bearer) -> int:
    """The gold in the hoard."""
    return cue.at.world.one(DUNGEON).hoard


@WICKED.count("{trigger: recovery, hoard: {each: rooms, every: 4}}")
def rooms(cue: WickedCue, who: Bearer) -> int:
    """The dungeon's rooms that the players know of."""
    return sum(not room.secret for room in cue.at.world.one(DUNGEON).rooms.values())


@WICKED.count("{trigger: recovery, dark_hearts: {each: prisoners, most: 1}}")
def prisoners(cue: WickedCue, who: Bearer) -> int:
    """The prisoners that the players know of."""
    places = cue.at.world.one(DUNGEON).rooms.values()
    return sum(not held.secret for room in places for held in room.held.values())
