"""Consequences, shock, being bloodied and dying (W10, W11, W13)."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from tablekeep.core.chance import Dice
from tablekeep.core.effects.situation import CardInForce, Occasion
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.wicked.rules import clocks
from tablekeep.wicked.rules.characters import tracks
from tablekeep.wicked.rules.characters.character import Character, Consequence, OfCharacter
from tablekeep.wicked.rules.characters.content import ACTIONS, ATTRIBUTES, Attribute
from tablekeep.wicked.rules.characters.invoking import about_to
from tablekeep.wicked.rules.characters.powers import in_force, ready_defences, subjects_of
from tablekeep.wicked.rules.characters.rules import HARM, RESISTANCE, STRESS
from tablekeep.wicked.rules.characters.tracks import give_reckless_xp
from tablekeep.wicked.rules.labels import Why, named
from tablekeep.wicked.rules.pool import Position

Severity: TypeAlias = Literal["annoying", "frustrating", "devastating", "death"]
Setback: TypeAlias = Literal["reduced-effect", "worse-position", "complication", "cost"]
"""The consequences that leave no mark on a sheet."""
Harm: TypeAlias = Literal[Setback, "shock", "bloodied", "death", "stress"]
Bar: TypeAlias = Literal["ability", "house-rule", "full-stress"]

SEVERITY: dict[Position, Severity] = {
    "dominant": "annoying",
    "default": "frustrating",
    "dire": "devastating",
    "deadly": "death",
}


class ConsequenceFaced(Event, tag="consequence", public=True):
    """A failure or a mixed result calls for a consequence. Nothing has been inflicted."""

    position: Position
    """The position of the roll."""
    severity: Severity
    """How bad the consequence is."""
    character: str | None = None
    """The id of the character who faces it."""
    name: str = ""
    """That character's name."""
    barred_action: str | None = None
    """The name of the action that they cannot resist with."""
    bar: Bar | None = None
    """Why they cannot roll to resist it, if they cannot."""
    barred_by: str | None = None
    """The name of the ability that is the bar."""
    shared: bool = False
    """Whether they face it for joining in another's roll."""
    defences: tuple[str, ...] = ()
    """The defences that they could spend on it."""
    bloodied: bool = False
    """Whether they are bloodied already, so that being bloodied again would kill them."""


class DeathLapsed(OfCharacter, Event, tag="death_lapsed", public=True):
    """Play went past a deadly consequence, which stays due until it is settled by name."""


class Suffered(OfCharacter, Event, tag="suffered", public=True):
    """A consequence was taken that leaves no mark on the sheet."""

    setback: Setback | None = None
    """Its kind, if one was named."""
    text: str = ""
    """What it is."""
    shocked_again: bool = False
    """Whether it is the cost of a shock on top of a shock."""


class Shocked(OfCharacter, Event, tag="shock", public=True):
    """An attribute was shocked."""

    attribute: str
    """The attribute's name."""
    dice: int
    """The dice that it adds to a roll."""
    until_recovery: bool
    """Whether it outlasts the next roll."""


class ShockCleared(OfCharacter, Event, tag="shock_cleared", public=True):
    """A roll wore a shock off."""

    attribute: str
    """The attribute's name."""
    mended: bool
    """Whether that was the end of being bloodied."""


class Bloodied(OfCharacter, Event, tag="bloodied", public=True):
    """A character was bloodied, which shocks every attribute."""

    text: str = ""
    """The wound."""


class Died(OfCharacter, Event, tag="death", public=True):
    """A character died."""

    why: Why
    """The cause."""
    dark_hearts: int
    """The hearts left for a death knell."""


def face(
    world: World,
    character: Character | None,
    risk: Consequence,
    cards: Sequence[CardInForce] = (),
    *,
    shared: bool = False,
) -> ConsequenceFaced:
    """Leave `risk` open, for the character to resist or suffer. `cards` are theirs, if gathered."""
    severity = SEVERITY[risk.position]
    event = ConsequenceFaced(position=risk.position, severity=severity, shared=shared)
    if character is None:
        return event
    character.consequence, cards = risk, cards or in_force(world, character)
    bar = resistance_bar(world, risk, death=risk.position == "deadly")
    defences = () if bar else tuple(ready_defences(world, character, cards))
    if not bar and tracks.stressed_out(world, character):
        bar = "full-stress"
        defences = defences if world.one(STRESS).defences_when_full else ()
    action = barred_action(world, risk, rolled=risk.rolled)
    return event.replace(
        **character.about,
        barred_action=action and world[ACTIONS][action].name,
        bar=bar,
        barred_by=risk.barred_by,
        defences=defences,
        bloodied=character.bloodied,
    ).concerning(*subjects_of(cards, defences))


def drop_consequence(world: World, character: Character, *, rerolled: bool) -> list[Event]:
    """A new roll ends the consequence of the last. A reroll also takes its ticks back."""
    risk = character.consequence
    if risk and rerolled:
        character.consequence = None
        clock = ticked_by(world, risk)
        return [clocks.tick(clock, -risk.ticks, Why("rerolled"))] if clock and risk.ticks else []
    return set_aside(character)


def set_aside(character: Character) -> list[Event]:
    """End the open consequence unsettled. Death is too grave for that, and stays due."""
    risk, character.consequence = character.consequence, None
    if not (risk and risk.position == "deadly"):
        return []
    character.death_due = True
    return [DeathLapsed(**character.about)]


def ticked_by(world: World, risk: Consequence) -> clocks.Clock | None:
    """The danger clock that `risk` ticked, if it is still there."""
    shelf = world[clocks.CLOCKS]
    return shelf[risk.clock] if risk.clock and risk.clock in shelf else None


def resistance_bar(world: World, risk: Consequence | None, *, death: bool) -> Bar | None:
    """Why nobody can resist this, if that is so."""
    if risk and risk.barred_by:
        return "ability"
    return "house-rule" if death and not world.one(HARM).death_resistible else None


def barred_action(world: World, risk: Consequence, *, rolled: bool) -> str | None:
    barred = world.one(RESISTANCE).same_action
    return risk.action if barred == "everyone" or (barred == "roller" and rolled) else None


def suffer(
    world: World, character: Character, dice: Dice, harm: Harm | None = None, detail: str = ""
) -> list[Event]:
    """Take a consequence, which settles any that is open.

    `detail` is the attribute for shock, the amount for stress, and otherwise a description.
    """
    character.must_be_alive()
    risk = character.consequence
    if harm is None and risk is None and character.death_due:
        harm = "death"
    if harm is None and risk is None:
        raise Usage(
            f"{character.name} has no open consequence, so say what they suffer.",
            "Choose from: shock ATTRIBUTE, bloodied, death, stress N, reduced-effect, "
            "worse-position, complication, cost.",
        )
    events: list[Event]
    if harm == "shock":
        events = [shock(world, character, _attribute(world, risk, detail))]
    elif harm == "stress":
        events = tracks.give_stress(world, character, _amount(detail), Why("consequence"))
    elif harm == "bloodied":
        events, happens = about_to(world, "wound", Occasion(character), dice)
        events += bloody(world, character, detail) if happens else []
    elif harm == "death" or (harm is None and risk and risk.position == "deadly"):
        events = [die(character, named(detail))]
    else:
        events = [Suffered(**character.about, setback=harm, text=detail)]
    character.consequence = None
    return events


def shock(world: World, character: Character, attribute: Attribute) -> Event:
    if attribute.id in character.shock:
        return Suffered(**character.about, setback="cost", shocked_again=True)
    character.shock.append(attribute.id)
    rules = world.one(HARM)
    return Shocked(
        **character.about,
        attribute=attribute.name,
        dice=rules.shock_dice,
        until_recovery=rules.shock_lasts == "recovery",
    )


def clear_shock(world: World, character: Character, attribute: str) -> list[Event]:
    """Clear the shock that a roll has just paid for."""
    if attribute not in character.shock or world.one(HARM).shock_lasts != "roll":
        return []
    character.shock = [other for other in character.shock if other != attribute]
    mended = character.bloodied and not character.shock
    if mended:
        character.bloodied = False
    name = world[ATTRIBUTES][attribute].name
    return [ShockCleared(**character.about, attribute=name, mended=mended)]


def bloody(world: World, character: Character, wound: str = "") -> list[Event]:
    if character.bloodied:
        return [die(character, Why("bloodied_twice"))]
    events: list[Event] = [Bloodied(**character.about, text=wound)]
    if character.shock and world.one(HARM).bloodying_costs:
        events.append(Suffered(**character.about, setback="cost", shocked_again=True))
    character.bloodied = True
    character.shock = world[ATTRIBUTES].ids()
    return events + give_reckless_xp(world, character, Why("being_bloodied"))


def die(character: Character, why: Why) -> Died:
    character.dead, character.death_due = True, False
    character.consequence = character.feral = None
    return Died(**character.about, why=why, dark_hearts=character.dark_hearts)


def _attribute(world: World, risk: Consequence | None, name: str) -> Attribute:
    """The attribute that is named, itself or by one of its actions; or else the one just rolled."""
    action = world[ACTIONS].match(name) if name else risk and risk.action
    if action:
        return world[ATTRIBUTES][world[ACTIONS][action].attribute]
    if name:
        return world[ATTRIBUTES].find(name, world[ACTIONS])
    raise Usage(
        "Say which attribute is shocked.", f"Choose from: {', '.join(world[ATTRIBUTES].ids())}."
    )


def _amount(text: str) -> int:
    if text and not (text.isdecimal() and len(text) < 4):
        raise Usage(f"{text} is not an amount of stress.", "Give a small number, such as 2.")
    return int(text or 1)
