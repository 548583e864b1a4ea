"""Consequences, shock, being bloodied and dying (W10, W11, W13)."""

from typing import Literal, TypeAlias

from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.wicked.characters import tracks
from tablekeep.wicked.characters.character import Character, Consequence, Personal
from tablekeep.wicked.characters.content import ACTIONS, ATTRIBUTES, Attribute
from tablekeep.wicked.characters.powers import ready_defences
from tablekeep.wicked.characters.rules import HARM, RESISTANCE, STRESS
from tablekeep.wicked.characters.xp import give_reckless_xp
from tablekeep.wicked.pool import Position

Severity: TypeAlias = Literal["annoying", "frustrating", "devastating", "death"]
Setback: TypeAlias = Literal["reduced-effect", "worse-position", "complication", "cost"]
"""The consequences that leave no mark on a sheet."""
Harm: TypeAlias = Literal[Setback, "shock", "bloodied", "death", "stress"]

SEVERITY: dict[Position, Severity] = {
    "dominant": "annoying",
    "default": "frustrating",
    "dire": "devastating",
    "deadly": "death",
}


class Exposed(Event, tag="consequence", public=True):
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
    unresistable: str | None = None
    """Why they cannot roll to resist it, if they cannot."""
    defences: tuple[str, ...] = ()
    """The defences that they could spend on it."""
    bloodied: bool = False
    """Whether they are bloodied already, so that being bloodied again would kill them."""


class Suffered(Personal, Event, tag="suffered", public=True):
    """A consequence was taken that leaves no mark on the sheet."""

    setback: Setback | None = None
    """Its kind, if one was named."""
    text: str = ""
    """What it is, or why it is due."""


class Shocked(Personal, Event, tag="shock", public=True):
    """An attribute was shocked."""

    attribute: str
    """The attribute's name."""
    dice: int
    """The dice that it adds to a roll."""
    until_recovery: bool
    """Whether it outlasts the next roll."""


class ShockCleared(Personal, Event, tag="shock_cleared", public=True):
    """A roll wore a shock off."""

    attribute: str
    """The attribute's name."""
    mended: bool
    """Whether that was the end of being bloodied."""


class Bloodied(Personal, Event, tag="bloodied", public=True):
    """A character was bloodied, which shocks every attribute."""


class Died(Personal, Event, tag="death", public=True):
    """A character died."""

    why: str
    """The cause."""
    dark_hearts: int
    """The hearts left for a death knell."""


def expose(world: World, character: Character | None, risk: Consequence) -> Exposed:
    """Leave `risk` open, for the character to resist or suffer."""
    event = Exposed(position=risk.position, severity=SEVERITY[risk.position])
    if character is None:
        return event
    character.consequence = risk
    reason = forbidden(world, risk, death=risk.position == "deadly")
    defences = () if reason else tuple(ready_defences(world, character))
    if not reason and tracks.stressed_out(world, character):
        reason = "the stress track is full"
        defences = defences if world.one(STRESS).defences_when_full else ()
    action = barred_action(world, risk, rolled=risk.rolled)
    return event.replace(
        **character.about,
        barred_action=action and world[ACTIONS][action].name,
        unresistable=reason,
        defences=defences,
        bloodied=character.bloodied,
    )


def forbidden(world: World, risk: Consequence | None, *, death: bool) -> str | None:
    """Why nobody can resist this, if that is so."""
    if risk and risk.barred_by:
        return f"{risk.barred_by} forbids it"
    return "a house rule forbids it" if death and not world.one(HARM).death_resistible else None


def barred_action(world: World, risk: Consequence, *, rolled: bool) -> str | None:
    barred = world.one(RESISTANCE).same_action
    return risk.action if barred == "everyone" or (barred == "roller" and rolled) else None


def suffer(
    world: World, character: Character, harm: Harm | None = None, detail: str = ""
) -> list[Event]:
    """Take a consequence, which settles any that is open.

    `detail` is the attribute for shock, the amount for stress, and otherwise a description.
    """
    character.must_live()
    risk = character.consequence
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
        events = tracks.give_stress(world, character, _amount(detail), "as a consequence")
    elif harm == "bloodied":
        events = bloody(world, character)
    elif harm == "death" or (harm is None and risk and risk.position == "deadly"):
        events = [die(character, detail)]
    else:
        events = [Suffered(**character.about, setback=harm, text=detail)]
    character.consequence = None
    return events


def shock(world: World, character: Character, attribute: Attribute) -> Event:
    if attribute.id in character.shock:
        return Suffered(**character.about, setback="cost", text=f"{attribute.name} was in shock")
    character.shock.append(attribute.id)
    rules = world.one(HARM)
    return Shocked(
        **character.about,
        attribute=attribute.name,
        dice=rules.shock_dice,
        until_recovery=rules.shock_lasts == "recovery",
    )


def shake_off(world: World, character: Character, attribute: str) -> list[Event]:
    """Clear the shock that a roll has just paid for."""
    if attribute not in character.shock or world.one(HARM).shock_lasts != "roll":
        return []
    character.shock = [other for other in character.shock if other != attribute]
    mended = character.bloodied and not character.shock
    if mended:
        character.bloodied = False
    name = world[ATTRIBUTES][attribute].name
    return [ShockCleared(**character.about, attribute=name, mended=mended)]


def bloody(world: World, character: Character) -> list[Event]:
    if character.bloodied:
        return [die(character, "bloodied twice")]
    events: list[Event] = [Bloodied(**character.about)]
    if character.shock and world.one(HARM).bloodying_costs:
        events.append(Suffered(**character.about, setback="cost", text="they were in shock"))
    character.bloodied = True
    character.shock = world[ATTRIBUTES].ids()
    return events + give_reckless_xp(world, character, "being bloodied")


def die(character: Character, why: str) -> Died:
    character.dead = True
    character.consequence = None
    return Died(**character.about, why=why, dark_hearts=character.dark_hearts)


def _attribute(world: World, risk: Consequence | None, name: str) -> Attribute:
    """The attribute that is named, itself or by one of its actions; or else the one just rolled."""
    action = world[ACTIONS].match(name) if name else risk and risk.action
    if action:
        return world[ATTRIBUTES][world[ACTIONS][action].attribute]
    if name:
        return world[ATTRIBUTES].find(name)
    raise Usage(
        "Say which attribute is shocked.", f"Choose from: {', '.join(world[ATTRIBUTES].ids())}."
    )


def _amount(text: str) -> int:
    if text and not (text.isdecimal() and len(text) < 4):
        raise Usage(f"{text} is not an amount of stress.", "Give a small number, such as 2.")
    return int(text or 1)
