"""The typed view that rules have of a campaign and its packs."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from operator import attrgetter
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeAlias, TypeVar

from tablekeep.core.errors import AlreadyExists, Ambiguous, Candidate, Flaw, NotFound
from tablekeep.core.events import Subject
from tablekeep.core.names import ById, emoji_in, fold, suggestion
from tablekeep.core.record import EMPTY, SPARSE, Record, State

T = TypeVar("T")

Home: TypeAlias = Literal["pack", "rules", "folder", "file"]
"""Where a kind is written: as pack entries, as one section of `rules:`, as a folder of the
campaign with a file for each thing, or as one file of the campaign."""


class Entry(Record):
    """Something that a pack defines."""

    id: str
    name: str
    """The name that players see."""
    aliases: tuple[str, ...] = ()
    """Other names that commands accept for it."""
    formerly: Annotated[tuple[str, ...], SPARSE] = ()
    """The ids and names that it has had. Running games and other packs may go on using them."""
    text: str = ""
    """What the entry is or does, in words."""


class Thing(State):
    """Something in a campaign that has a file of its own, named by its id."""

    folder: ClassVar[str]  # set by its Kind

    id: str
    name: str
    """The name that players see."""
    notes: object = None
    """Your own notes. Never shown to players."""

    @property
    def subject(self) -> Subject:
        return Subject(f"{self.folder}/{self.id}", self.name, getattr(self, "secret", False))

    @property
    def subjects(self) -> tuple[Subject, ...]:
        return (self.subject,)


class Merging(Record):
    """How a kind's files merge when two git branches changed them. By default numbers add up."""

    levels: tuple[str, ...] = ()
    """The keys of numbers that are set rather than counted, such as a clock's size."""
    sums: Mapping[str, str] = EMPTY
    """The top-level counters that decide nothing short of 0 and the limit that `check` knows, so
    that `undo --entry` can subtract an old change. Each has the word that cards ask it by."""
    sets: tuple[str, ...] = ()
    """The keys of lists that hold an item or do not, so that both branches may add or drop it."""
    fleeting: tuple[str, ...] = ()
    """The top-level keys that say what has just happened. The later branch's word stands."""
    once: tuple[str, ...] = ()
    """The top-level keys of which any two changes conflict, even equal ones."""
    whole: bool = False
    """Whether that holds for the whole file."""
    clash: str = ""
    """Such a conflict, or one over a list's `{items}`, in the game's words."""


class Kind(Generic[T]):
    """One kind of content, rule or state: its key or folder, its type and its checks.

    `check` holds what a schema cannot, such as a limit that a house rule sets. It runs when
    something is read and before it is written.
    """

    def __init__(
        self,
        home: Home,
        name: str,
        type: type[T],
        noun: str = "",
        check: "Callable[[T, World], Iterable[Flaw]] | None" = None,
        merging: Merging | None = None,
    ) -> None:
        self.home = home
        self.name = name
        self.type = type
        self.noun = noun or name
        self.check = check
        self.merging = merging or Merging()
        if issubclass(type, Thing):
            type.folder = name

    @property
    def in_campaign(self) -> bool:
        return self.home in ("folder", "file")


class Shelf(Generic[T]):
    """The things of one kind by id, each loaded when it is first asked for.

    A `ById` of ids is shared and not copied, so that opening a large folder costs nothing.
    """

    def __init__(self, kind: Kind[T], ids: Iterable[str], load: Callable[[str], T]) -> None:
        self.kind = kind
        self.loaded: dict[str, T] = {}
        self.named: set[str] = set()
        self._stored: ById[Any] = ids if isinstance(ids, ById) else ById(dict.fromkeys(ids))
        self._added: ById[None] = ById()
        self._removed: set[str] = set()
        self._load = load

    def __contains__(self, id: object) -> bool:
        return id in self._added or (id in self._stored and id not in self._removed)

    def __iter__(self) -> Iterator[T]:
        return iter([self[id] for id in self.ids()])

    def __len__(self) -> int:
        return len(self.ids())

    def __getitem__(self, id: str) -> T:
        try:
            return self.loaded[id]
        except KeyError:
            pass
        if id not in self:
            raise self._missing(id)
        self.loaded[id] = thing = self._load(id)
        return thing

    def get(self, id: str) -> T | None:
        if id not in self:
            return None
        return self[id]

    def ids(self) -> list[str]:
        stored = [id for id in self._stored if id not in self._removed and id not in self._added]
        if self.kind.home == "folder":
            stored.sort(key="{}.yaml".format)
        return [*stored, *self._added]

    def match(self, name: str) -> str | None:
        """The id that a person means by `name`: an id, a name or an alias, in any letter case."""
        if name in self:
            return name
        wanted = fold(name)
        ids = self._spelled_like(name)
        ids = ids or [id for id in self.ids() if wanted in map(fold, self._names(id))]
        ids = ids or [
            id for id in self.ids() if wanted in map(fold, getattr(self[id], "formerly", ()))
        ]
        if len(ids) > 1:
            raise Ambiguous(
                f"More than one {self.kind.noun} is called {name}.", f"Use an id: {', '.join(ids)}."
            )
        return ids[0] if ids else None

    def find(self, name: str, *tried: "Shelf[Any]") -> T:
        """`tried` are the shelves on which the name has been looked for in vain."""
        id = self.match(name)
        if id is None:
            raise self._missing(name).among(name, *(s.candidates() for s in (*tried, self)))
        self.named.add(id)
        return self[id]

    def candidates(self) -> list[Candidate]:
        """For `Error.among`, where a name is looked for on several shelves."""
        return [Candidate.of(id, self[id]) for id in self.ids()]

    def add(self, thing: T) -> T:
        id: str = attrgetter("id")(thing)
        # Ids are file names, and some systems ignore their letter case.
        # Release 1.0 gave a name made of emoji another id, so that one is looked for by name.
        if self._spelled_like(id) or (emoji_in(id) and self.match(id)):
            raise AlreadyExists(
                f"There is already a {self.kind.noun} called {id}.",
                "Choose another name, or add --if-missing to keep the one that is there.",
            )
        self.put(id, thing)
        return thing

    def put(self, id: str, thing: T) -> None:
        if id not in self:
            self._added.put(id, None)
        self.loaded[id] = thing

    def remove(self, id: str) -> T:
        thing = self[id]
        del self.loaded[id]
        self._added.pop(id, None)
        self._removed.add(id)
        return thing

    def _spelled_like(self, name: str) -> list[str]:
        stored = self._stored.spelled_like(name) - self._removed
        return sorted(stored | self._added.spelled_like(name))

    def _names(self, id: str) -> list[str]:
        thing = self[id]
        return [getattr(thing, "name", None) or id, *(getattr(thing, "aliases", None) or ())]

    def _missing(self, name: str) -> NotFound:
        return NotFound(
            f"There is no {self.kind.noun} called {name}.", suggestion(name, self.ids())
        )


class World:
    """Content, rules and state, by kind: `world[CLOCKS].find("alarm")`, `world.one(STRESS)`.

    Rules change the things that they get from it; whoever made the world saves the difference.
    A world made over `content` starts with no state and lives in memory, as simulations do.
    """

    def __init__(self, content: "World | None" = None) -> None:
        self.shelves: dict[Kind[Any], Shelf[Any]] = {}
        self._content = content

    @cached_property
    def index(self) -> frozenset[str]:
        """What the packs' effects wait for, so that a game pays nothing for the rest."""
        return self._content.index if self._content else frozenset()

    @property
    def rules(self) -> Mapping[str, object]:
        """Every section of the rules as plain data, for what names a rule by its key."""
        return self._content.rules if self._content else {}

    def __getitem__(self, kind: Kind[T]) -> Shelf[T]:
        if kind not in self.shelves:
            self.shelves[kind] = self.open(kind)
        return self.shelves[kind]

    def one(self, kind: Kind[T]) -> T:
        """A section of the rules, or the state in a single file."""
        shelf = self[kind]
        if kind.home == "file" and kind.name not in shelf:
            self.put(kind, kind.type())
        return shelf[kind.name]

    def put(self, kind: Kind[T], value: T) -> T:
        """Set what `one` returns."""
        self[kind].put(kind.name, value)
        return value

    def lately(self) -> Iterable[Sequence[Any]]:
        """The events of the last few commands that stand, as JSON has them, the latest first.

        It is for a rule that answers what has just happened. Notes and idle rolls are left out.
        """
        return ()

    def open(self, kind: Kind[T]) -> Shelf[T]:
        if self._content and not kind.in_campaign:
            return self._content[kind]
        nothing: Mapping[str, T] = {}
        return Shelf(kind, nothing, nothing.__getitem__)
