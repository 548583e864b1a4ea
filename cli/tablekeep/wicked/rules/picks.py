"""The choices that cards leave to their owners, such as a weapon's edges."""

from collections.abc import Sequence

from tablekeep.core.codec import decoder
from tablekeep.core.effects.bearers import Bearer, Pick
from tablekeep.core.errors import NotFound, Refusal, Usage
from tablekeep.core.events import Event
from tablekeep.core.names import fold, suggestion
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.content import PATHS, MagicPath
from tablekeep.wicked.rules.characters.rules import SPELLS
from tablekeep.wicked.rules.dungeon.minions import Minions
from tablekeep.wicked.rules.effects.situation import WickedSituation
from tablekeep.wicked.rules.labels import Why
from tablekeep.wicked.rules.warning import RuleBent

PATH = Pick(name="path", among=PATHS.name)
"""What minions who can cast have to pick (W30)."""


class Picked(Event, tag="picked", public=True):
    """A choice was made for good."""

    name: str
    """The name of whoever made it."""
    pick: str
    """What the choice is called."""
    options: tuple[str, ...]
    """What was picked."""


def picks_of(world: World, who: Bearer) -> dict[str, Pick]:
    effects = (e for card in WickedSituation(world).cards(who) for e in card.effects.walk())
    picks: list[Pick] = [decoder(Pick)(e.verbs["pick"]) for e in effects if "pick" in e.verbs]
    if isinstance(who, Minions) and who.actions.get(world.one(SPELLS).action):
        picks.append(PATH)
    return {pick.name: pick for pick in picks}


def open_picks(world: World, who: Bearer) -> list[Pick]:
    return [p for p in picks_of(world, who).values() if len(who.picked.get(p.name, ())) < p.count]


def path_of(world: World, pack: Minions) -> tuple[MagicPath | None, list[Event]]:
    """The path that a pack casts from, or else a warning that it has yet to pick one."""
    path = world[PATHS].get(next(iter(pack.picked.get(PATH.name, ())), ""))
    why = Why("no_path", name=pack.name, id=pack.id)
    is_due = not path and PATH in open_picks(world, pack)
    return path, [RuleBent(why=why, rule="W30", subjects=pack.subjects)] if is_due else []


def make(world: World, who: Bearer, name: str, words: Sequence[str], *, again: bool) -> Picked:
    """Add to what has been picked or, `again`, replace it."""
    at, picks = WickedSituation(world), picks_of(world, who)
    pick = next((each for each in picks.values() if fold(each.name) == fold(name)), None)
    if pick is None:
        hint = suggestion(name, picks) if picks else "None of their cards calls for one."
        raise NotFound(f"{at.name(who)} has no pick called {name}.", hint)
    before = [] if again else who.picked.get(pick.name, [])
    chosen = list(dict.fromkeys([*before, *(_option(at, pick, word) for word in words)]))
    if len(chosen) > pick.count:
        raise Refusal(
            f"{at.name(who)} picks {pick.count} for {pick.name}, not {', '.join(chosen)}.",
            "To start afresh, add --again." if before else "Name fewer, or put words in quotes.",
        )
    who.picked[pick.name] = chosen
    return Picked(
        name=at.name(who), pick=pick.name, options=tuple(chosen), subjects=at.subjects(who)
    )


def _option(at: WickedSituation, pick: Pick, word: str) -> str:
    options = {fold(option): option for option in at.pickable(pick)}
    if not word.strip():
        raise Usage("A pick cannot be blank.", "Say what it is.")
    if not options:
        return " ".join(word.split())
    kinds = (kind for kind in at.language.game.kinds if kind.name == pick.among)
    if found := options.get(fold(word)) or next((at.world[k].match(word) for k in kinds), None):
        return found
    raise NotFound(f"{word} is no option for {pick.name}.", suggestion(word, options.values()))
