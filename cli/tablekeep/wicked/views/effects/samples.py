"""The sample situations in which `pack try` plays an entry of Wicked Ones."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import Any

from tablekeep.core.chance import Dice
from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.effects.chain import Chain
from tablekeep.core.effects.effect import Effect
from tablekeep.core.effects.situation import CardInForce
from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.views.core.effects.trying import SampleGame, endow, named_in
from tablekeep.views.wording import listed
from tablekeep.wicked.rules.characters.character import CHARACTERS, Character
from tablekeep.wicked.rules.characters.content import ABILITIES, ACTIONS, ATTRIBUTES, all_callings
from tablekeep.wicked.rules.clocks import CLOCKS, Clock
from tablekeep.wicked.rules.cycle.content import RAID_PLANS
from tablekeep.wicked.rules.cycle.factions import FACTIONS, Faction
from tablekeep.wicked.rules.cycle.state import CYCLE, Raid
from tablekeep.wicked.rules.dungeon.invasion.state import INVASION
from tablekeep.wicked.rules.dungeon.minions import MINIONS, Minions
from tablekeep.wicked.rules.dungeon.parties import PARTIES, Member, Party
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.effects.language import WICKED, rolls_of
from tablekeep.wicked.rules.effects.shorthand import ROLL_TERMS
from tablekeep.wicked.rules.effects.situation import WickedSituation
from tablekeep.wicked.rules.pool import OUTCOMES

_FACES = {"failure": (2, 3), "mixed": (2, 5), "success": (2, 6), "critical": (6, 6)}
_OF_FACTIONS = {"faction", "goal", "tick", "tier", "engagement"}
_KNIGHT = "parties/heroes/members/edda"


def samples(world: World, card: CardInForce, effect: Effect) -> Iterator[Callable[[], SampleGame]]:
    ways = product((False, True), (False, True))
    return (partial(_sample, World(world), card, effect, *way) for way in ways)


def _sample(
    content: World, card: CardInForce, effect: Effect, is_endowed: bool, is_battered: bool
) -> SampleGame:
    world, names = _campaign(content, is_battered=is_battered), named_in(effect.data)
    at, grok = WickedSituation(world), world[CHARACTERS]["grok"]
    holder = _holder(at, card, effect)
    had = endow(at, holder, effect) if is_endowed else []
    if is_endowed:
        grok.abilities = [each.id for each in world[ABILITIES] if each.id in names]
        had += [world[ABILITIES][id].name for id in grok.abilities]
    world[MINIONS]["goblins"].destroyed = "fallen" in names
    facts = _facts(effect, world)
    is_enemy = holder.sort in ("adventurer", "faction")
    if holder.sort == "faction":
        facts["foe"] = at.ref(holder)
    if is_enemy and effect.to == "foe":
        facts |= {"foe": "characters/grok"} if effect.trigger else {"them": "characters/grok"}
    state = "bloodied and shocked, " * is_battered
    owns = listed([f"{grok.dark_hearts} dark heart", f"{grok.gold} gold", *had])
    text = (
        f"Grok is {state}at {grok.stress} stress, with {owns}. "
        f"The hoard is {world.one(DUNGEON).hoard}. Vex is an ally, and Edda an adventurer."
    )
    if effect.trigger and "outcome" in WICKED.word("moment", effect.trigger).facts:
        text += f" The result is {facts['outcome']}."
    return SampleGame(text, at, holder, facts, partial(_carry_on, at))


def _campaign(content: World, *, is_battered: bool) -> World:
    world = World(content)
    calling = all_callings(world)[0].id
    for name in ("Grok", "Vex"):
        character = Character(
            id=name.lower(), name=name, calling=calling, stress=2, dark_hearts=1, gold=1
        )
        if is_battered:
            character.stress, character.bloodied, character.shock = 4, True, world[ATTRIBUTES].ids()
        world[CHARACTERS].add(character)
    world[MINIONS].add(
        Minions(id="goblins", name="Goblins", master="grok", morale=int(is_battered))
    )
    edda = Member(name="Edda", tier=2, slashes=int(is_battered), moves_made=int(is_battered))
    world[PARTIES].add(Party(id="heroes", name="Heroes", members={"edda": edda}))
    world[FACTIONS].add(Faction(id="abbey", name="Abbey", tier=2, clocks=["goal"]))
    world[CLOCKS].add(Clock(id="goal", name="The abbey's goal", size=8))
    dungeon, cycle = world.one(DUNGEON), world.one(CYCLE)
    dungeon.tier, dungeon.hoard = 1, 1 if is_battered else 5
    world.one(INVASION).party = "heroes"
    cycle.in_session, cycle.scene = True, "A sample"
    cycle.raid = Raid(goal="A sample", faction="abbey", plan=world[RAID_PLANS].ids()[0])
    return world


def _holder(at: WickedSituation, card: CardInForce, effect: Effect) -> Bearer:
    kind, _, rest = card.ref.partition("/")
    is_common = effect.trigger and WICKED.word("moment", effect.trigger).common
    if kind in ("traits", "classes"):
        is_an_asset = kind == "traits" and not _OF_FACTIONS.isdisjoint(named_in(card.effects.data))
        ref = "factions/abbey" if is_an_asset else _KNIGHT
    elif kind == "minion_upgrades" or rest.endswith("/garrison") or "minions" in effect.named("by"):
        ref = "characters/grok" if kind == "abilities" else "minions/goblins"
    elif kind == "traps" or "/on_built" in rest or (kind in ("rooms", "themes") and is_common):
        ref = "dungeon"
    else:
        ref = "characters/grok"
    holder = at.find(ref)
    assert holder
    return holder


def _facts(effect: Effect, world: World) -> dict[str, Any]:
    """A roll of the sort that the effect asks for."""
    outcome = effect.trigger if effect.trigger in OUTCOMES else "mixed"
    facts: dict[str, Any] = {
        "by": "character",
        "action": world[ACTIONS].ids()[0],
        "outcome": outcome,
    }
    for name in (*ROLL_TERMS, "position", "effect", "outcome", "won"):
        if (wanted := effect.conditions.get(name)) not in (None, []):
            facts[name] = wanted[0] if isinstance(wanted, list) else wanted
    rolls = (facts.get("rolls", "action"), "action") if rolls_of(effect) else ()
    return facts | {
        "rolls": rolls,
        "faces": _FACES[facts["outcome"]],
        "pool": 2,
        "amount": 2,
        "foe": _KNIGHT,
    }


def _carry_on(at: WickedSituation, events: list[Event], dice: Dice) -> list[Event]:
    return events + Chain(at, dice).react(events)
