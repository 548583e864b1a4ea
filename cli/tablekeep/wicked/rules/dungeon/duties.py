"""Whose player rolls and narrates each room and defence (W51).

A table that has given out no duty does without them, and nothing is written.
"""

from collections import Counter
from collections.abc import Iterator

from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.character import Character, OfCharacter, active_characters
from tablekeep.wicked.rules.dungeon.state import DUNGEON, ENTRANCE, SANCTUM, Defence, Room
from tablekeep.wicked.rules.names import find_id


class DutyGiven(OfCharacter, Event, tag="duty", public=True):
    """A room or a defence went on a character's list of duties."""

    duty: str
    """The name of the room or the defence."""


def charges(world: World) -> Iterator[tuple[str, str | None, Room | Defence]]:
    """All that can be a duty, after the id of its room and, for a defence, its own."""
    for place, room in world.one(DUNGEON).rooms.items():
        if place not in (ENTRANCE, SANCTUM):
            yield place, None, room
        yield from ((place, id, defence) for id, defence in room.defences.items())


def keeper(world: World, thing: Room | Defence) -> Character | None:
    """Nobody, if whoever had it is no longer in play."""
    everyone = active_characters(world) if thing.duty else ()
    return next((each for each in everyone if each.id == thing.duty), None)


def heir(world: World, builder: str | None) -> str | None:
    """Whose duty something new is: its builder's, or else that of whoever has fewest."""
    if not any(thing.duty for _, _, thing in charges(world)):
        return None
    everyone = active_characters(world)
    if any(each.id == builder for each in everyone):
        return builder
    return _least_busy(world).id if everyone else None


def give(world: World, name: str, character: Character) -> DutyGiven:
    character.must_be_alive()
    if character.secret:
        raise Refusal(f"{character.name} is hidden, and so not in play.", "Run `wo reveal` first.")
    places = {id or place: (place, id) for place, id, _ in charges(world)}
    things = {id or place: thing for place, id, thing in charges(world)}
    return _give(world, *places[find_id(things, name, "room or defence")], character)


def share_out(world: World) -> list[Event]:
    """Deal what is nobody's duty, each to whoever has fewest. Defences go first."""
    loose = [(place, id) for place, id, thing in charges(world) if not keeper(world, thing)]
    if not active_characters(world):
        raise Refusal("There is nobody to take a duty.", "Make someone with `wo character new`.")
    if not loose:
        raise Refusal("Every duty has been given out.", "Hand one over with `wo duty give`.")
    loose.sort(key=lambda each: each[1] is None)
    return [_give(world, place, id, _least_busy(world)) for place, id in loose]


def _least_busy(world: World) -> Character:
    held = Counter(thing.duty for _, _, thing in charges(world))
    return min(active_characters(world), key=lambda each: (held[each.id], each.id))


def _give(world: World, place: str, id: str | None, character: Character) -> DutyGiven:
    dungeon = world.one(DUNGEON)
    room, subject = dungeon.rooms[place], dungeon.subject(place, id)
    if id:
        room.defences[id] = room.defences[id].replace(duty=character.id)
    else:
        room.duty = character.id
    return DutyGiven(**character.about, duty=subject.name).concerning(subject)
