"""Which events belong in a recap, where, and in what words. All others are left out."""

from collections.abc import Iterator, Mapping
from typing import Literal, TypeAlias

from tablekeep.core.events import Event
from tablekeep.store.events import Noted
from tablekeep.views.wording import describe, sentence
from tablekeep.wicked.rules.characters.actions import Bargained
from tablekeep.wicked.rules.characters.belongings import ItemChanged
from tablekeep.wicked.rules.characters.drives import FlashedBack
from tablekeep.wicked.rules.characters.harm import Suffered
from tablekeep.wicked.rules.clocks import Ticked
from tablekeep.wicked.rules.cycle.facts import FactAnswered, FactRecorded
from tablekeep.wicked.rules.cycle.raids import RaidBegun, RaidEnded
from tablekeep.wicked.rules.cycle.secrets import Revealed
from tablekeep.wicked.rules.dungeon.battle import Slashed

Place: TypeAlias = Literal["story", "won", "lost", "changed"]

_AS_WORDED: Mapping[Place, tuple[str, ...]] = {
    "story": (
        *("compel", "feral", "bloodied", "death", "trouble_played", "discovery_named"),
        *("invasion_start", "invasion_end", "plan_laid", "overdid", "raid_change", "raid_abandon"),
    ),
    "won": (
        *("plan_advanced", "plan_achieved", "project_done", "loot_item", "faction_weakened"),
        *("dungeon_tier", "minions_new", "imprisoned", "item_gained"),
    ),
    "lost": ("death", "minions_remove"),
    "changed": (
        "away",
        "back",
        "character_new",
        "dot",
        "ability",
        "magic_path",
        "minions_upgraded",
        "death",
    ),
}
"""The tags of events whose usual first line will do."""


def beats(event: Event) -> Iterator[tuple[Place, str]]:
    for place, tags in _AS_WORDED.items():
        if event.tag in tags:
            yield place, describe(event)[0].text
    if text := _turn_of_the_story(event):
        yield "story", text
    match event:
        case RaidEnded():
            yield "won" if event.won else "lost", sentence("The raid", event.goal)
        case ItemChanged():
            verb = "gains" if event.gained else "loses"
            yield "won" if event.gained else "lost", sentence(f"{event.name} {verb}", event.item)


def _turn_of_the_story(event: Event) -> str:
    match event:
        case Noted():
            return event.text
        case FactRecorded() | FactAnswered() if event.fact:
            return sentence(event.text, "")
        case Revealed():
            return sentence("It comes to light", event.name)
        case RaidBegun():
            return sentence("They set out on a raid", event.goal)
        case RaidEnded():
            return f"The raid is {'won' if event.won else 'lost'}."
        case Ticked() if event.fills:
            return f"The clock runs out on “{event.name}”."
        case Bargained() if event.price:
            return sentence("A dark bargain is struck", event.price)
        case Suffered() if event.text:
            return sentence(f"{event.name} pays for it", event.text)
        case FlashedBack():
            return sentence(f"{event.name} had seen to it before", event.text)
        case Slashed() if event.down and event.amount > 0:
            return f"{event.name} falls."
    return ""
