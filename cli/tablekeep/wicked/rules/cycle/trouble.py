"""Calamity and blowback, which the GM may play at once or pocket for later (W26, W27)."""

from tablekeep.core.chance import Dice
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.core.names import fresh_id
from tablekeep.core.world import World
from tablekeep.wicked.rules.cycle.factions import faction_of
from tablekeep.wicked.rules.cycle.fortune import GM_ROLLS, GmOdds, gm_roll, ideas
from tablekeep.wicked.rules.cycle.state import CYCLE, Cycle, OfTrouble, Trouble, TroubleKind
from tablekeep.wicked.rules.dungeon.powers import ROOMS, dungeon_cards
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.labels import Why
from tablekeep.wicked.rules.names import find_id
from tablekeep.wicked.rules.pool import OUTCOMES, Part


class TroubleLooms(OfTrouble, Event, tag="trouble"):
    """A roll brought trouble, which the GM plays now unless it is pocketed."""

    types: str | None = None
    """The id of the table of its broad types."""


class Pocketed(OfTrouble, Event, tag="trouble_pocketed"):
    """The GM saved some trouble for later."""

    trouble: str
    """The trouble's id."""
    text: str
    """What the GM has in mind."""


class TroublePlayed(OfTrouble, Event, tag="trouble_played", public=True):
    """Trouble struck."""

    text: str
    """What happens, if the GM said."""


class TroubleNoteShown(Event, tag="trouble_note"):
    """What the GM had in mind when pocketing some trouble."""

    text: str
    """The GM's note."""


def roll(
    world: World, dice: Dice, kind: TroubleKind, chance: GmOdds, *, pocketed: bool = False
) -> list[Event]:
    cycle, rules = world.one(CYCLE), world.one(GM_ROLLS)
    plan = ""
    if kind == "blowback" and cycle.raid:
        plan = cycle.raid.plan
        faction_of(world, cycle.raid)
    if kind == "calamity":
        new = [world[ROOMS][id] for id in cycle.new_rooms]
        parts = (
            Part(reason=Why("new_room", room=r.name.lower()), dice=r.calamity_dice) for r in new
        )
        rooms = [
            s
            for card in dungeon_cards(world, world.one(DUNGEON))
            if card.entry in new
            for s in card.subjects
        ]
        chance, cycle.new_rooms = chance.replace(parts=tuple(parts), subjects=tuple(rooms)), []
    rolled = gm_roll(world, dice, kind, chance.replace(plan=plan))
    # Blowback may also come in the middle of a ritual or a raid, which leaves the phase's own due.
    if kind == "calamity" or cycle.phase == "blowback":
        cycle.mark_rolled(kind)
    drop_unpocketed(cycle, kind)
    severity = rules[kind][rolled.outcome].trouble
    if severity is None:
        return list(rolled.events)
    id = fresh_id(f"{severity} {kind}", kind, cycle.trouble)
    cycle.trouble[id] = Trouble(kind=kind, severity=severity, cycle=cycle.number)
    cycle.struck = kind
    looms = TroubleLooms(kind=kind, severity=severity, types=rules[kind].types)
    return [*rolled.events, pocket(world, kind) if pocketed else looms]


def pocket(world: World, kind: TroubleKind, text: str = "") -> Pocketed:
    """Save the trouble that was just rolled."""
    cycle = world.one(CYCLE)
    for id, trouble in cycle.trouble.items():
        if trouble.kind == kind and not trouble.pocketed:
            trouble.pocketed, trouble.text, cycle.struck = True, text, None
            return Pocketed(kind=kind, severity=trouble.severity, trouble=id, text=text)
    raise Refusal(f"No {kind} has just been rolled.", f"Roll first, with `wo {kind}`.")


def play(
    world: World, dice: Dice, kind: TroubleKind, text: str = "", which: str | None = None
) -> list[Event]:
    """Spring the trouble called `which`; by default the one just rolled, or else the oldest."""
    cycle = world.one(CYCLE)
    held = {id: trouble for id, trouble in cycle.trouble.items() if trouble.kind == kind}
    if not held:
        raise Refusal(
            f"No {kind} has just been rolled, and none is pocketed.",
            f"Roll first, with `wo {kind}`.",
        )
    id = find_id(held, which, kind) if which else min(held, key=lambda id: held[id].pocketed)
    trouble, cycle.struck = cycle.trouble.pop(id), kind
    if kind == "blowback" and cycle.raid and trouble.cycle == cycle.number:
        faction_of(world, cycle.raid)
    played = TroublePlayed(kind=kind, severity=trouble.severity, text=text)
    return [played, *([] if text else _reminder(world, dice, trouble))]


def drop_unpocketed(cycle: Cycle, kind: TroubleKind | None = None) -> None:
    """Forget trouble that was not pocketed: it has been played out at the table."""
    cycle.struck = None
    cycle.trouble = {
        id: trouble
        for id, trouble in cycle.trouble.items()
        if trouble.pocketed or kind not in (None, trouble.kind)
    }


def _reminder(world: World, dice: Dice, trouble: Trouble) -> list[Event]:
    if trouble.text:
        return [TroubleNoteShown(text=trouble.text)]
    results = (world.one(GM_ROLLS)[trouble.kind][outcome] for outcome in OUTCOMES)
    table = next((each.ideas for each in results if each.trouble == trouble.severity), None)
    return [*ideas(world, dice, table if trouble.pocketed else None)]
