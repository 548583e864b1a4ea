"""Using an ability, a room or a supply item apart from a roll."""

from tablekeep.core.chance import Dice
from tablekeep.core.errors import NotFound, Refusal
from tablekeep.core.events import Event
from tablekeep.core.names import suggestion
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters import modifiers, powers
from tablekeep.wicked.rules.characters.belongings import match_item, produce
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.effects import ActivePower, WickedEffect, as_tuple

_PERSONAL = {
    "action",
    "resistance",
    "struggle",
    "spell",
    "downtime",
    "flashback",
    "team-up",
    "assist",
}
"""The rolls that a character makes, and so can have something waiting for."""


def use(
    world: World, character: Character, name: str, dice: Dice, ally: Character | None = None
) -> list[Event]:
    """Invoke the ability or room called `name`, or produce that item from supply."""
    character.must_be_alive()
    sources = powers.in_force(world, character)
    if source := modifiers.match_power(sources, name):
        return _invoke(world, character, source, ally or character, dice)
    if item := match_item(character.supply, name):
        return [produce(world, character, item)]
    known = [*modifiers.invocable(sources), *character.supply]
    raise NotFound(
        f"{character.name} has no ability, room or supply item called {name}.",
        f"{suggestion(name, known)} To produce an item that is not listed, add --supply.",
    )


def _invoke(
    world: World, character: Character, source: ActivePower, roller: Character, dice: Dice
) -> list[Event]:
    """Pay now. What the power does to a roll waits for the next of `roller`'s that it fits."""
    power = source.power
    roller.must_be_alive()
    if power.id in roller.readied:
        raise Refusal(
            f"{power.name} is already waiting for {roller.name}'s next roll.",
            "Make that roll first.",
        )
    applied = modifiers.afford(world, source, _effects(source, character, roller), character)
    effect = applied.effect
    personal = "character" in as_tuple(effect.by) and not _PERSONAL.isdisjoint(
        as_tuple(effect.rolls)
    )
    if effect.changes_a_roll and not personal:
        raise Refusal(
            f"{power.name} changes a roll that is not a character's own.",
            f"Add --use {power.id} to the command that makes the roll.",
        )
    used, *events = modifiers.invoke(world, applied, character, dice)
    if effect.changes_a_roll:
        roller.readied[power.id] = character.id
        used = used.replace(readied_for=roller.name).concerning(character.subject, roller.subject)
    return [used.replace(text=power.text), *events]


def _effects(source: ActivePower, character: Character, roller: Character) -> list[WickedEffect]:
    """What there is to invoke. A power with nothing of the kind is only read out."""
    invoked = [effect for effect in source.power.effects if effect.invoked] or [WickedEffect()]
    if effects := [effect for effect in invoked if source.serves(effect, roller.id)]:
        return effects
    if roller is character:
        raise Refusal(f"{source.power.name} is for an ally's roll.", "Say whose with --for WHO.")
    raise Refusal(f"{source.power.name} serves only {character.name}.", "Leave out --for.")
