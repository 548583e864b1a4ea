"""A character's sheet: its data, with every name spelled out, and its one description."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated

from tablekeep.core.record import SPARSE
from tablekeep.core.world import World
from tablekeep.views.core.effects.carried import Marker, marker_fields
from tablekeep.views.report import DrawnReport, Named
from tablekeep.views.sheets.parts import (
    Field,
    Fields,
    Grid,
    Meter,
    Part,
    Pencil,
    Phrase,
    Screen,
    Sheet,
    SideBySide,
    Styled,
    Tracks,
    hint,
    phrase,
)
from tablekeep.views.wording import advice, lines, pips, quoted, uses_left
from tablekeep.wicked.rules.characters import content, powers
from tablekeep.wicked.rules.characters.advances import still_open
from tablekeep.wicked.rules.characters.belongings import all_items, known_items
from tablekeep.wicked.rules.characters.character import Character, abilities_of
from tablekeep.wicked.rules.characters.harm import SEVERITY, Severity
from tablekeep.wicked.rules.effects.language import SPEAKS
from tablekeep.wicked.views.characters.harm import THREATS
from tablekeep.wicked.views.characters.sheet_rows import (
    Limits,
    SheetAbility,
    SheetAction,
    SheetAttribute,
    SheetDefence,
    SheetEntry,
    conditions_of,
    named,
    sheet_ability,
    sheet_attribute,
    sheet_limits,
)
from tablekeep.wicked.views.effects.carried import markers_of
from tablekeep.wicked.views.labels import open_keys
from tablekeep.wicked.views.notes import notes_text

_NOTHING = hint("-", "ink")
_LINE = Pencil(lines=1)
_PASSING = ("bloodied", "feral")
_SET = "wo set characters/{} KEY VALUE"
_CHOOSING = {
    **dict.fromkeys(("actions", "abilities", "paths"), "wo character advance {} NAME"),
    **dict.fromkeys(("gear", "supply"), "wo character gear {} ITEM... [--supply]"),
}


class CharacterSheet(Named, DrawnReport):
    """A character sheet."""

    player: str | None
    """Who plays them."""
    calling: str
    """The id of their calling."""
    title: str
    """Their race and calling, in words."""
    flashbacks: str
    """What their flashbacks can be about."""
    race: SheetEntry | None
    """Their race."""
    impulse: SheetEntry | None
    """Their dark impulse."""
    revelry: SheetEntry | None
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
    paths: tuple[SheetEntry, ...]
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
    markers: Annotated[tuple[Marker, ...], SPARSE] = ()
    """Their counters, states and picks."""
    lacks: Annotated[tuple[str, ...], SPARSE] = ()
    """The parts of the usual sheet that their calling does without."""
    dot_xp: Annotated[str, SPARSE] = ""
    """What their calling has in place of reckless XP."""

    speaks: Annotated[tuple[str, ...], SPARSE] = ()
    """The languages that their cards give them."""

    def screen(self) -> Screen:
        return Screen([self.described()])

    def described(self, on_offer: Iterable[Field] = ()) -> Sheet:
        """`on_offer` are abilities to choose from, for a blank sheet."""
        sections = [
            Fields(marker_fields(self.markers), "Special"),
            Fields([*self._abilities(), *on_offer], "Abilities"),
            Fields(list(self._belongings()), "Belongings"),
            Fields(list(self._nature()), "Nature"),
            Fields(list(self._due()), "Just now"),
        ]
        attributes = SideBySide([self._actions(each) for each in self.attributes])
        parts: list[Part] = [
            self._tracks(),
            attributes,
            *filter(None, map(self._own_actions, self.attributes)),
            *(section for section in sections if section.fields),
        ]
        footer = f"played by {self.player}" if self.player else ""
        return Sheet(self.name, self.title, parts, "box", self.conditions, footer, _PASSING)

    def spendable(self) -> list[Meter]:
        return [
            Meter("Stress", self.stress, self.limits.stress, "red"),
            Meter("Dark hearts", self.dark_hearts, self.limits.dark_hearts, "violet"),
            Meter("Gold", self.gold, self.limits.gold, "yellow"),
        ]

    def _tracks(self) -> SideBySide:
        limits, dot_xp = self.limits, self.dot_xp or "Reckless XP"
        spent = dict(zip(("stress", "dark_hearts", "gold"), self.spendable(), strict=True))
        earned = {
            "wicked_xp": Meter("Wicked XP", self.wicked_xp, limits.wicked_xp, "green"),
            "reckless_xp": Meter(dot_xp, self.reckless_xp, limits.reckless_xp, "green"),
            "supply": Meter("Supply used", self.supply_used, limits.supply_slots, "blue"),
        }
        columns = ([m for key, m in c.items() if key not in self.lacks] for c in (spent, earned))
        return SideBySide([Tracks(meters) for meters in columns if meters])

    def _actions(self, attribute: SheetAttribute) -> Tracks:
        meters = self._meters(action for action in attribute.actions if not action.own)
        return Tracks(meters, attribute.name, "shocked" * attribute.shocked, "shocked")

    def _own_actions(self, attribute: SheetAttribute) -> SideBySide | None:
        meters = self._meters(action for action in attribute.actions if action.own)
        half, title = -(-len(meters) // 2), f"Also {attribute.name}"
        columns = [Tracks(column, title) for column in (meters[:half], meters[half:]) if column]
        return SideBySide(columns) if columns else None

    def _meters(self, actions: Iterable[SheetAction]) -> list[Meter]:
        meters = []
        for action in actions:
            xp = f"{action.practice_xp}/{self.limits.practice_xp} XP" if action.practice_xp else ""
            practice = (0, 0) if action.dots else (action.practice_xp, self.limits.practice_xp)
            meters.append(Meter(action.name, action.dots, self.limits.dots, "blue", xp, practice))
        return meters

    def _abilities(self) -> Iterator[Field]:
        for ability in self.abilities:
            left = uses_left(ability.uses_left)
            ways = [quoted(f"wo use {self.id} {ability.id}")] * ability.on_demand
            others = quoted(f"wo use {self.id} {ability.id} {'|'.join(ability.ways)}")
            ways += [others] * bool(ability.ways)
            ways += [f"`--use {ability.id}` on a roll"] * ability.on_roll
            how = hint(f"\n{', or '.join(ways)}" if ways else "")
            words = phrase(ability.text or ability.rule, Styled(left and f" ({left})", "blue"), how)
            yield Field(ability.name, words, pencil=pencilled(ability))
        yield from (Field("Magic path", _entry(path)) for path in self.paths)
        if "paths" in self.open:
            yield Field("Magic path", None, pencil=_LINE)

    def _belongings(self) -> Iterator[Field]:
        if self.gear or "gear" not in self.lacks:
            gear = "; ".join(self.gear) or _NOTHING
            slots = Pencil(self.limits.gear, self.gear, label="Gear", words="")
            yield Field(f"Gear {len(self.gear)}/{self.limits.gear}", gear, pencil=slots)
        if self.supply or "supply" not in self.lacks:
            slots = Pencil(self.limits.supply_items, self.supply, words="")
            yield Field("Supply", "; ".join(self.supply) or _NOTHING, pencil=slots)
        slots = Pencil(len(self.valuables) + 1, self.valuables, words="")
        yield Field("Valuables", "; ".join(self.valuables), pencil=slots)
        for each in self.defences:
            text = f"{each.id} ({'spent' if each.used else 'ready'}): against {each.against}"
            box = Pencil(boxes=1, ticked=each.used, words=f"{each.id}: against {each.against}")
            yield Field("Defence", Styled(text, "faint" if each.used else "ink"), pencil=box)

    def _nature(self) -> Iterator[Field]:
        entries = {"Race": self.race, "Impulse": self.impulse, "Revelry": self.revelry}
        for label, entry in entries.items():
            line = _LINE if label.lower() in self.open else None
            yield Field(label, _entry(entry) if entry else None, pencil=line)
        yield Field("Speaks", ", ".join(self.speaks))
        yield Field("Vile friend", self.vile_friend, pencil=None if self.vile_friend else _LINE)
        yield Field("Flashbacks", self.flashbacks or _NOTHING)

    def _due(self) -> Iterator[Field]:
        if self.consequence:
            ways = hint(f": {quoted('wo resist', 'wo suffer')}", "red")
            yield Field("Faces", [Styled(THREATS[self.consequence], "red"), ways])
        if "feral" in self.conditions:
            yield Field("Feral", hint(quoted(f"wo feral {self.id} ACTION"), "red"))
        yield Field("Next roll", ", ".join(self.readied))
        for is_full, advance in (
            (self.wicked_xp >= self.limits.wicked_xp, "ABILITY"),
            (self.reckless_xp >= self.limits.reckless_xp, "ACTION"),
        ):
            command = quoted(f"wo character advance {self.id} {advance}")
            yield Field("Advance", hint(command * is_full, "green"))
        if self.open:
            commands = dict.fromkeys(_CHOOSING.get(key, _SET) for key in self.open)
            how = "".join(f"\n{quoted(command.format(self.id))}" for command in commands)
            yield Field("To choose", [hint(open_keys(self.open), "yellow"), hint(how)])
        yield Field("GM's notes", self.notes)


class Roster(DrawnReport):
    """The characters of a campaign."""

    characters: tuple[CharacterSheet, ...]
    """Each one's sheet."""

    def screen(self) -> Screen:
        if not self.characters:
            make = advice("Make one", "wo character new NAME --calling brute")
            return Screen([lines(["No characters yet.", make])])
        rows: list[list[Phrase]] = [
            [
                Styled(each.name, "strong"),
                each.title,
                *(Styled(pips(meter.filled, meter.size), meter.hue) for meter in each.spendable()),
                ", ".join([*each.conditions, *["consequence"] * bool(each.consequence)]),
            ]
            for each in self.characters
        ]
        return Screen([Grid(("Name", "Calling", "Stress", "Hearts", "Gold", "State"), rows)])


def roster(world: World, characters: Iterable[Character], players: bool = False) -> Roster:
    shown = [character for character in characters if not (players and character.secret)]
    return Roster(characters=tuple(sheet(world, character, players) for character in shown))


def sheet(world: World, character: Character, players: bool = False) -> CharacterSheet:
    calling = world[content.CALLINGS][character.calling]
    race = named(world[content.RACES][character.race]) if character.race else None
    items = known_items(character) if players else all_items(character)
    return CharacterSheet.copied_from(
        character,
        calling=calling.id,
        title=f"{race.name} {calling.name.lower()}" if race else calling.name,
        flashbacks=calling.flashbacks,
        lacks=calling.lacks,
        dot_xp=calling.dot_xp,
        race=race,
        impulse=named(world[content.IMPULSES][character.impulse]) if character.impulse else None,
        revelry=named(world[content.REVELRIES][character.revelry]) if character.revelry else None,
        actions={a.id: character.dots(a.id) for a in content.actions_of(world, calling.id)},
        attributes=tuple(sheet_attribute(world, character, a) for a in world[content.ATTRIBUTES]),
        limits=sheet_limits(world, character),
        conditions=conditions_of(world, character),
        consequence=SEVERITY[character.consequence.position] if character.consequence else None,
        abilities=tuple(sheet_ability(world, character, a) for a in abilities_of(world, character)),
        readied=tuple(character.readied),
        paths=tuple(named(world[content.PATHS][id]) for id in character.paths),
        gear=tuple(items["gear"]),
        supply=tuple(items["supply"]),
        valuables=tuple(items["valuables"]),
        defences=tuple(
            SheetDefence(id=id, against=str(against), used=id in character.defences_used)
            for id, against in powers.defences(world, character).items()
        ),
        markers=markers_of(world, character, players=players),
        speaks=tuple(dict.fromkeys(character.granted(world, SPEAKS))),
        open=still_open(world, character),
        notes=notes_text(character.notes, players=players),
    )


def pencilled(ability: SheetAbility) -> Pencil:
    """A box for each use, in place of a count that would soon be out of date."""
    uses, left = ability.uses or 0, ability.uses_left or 0
    return Pencil(boxes=uses, ticked=max(0, uses - left), words=ability.text or ability.rule)


def _entry(entry: SheetEntry) -> Phrase:
    return [entry.name, Styled(entry.text and f". {entry.text}", "faint")]
