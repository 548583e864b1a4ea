"""Everything in a campaign that has a name, and the links between those things."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from tablekeep.core.data import as_text
from tablekeep.core.errors import Ambiguous, Candidate, NotFound
from tablekeep.core.links import Names, called, can_link, links_in, meant, relinked, unlinked
from tablekeep.core.names import as_words, suggestion, word_starts
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.wicked.rules.cycle.scenes import SCENES, Scene
from tablekeep.wicked.rules.cycle.secrets import hideable
from tablekeep.wicked.rules.dungeon.state import DUNGEON

OPEN_TEXT = "text"
"""The key of what the players may know of a thing."""


class Indexed(Record):
    """A thing of the campaign, whatever its kind."""

    ref: str
    noun: str
    name: str
    secret: bool
    """Whether it is hidden from the players, by its own mark or with what holds it."""
    is_prep: bool = False
    """Whether it is for the GM alone, though its name is no secret."""
    thing: Any
    holder: str | None = None
    """The name of what it is in."""

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *getattr(self.thing, "aliases", ()))

    @property
    def tags(self) -> Sequence[str]:
        return getattr(self.thing, "tags", ())

    def read(self, key: str) -> str:
        """One of its values as text, or nothing if its kind has no such key."""
        return as_text(getattr(self.thing, key, None))


class Tie(Record):
    """A relation or a link from one thing to another."""

    label: str
    """A relation's label, or the key of the text that has the link."""
    typed: str
    target: Indexed | None
    """None if nothing is called that."""
    is_in_text: bool


class Index:
    """With `players`, it finds nothing that is hidden, and no tie that would give one away."""

    def __init__(self, world: World, *, players: bool = False) -> None:
        self.players = players
        self._world = world
        self._meant: dict[str, list[Indexed]] = {}

    @cached_property
    def things(self) -> dict[str, Indexed]:
        unseen = {ref for ref, e in self._all.items() if self.players and (e.secret or e.is_prep)}
        return {ref: each for ref, each in self._all.items() if ref not in unseen}

    def called(self, name: str) -> list[Indexed]:
        """Those that have just this name, id or reference."""
        names = {ref: self._names[ref] for ref in self.things}
        found = [*called(name, names), *called(name, dict.fromkeys(names, ()))]
        return [self.things[ref] for ref in dict.fromkeys(found)]

    def one(self, name: str, prefer: str = "") -> Indexed:
        """The thing that a flag names. Of several, any in the folder `prefer` is meant."""
        found = self.linked(name)
        found = [each for each in found if each.ref.startswith(f"{prefer}/")] or found
        if not found:
            known = (ref.rpartition("/")[2] for ref in self.things)
            near = (Candidate(ref, (each.name,)) for ref, each in self.things.items())
            missing = NotFound(
                f"Nothing in the campaign is called {name}.", suggestion(name, known)
            )
            raise missing.among(name, near)
        if len(found) > 1:
            refs = ", ".join(each.ref for each in found)
            raise Ambiguous(f"More than one thing is called {name}.", f"Name one: {refs}.")
        return found[0]

    def resembling(self, words: str) -> list[Indexed]:
        """Those that the words describe best: by name or tag, or else by what is said of them."""
        wanted = word_starts(words)

        def having(*keys: str) -> list[Indexed]:
            texts = ((e, as_words(" ".join(map(e.read, keys)))) for e in self.things.values())
            return [each for each, text in texts if all(word in text for word in wanted)]

        by_name = meant(words, {ref: self._names[ref] for ref in self.things})
        tagged = {each.ref: each for each in having("tags")}
        found = tagged or {ref: self.things[ref] for ref in by_name}
        return list(found.values()) or having("name") or having("name", "tags", OPEN_TEXT)

    def linked(self, link: str) -> list[Indexed]:
        """What a link leads to, hidden or not."""
        if link not in self._meant:
            self._meant[link] = [self._all[ref] for ref in meant(link, self._names)]
        return self._meant[link]

    def aloud(self, text: str) -> str:
        """`text` without its brackets, and with a name where a link has only an id."""

        def name(link: str) -> str | None:
            known = [each.name for each in self.linked(link) if each.ref in self.things]
            is_an_id = "/" in link or (link.islower() and [link] != [n.lower() for n in known])
            return known[0] if is_an_id and len(known) == 1 and can_link(known[0]) else None

        return unlinked(relinked(text, name)) if "[[" in text else text

    def fit_to_read(self, text: str) -> str:
        """For players, `text` without any line that links to a secret or spells one's name."""
        if not self.players:
            return text
        return "\n".join(line for line in text.splitlines() if not self.gives_away(line))

    def gives_away(self, text: str) -> bool:
        linked = (each for link in links_in(text) for each in self.linked(link))
        words = as_words(text)
        return any(each.secret for each in linked) or any(n in words for n in self._secret_names)

    def ties_from(self, source: Indexed) -> Iterator[Tie]:
        """Its relations, a scene's cast, and the links in its text."""
        thing = source.thing
        related = {**getattr(thing, "relations", {}), **_cast(thing)}
        keys = ("name", OPEN_TEXT) if self.players else ("name", OPEN_TEXT, "notes", "then")
        written = {key: links_in(self.fit_to_read(source.read(key))) for key in keys}
        for is_in_text, labelled in ((False, related), (True, written)):
            for label, link in ((k, link) for k, links in labelled.items() for link in links):
                targets: list[Indexed | None] = [*self.linked(link)]
                yield from (
                    Tie(label=label, typed=link, target=target, is_in_text=is_in_text)
                    for target in targets or [None]
                    if not self.players or (target and target.ref in self.things)
                )

    @cached_property
    def _all(self) -> dict[str, Indexed]:
        return {each.ref: each for each in _everything(self._world)}

    @cached_property
    def _names(self) -> Names:
        return {ref: each.names for ref, each in self._all.items()}

    @cached_property
    def _secret_names(self) -> set[str]:
        things = (each for each in self._all.values() if not each.is_prep)
        spelled = {(as_words(name), each.secret) for each in things for name in each.names}
        return {name for name, secret in spelled if secret and (name, False) not in spelled}


def _cast(thing: object) -> dict[str, list[str]]:
    return {"cast": thing.cast} if isinstance(thing, Scene) else {}


def _everything(world: World) -> Iterator[Indexed]:
    for each in hideable(world):
        holder = each.holder
        yield Indexed(
            ref=each.subject.ref,
            noun=each.noun,
            name=each.name,
            secret=each.subject.secret or bool(holder and holder.secret),
            thing=each.thing,
            holder=holder and holder.name,
        )
    for scene in world[SCENES]:
        yield Indexed(
            ref=scene.subject.ref,
            noun=SCENES.noun,
            name=scene.name,
            secret=False,
            is_prep=True,
            thing=scene,
        )
    dungeon = world.one(DUNGEON)
    yield Indexed(
        ref=DUNGEON.name, noun=DUNGEON.noun, name=dungeon.name, secret=False, thing=dungeon
    )
