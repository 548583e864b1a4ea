"""Wicked Ones on paper: each sheet as it is described, and what the book would be opened for."""

from collections.abc import Iterator

from tablekeep.core.world import World
from tablekeep.views.pages.leaves import Leaf
from tablekeep.views.sheets.parts import Field, Fields, Meter, Pencil, Sheet, SideBySide, Tracks
from tablekeep.views.wording import counted, dotted, listed
from tablekeep.wicked.rules.characters import advances, content, creation, powers
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.characters.rules import ACTION_RULES, XP
from tablekeep.wicked.rules.dungeon import orders
from tablekeep.wicked.rules.dungeon.minions import (
    JOBS,
    MINION_IMPULSES,
    MINION_RULES,
    UPGRADES,
    Minions,
)
from tablekeep.wicked.rules.dungeon.powers import ROOMS, THEMES
from tablekeep.wicked.rules.dungeon.state import DUNGEON, DUNGEON_RULES, Dungeon
from tablekeep.wicked.views.characters.sheet import CharacterSheet, pencilled, sheet
from tablekeep.wicked.views.characters.sheet_rows import sheet_ability
from tablekeep.wicked.views.dungeon.minion_sheets import minion_sheet
from tablekeep.wicked.views.dungeon.sheet import DungeonSheet, dungeon_sheet

_LINE = Pencil(lines=1)
_SPARE_ROOMS = 3


def character_leaf(world: World, character: Character, *, players: bool) -> Leaf:
    shown = sheet(world, character, players)
    spare = Field("New", None, pencil=Pencil(lines=2))
    return Leaf(_with(shown.described([spare]), _experience(world, shown)), character.name)


def blank_calling(packs: World, calling: content.Calling) -> Leaf:
    """A new character of the calling, before any choice is made."""
    world = World(packs)  # in which no room of the campaign's dungeon gives anything
    nobody = creation.build(world, creation.Choices(name=calling.name, calling=calling.id))
    shown = sheet(world, nobody, True).replace(name="", gold=0, player="_" * 24)
    others = (a for a in world[content.ABILITIES] if a.is_for(calling.id) and not a.core)
    offered = (
        Field(row.name, None, pencil=pencilled(row).replace(taken=False))
        for row in (sheet_ability(world, nobody, ability) for ability in others)
    )
    start = Fields(list(_starting_choices(world, nobody)), "To begin")
    described = _with(shown.described(offered), _experience(world, shown), start)
    return Leaf(described, f"a blank {calling.name.lower()}")


def minion_leaf(world: World, pack: Minions, *, players: bool) -> Leaf:
    described = minion_sheet(world, pack, players=players).described()
    rules = world.one(MINION_RULES)
    morale = Tracks([Meter("Morale", pack.morale, rules.max_morale)])
    for_sale = [
        Field(each.name, each.text, pencil=Pencil(boxes=uses or 0, taken=False))
        for each in world[UPGRADES]
        if each.for_sale and each.id not in pack.upgrades
        for uses in [orders.uses_left(pack.replace(used={}), each)]
    ]
    upgrades = Fields(for_sale, f"Upgrades, at {rules.upgrade_price} gold")
    tracks = SideBySide([morale]), SideBySide(list(_minion_actions(world, pack)))
    return Leaf(_with(described, *tracks, upgrades), pack.name)


def blank_minions(packs: World) -> Leaf:
    world = World(packs)
    rules = world.one(MINION_RULES)
    described = minion_leaf(world, Minions(id="", name=""), players=True).sheet
    start = [
        Field("Members", f"from {rules.fewest} to {rules.most}"),
        Field("Dots", _ratings(list(rules.actions))),
        Field("Jobs", ", ".join(job.name for job in world[JOBS])),
        Field("Impulses", ", ".join(impulse.name for impulse in world[MINION_IMPULSES])),
    ]
    *own, upgrades = described.parts
    parts = [*own, Fields(start, "To begin"), upgrades]
    return Leaf(described.replace(subtitle="Minion pack", parts=parts), "blank minions")


def dungeon_leaf(world: World, *, players: bool) -> Leaf:
    shown = dungeon_sheet(world, players=players)
    described = shown.described()
    parts = [*_dungeon_totals(world, shown), *described.parts]
    described = described.replace(subtitle=dotted("Dungeon", shown.theme), parts=parts)
    return Leaf(described, shown.name, map=True)


def blank_dungeon(packs: World) -> Leaf:
    """The rooms that every dungeon has, and lines for those that the players choose."""
    world = World(packs)
    rules, shown = world.one(DUNGEON_RULES), dungeon_sheet(world, players=True)
    first, last = (room.name for room in world.put(DUNGEON, Dungeon()).rooms.values())
    names = [first, *(world[ROOMS][id].name for id in rules.starts_with), last]
    rooms = [Field(name, None, pencil=_LINE) for name in names]
    rooms += [Field(f"Tier {tier}", None, pencil=_LINE) for tier in rules.starting_rooms]
    rooms.append(Field("Later", None, pencil=Pencil(lines=_SPARE_ROOMS)))
    defences = [
        Field(f"{kind.capitalize()}s", None, pencil=Pencil(lines=2))
        for kind in rules.starting_defences
    ]
    themes = [
        Field(theme.name, f"{theme.feature}. {theme.text}", pencil=Pencil(taken=False))
        for theme in world[THEMES]
    ]
    parts = [
        *_dungeon_totals(world, shown),
        Fields(themes, "Theme"),
        Fields(rooms, "Rooms"),
        Fields(defences, "Defences"),
    ]
    described = shown.described().replace(title="", subtitle="Dungeon", parts=parts)
    return Leaf(described, "a blank dungeon", map=True)


def _with(described: Sheet, *more: Fields | SideBySide) -> Sheet:
    return described.replace(parts=[*described.parts, *more])


def _experience(world: World, shown: CharacterSheet) -> Fields:
    asked = () if "wicked_xp" in shown.lacks else world.one(XP).questions
    return Fields([Field("", "\n".join(asked))], "A wicked XP for each yes")


def _starting_choices(world: World, nobody: Character) -> Iterator[Field]:
    calling = world[content.CALLINGS][nobody.calling]
    yield Field("Dots", _ratings(advances.starting_dots(world, calling.id)))
    yield Field("Own actions", _ratings(advances.starting_dots(world, calling.id, own=True)))
    if choices := advances.open_abilities(world, nobody):
        yield Field("Choose", counted(choices, "ability", "abilities"))
    yield Field("Gold", f"{nobody.gold}, or a valuable item" * bool(nobody.gold))
    paths = content.paths_of(world, *powers.open_schools(world, nobody))
    yield Field("Magic path", ", ".join(path.name for path in paths))
    for key, kind in creation.open_natures(world, calling).items():
        yield Field(key.capitalize(), ", ".join(entry.name for entry in world[kind]))


def _ratings(dots: list[int]) -> str:
    return listed(list(map(str, dots))) if dots else ""


def _minion_actions(world: World, pack: Minions) -> Iterator[Tracks]:
    most = max([world.one(ACTION_RULES).max_dots, *pack.actions.values()])
    for attribute in world[content.ATTRIBUTES]:
        actions = (a for a in content.actions_of(world, None) if a.attribute == attribute.id)
        meters = [Meter(action.name, pack.actions.get(action.id, 0), most) for action in actions]
        yield Tracks(meters, attribute.name)


def _dungeon_totals(world: World, shown: DungeonSheet) -> list[SideBySide | Fields]:
    tier = Meter("Tier", shown.tier, world.one(DUNGEON_RULES).top_tier)
    hoard = Pencil(lines=1, items=[f"{shown.hoard} gold"] * bool(shown.hoard))
    return [SideBySide([Tracks([tier])]), Fields([Field("Hoard", None, pencil=hoard)])]
