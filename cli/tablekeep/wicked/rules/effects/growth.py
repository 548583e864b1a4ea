"""The verbs by which a character advances in ways of their own."""

from tablekeep.core.dice import Expr
from tablekeep.core.effects.amounts import Scaled, as_tuple
from tablekeep.core.effects.events import RuleText
from tablekeep.core.effects.firing import Options
from tablekeep.core.events import Event
from tablekeep.core.record import Count
from tablekeep.wicked.rules.characters import advances, tracks
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.characters.content import ABILITIES, ACTIONS, actions_of
from tablekeep.wicked.rules.characters.rules import ACTION_RULES
from tablekeep.wicked.rules.effects.language import WICKED
from tablekeep.wicked.rules.effects.roll_terms import WickedCue
from tablekeep.wicked.rules.effects.verbs import WickedFiring
from tablekeep.wicked.rules.labels import named

_BARE = RuleText.parse("")


@WICKED.verb("{trigger: session-end, reckless_xp: 1}")
def reckless_xp(firing: WickedFiring, who: Character, amount: Count | Expr | Scaled) -> list[Event]:
    """Gain reckless XP, or the XP that a calling has in its place."""
    world, why = firing.at.world, named(firing.title)
    if who.lacks(world, "reckless_xp"):
        return []
    return [tracks.give_xp(world, who, firing.amount(amount, who), why, "reckless")]


def _raisable(cue: WickedCue, who: Character, wanted: bool) -> Options:
    world = cue.at.world
    most, actions = world.one(ACTION_RULES).max_dots, actions_of(world, who.calling)
    return {each.id: _BARE for each in actions if wanted and who.dots(each.id) < most}


@WICKED.verb("{trigger: tier, dot: true}", options=_raisable)
def dot(firing: WickedFiring, who: Character, wanted: bool) -> list[Event]:
    """Gain a dot in an action of your choice."""
    return [tracks.add_dots(who, firing.at.world[ACTIONS][firing.answer], named(firing.title))]


def _learnable(cue: WickedCue, who: Character, wanted: bool) -> Options:
    fresh, abilities = as_tuple(cue.facts.get("learned")), advances.learnable(cue.at.world, who)
    return {each.id: _BARE for each in abilities if wanted and each.after not in fresh}


@WICKED.verb("{trigger: tier, learn: true, times: 2}", options=_learnable)
def learn(firing: WickedFiring, who: Character, wanted: bool) -> list[Event]:
    """Learn one of your calling's abilities, for no XP. A card that teaches several at once never
    gives one that comes `after` another of them."""
    fresh = tuple(map(str, as_tuple(firing.facts.get("learned"))))
    firing.facts = {**firing.facts, "learned": (*fresh, firing.answer)}
    world = firing.at.world
    return advances.learn(world, who, world[ABILITIES][firing.answer], force=True)
