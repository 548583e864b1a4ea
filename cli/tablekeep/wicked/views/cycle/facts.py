"""The words for facts, and the list of what is known and what is hidden."""

from collections.abc import Iterator, Mapping

from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.views.report import Report
from tablekeep.views.wording import Line, Tone, Words, toned, under, worded, wording
from tablekeep.wicked.rules.characters.character import CHARACTERS
from tablekeep.wicked.rules.cycle.facts import FACTS, FactAnswered, FactRecorded, FactRemoved, Truth
from tablekeep.wicked.rules.cycle.secrets import OfHideable, hideable

TRUTHS: Mapping[Truth, tuple[str, Tone]] = {
    "untrue": ("Not so", "bad"),
    "catch": ("True, with a catch", "mixed"),
    "so": ("True", "good"),
    "better": ("True, and better than hoped", "great"),
}


class KnownFact(Record):
    """A fact that the players know."""

    id: str
    """The fact's id."""
    text: str
    """What is true."""
    truth: Truth
    """Whether it is simply so, has a catch, or is better than was hoped."""
    by: str | None = None
    """The name of the character whose player established it."""


class FactList(Report):
    """What the players know of the world, and what is hidden from them."""

    facts: tuple[KnownFact, ...]
    """The open facts."""
    hidden: tuple[OfHideable, ...] = ()
    """Every hidden thing. Empty for players."""

    def show(self) -> Iterator[str | Line]:
        yield "Known:" if self.facts else "No facts yet."
        for fact in self.facts:
            twist = "" if fact.truth == "so" else TRUTHS[fact.truth][0].lower()
            marks = "; ".join(filter(None, [twist, fact.by and f"by {fact.by}"]))
            yield under(f"{fact.text}{marks and f' ({marks})'}")
        if self.hidden:
            yield "Hidden, until `wo reveal`:"
            yield from (under(f"{thing.thing}: {thing.name}") for thing in self.hidden)


def fact_list(world: World, *, players: bool) -> FactList:
    unseen = {each.name for each in world[CHARACTERS] if players and each.secret}
    known = [
        KnownFact(id=f.id, text=f.name, truth=f.twist or "so", by=None if f.by in unseen else f.by)
        for f in world[FACTS]
        if not f.secret
    ]
    hidden = [
        OfHideable(thing=thing.path, noun=thing.noun, name=thing.name)
        for thing in (() if players else hideable(world))
        if thing.secret
    ]
    return FactList(facts=tuple(known), hidden=tuple(hidden))


worded(FactRecorded, lambda e: f"{'Hidden fact' if e.secret else 'Fact'}: {e.text}")
worded(FactRemoved, lambda e: f"Removed the fact: {e.text}")


@wording
def answered(event: FactAnswered) -> Words:
    answer, tone = TRUTHS[event.truth]
    return toned(f"{answer}: {event.text}", tone)
