"""What bears on an adventurer, a party, a faction or a minion pack, in a few words each."""

from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.world import World
from tablekeep.views.core.effects.carried import Marker, brief_markers, markers
from tablekeep.views.wording import listed
from tablekeep.wicked.rules.effects.language import TRAITS
from tablekeep.wicked.rules.effects.situation import WickedSituation


def effects_on(world: World, who: Bearer, *, players: bool) -> tuple[str, ...]:
    """Their traits, which are for the GM alone as a passive is, then their states and counters."""
    traits = () if players else getattr(who, "traits", ())
    carried = brief_markers(WickedSituation(world), who, players=players)
    return (*(world[TRAITS][id].name for id in traits), *carried)


def markers_of(world: World, who: Bearer, *, players: bool) -> tuple[Marker, ...]:
    """Their counters, states and picks, and how to make the picks that are open."""
    from tablekeep.wicked.rules.picks import open_picks

    at = WickedSituation(world)
    found = {(m.kind, m.id): m for m in markers(at, who, players=players)}
    for pick in open_picks(world, who):
        made = who.picked.get(pick.name, [])
        options = [option for option in pick.options if option not in made]
        among = f" of {listed(options)}" if options else ""
        command = (
            f"wo pick {at.option(who)} {pick.name} {'OPTION' if at.pickable(pick) else 'WORDS'}"
        )
        text = ", ".join([*made, f"pick {pick.count - len(made)}{among}"])
        name = pick.name.capitalize()
        found["pick", pick.name] = Marker(
            id=pick.name, name=name, kind="pick", text=text, command=command
        )
    return tuple(found.values())
