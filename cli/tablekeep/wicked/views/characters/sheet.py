"""A character sheet as data, with every name spelled out, for a terminal or a page to draw."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from tablekeep.core.record import Record
from tablekeep.core.world import Entry, World
from tablekeep.views.report import Report
from tablekeep.views.wording import Words, advice
from tablekeep.wicked.rules.characters import content, powers, tracks
from tablekeep.wicked.rules.characters.advances import still_open
from tablekeep.wicked.rules.characters.belongings import all_items, known_items
from tablekeep.wicked.rules.characters.character import Character, abilities_of, gold_cap
from tablekeep.wicked.rules.characters.harm import SEVERITY, Severity
from tablekeep.wicked.rules.characters.rules import ACTION_RULES, HEARTS, STRESS, XP
from tablekeep.wicked.rules.effects import ActivePower
from tablekeep.wicked.views.notes import notes_text

if TYPE_CHECKING:
    from rich.console import ConsoleRenderable


class Named(Record):
    """A pack entry on a sheet."""

    id: str
    """Its id."""
    name: str
    """Its name."""
    text: str
    """What it is or does."""


class SheetAbility(Named):
    """An ability on a sheet."""

    core: bool
    """Whether it is a calling's core ability."""
    on_roll: bool
    """Whether it changes a roll when named with `--use`."""
    on_demand: bool
    """Whether `wo use` does something with it apart from any roll."""
    uses_left: int | None = None
    """The uses left this cycle, if they are limited."""


class SheetAction(Record):
    """An action on a sheet."""

    id: str
    """Its id."""
    name: str
    """Its name."""
    dots: int
    """Its rating."""
    practice_xp: int
    """The XP towards its first dot."""


class SheetAttribute(Record):
    """An attribute on a sheet."""

    name: str
    """Its name."""
    shocked: bool
    """Whether it is shocked."""
    actions: tuple[SheetAction, ...]
    """The actions under it."""


class SheetDefence(Record):
    """A defence on a sheet."""

    id: str
    """What `wo resist --defence` calls it."""
    against: str
    """What it is good against."""
    used: bool
    """Whether it is spent this cycle."""


class Limits(Record):
    """The length of each track, with the character's abilities and the house rules applied."""

    dots: int
    """An action's dots."""
    stress: int
    """Stress."""
    dark_hearts: int
    """Dark hearts."""
    gold: int
    """Gold."""
    gear: int
    """Items of gear."""
    supply_slots: int
    """Supply slots."""
    wicked_xp: int
    """The wicked XP for an ability."""
    reckless_xp: int
    """The reckless XP for an action dot."""
    practice_xp: int
    """The practice XP for a first dot."""


class CharacterSheet(Report):
    """A character sheet."""

    id: str
    """The character's id."""
    name: str
    """Their name."""
    player: str | None
    """Who plays them."""
    calling: str
    """The id of their calling."""
    title: str
    """Their race and calling, in words."""
    flashbacks: str
    """What their flashbacks can be about."""
    race: Named | None
    """Their race."""
    impulse: Named | None
    """Their dark impulse."""
    revelry: Named | None
    """Their revelry."""
    vile_friend: str | None
    """Their vile friend."""
    actions: Mapping[str, int]
    """The dots in each action, by id."""
    attributes: tuple[SheetAttribute, ...]
    """The actions again, by attribute."""
    stress: int
    """The stress that is marked."""
    dark_hearts: int
    """The dark hearts that they hold."""
    gold: int
    """The gold that they hold."""
    wicked_xp: int
    """XP towards an ability."""
    reckless_xp: int
    """XP towards an action dot."""
    supply_used: int
    """The supply slots that are marked."""
    limits: Limits
    """The length of each track."""
    conditions: tuple[str, ...]
    """Any of `dead`, `bloodied`, `shocked`, `feral` and `secret`."""
    consequence: Severity | None
    """How bad their open consequence is."""
    abilities: tuple[SheetAbility, ...]
    """Their abilities."""
    readied: tuple[str, ...]
    """The ids of the powers that wait for their next roll."""
    paths: tuple[Named, ...]
    """The magic paths that they have mastered."""
    gear: tuple[str, ...]
    """What they always carry."""
    supply: tuple[str, ...]
    """What they can produce from supply."""
    valuables: tuple[str, ...]
    """Their valuable and powerful items."""
    defences: tuple[SheetDefence, ...]
    """Their defences."""
    open: tuple[str, ...]
    """The keys of the sheet that are still to be chosen."""
    notes: str | None
    """The GM's notes. Never shown to players."""

    def show(self) -> "ConsoleRenderable":
        from tablekeep.wicked.views.characters.drawing import draw_sheet

        return draw_sheet(self)


class Roster(Report):
    """The characters of a campaign."""

    characters: tuple[CharacterSheet, ...]
    """Each one's sheet."""

    def show(self) -> "Words | ConsoleRenderable":
        if not self.characters:
            return [
                "No characters yet.",
                advice("Make one", "wo character new NAME --calling brute"),
            ]
        from tablekeep.wicked.views.characters.drawing import draw_roster

        return draw_roster(self.characters)


def roster(world: World, characters: Iterable[Character], players: bool = False) -> Roster:
    shown = [character for character in characters if not (players and character.secret)]
    return Roster(characters=tuple(sheet(world, character, players) for character in shown))


def sheet(world: World, character: Character, players: bool = False) -> CharacterSheet:
    calling = world[content.CALLINGS][character.calling]
    race = _named(world[content.RACES][character.race]) if character.race else None
    items = known_items(character) if players else all_items(character)
    return CharacterSheet(
        id=character.id,
        name=character.name,
        player=character.player,
        calling=calling.id,
        title=f"{race.name} {calling.name.lower()}" if race else calling.name,
        flashbacks=calling.flashbacks,
        race=race,
        impulse=_named(world[content.IMPULSES][character.impulse]) if character.impulse else None,
        revelry=_named(world[content.REVELRIES][character.revelry]) if character.revelry else None,
        vile_friend=character.vile_friend,
        actions={id: character.dots(id) for id in world[content.ACTIONS].ids()},
        attributes=tuple(_attribute(world, character, a) for a in world[content.ATTRIBUTES]),
        stress=character.stress,
        dark_hearts=character.dark_hearts,
        gold=character.gold,
        wicked_xp=character.wicked_xp,
        reckless_xp=character.reckless_xp,
        supply_used=character.supply_used,
        limits=_limits(world, character),
        conditions=_conditions(world, character),
        consequence=SEVERITY[character.consequence.position] if character.consequence else None,
        abilities=tuple(sheet_ability(a, character.used) for a in abilities_of(world, character)),
        readied=tuple(character.readied),
        paths=tuple(_named(world[content.PATHS][id]) for id in character.paths),
        gear=tuple(items["gear"]),
        supply=tuple(items["supply"]),
        valuables=tuple(items["valuables"]),
        defences=tuple(
            SheetDefence(id=id, against=str(against), used=id in character.defences_used)
            for id, against in powers.defences(world, character).items()
        ),
        open=still_open(world, character),
        notes=notes_text(character.notes, players=players),
    )


def _named(entry: Entry) -> Named:
    return Named(id=entry.id, name=entry.name, text=entry.text)


def sheet_ability(ability: content.Ability, used: dict[str, int]) -> SheetAbility:
    limits = map(ActivePower(power=ability, used=used).uses_left, ability.effects)
    invoked = [effect for effect in ability.effects if effect.invoked]
    return SheetAbility(
        id=ability.id,
        name=ability.name,
        text=ability.text,
        core=ability.core,
        on_roll=any(effect.changes_a_roll for effect in invoked),
        on_demand=any(not effect.changes_a_roll for effect in invoked),
        uses_left=max((left for left in limits if left is not None), default=None),
    )


def _attribute(world: World, character: Character, attribute: Entry) -> SheetAttribute:
    actions = tuple(
        SheetAction(
            id=action.id,
            name=action.name,
            dots=character.dots(action.id),
            practice_xp=character.practice_xp.get(action.id, 0),
        )
        for action in world[content.ACTIONS]
        if action.attribute == attribute.id
    )
    return SheetAttribute(
        name=attribute.name, shocked=attribute.id in character.shock, actions=actions
    )


def _limits(world: World, character: Character) -> Limits:
    xp = world.one(XP)
    return Limits(
        dots=world.one(ACTION_RULES).max_dots,
        stress=world.one(STRESS).max,
        dark_hearts=world.one(HEARTS).max,
        gold=gold_cap(world, character),
        gear=powers.gear_slots(world, character),
        supply_slots=powers.supply_slots(world, character),
        wicked_xp=xp.wicked,
        reckless_xp=xp.reckless,
        practice_xp=xp.practice,
    )


def _conditions(world: World, character: Character) -> tuple[str, ...]:
    alive = not character.dead
    conditions = {
        "dead": character.dead,
        "bloodied": alive and character.bloodied,
        "shocked": alive and character.shock and not character.bloodied,
        "feral": alive and tracks.is_feral(world, character),
        "secret": character.secret,
    }
    return tuple(name for name, holds in conditions.items() if holds)
