"""How a game tells the platform about itself."""

from functools import cached_property
from importlib import import_module
from typing import Any

from tablekeep.core.record import Record
from tablekeep.core.world import Kind


def load(place: str, package: str | None = None) -> Any:
    """The object at `module:name`. A module that starts with a dot is inside `package`."""
    module, _, name = place.partition(":")
    return getattr(import_module(module, package), name)


class Game(Record):
    """A game's names, and where its parts are, as `load` takes them. Each loads on first use."""

    id: str
    """What `campaign.yaml` calls it, and the name of its built-in pack."""
    name: str
    program: str
    """The word that its commands start with."""
    package: str
    """Its folder, as a Python package."""
    kind_list: str = ".rules.kinds:KINDS"
    """Every `Kind` of its content, rules and state."""
    menu: str = ".commands.menu:program"
    """The `Menu` of its commands."""
    handout: str = ""
    """A function that gives its part of `export`, as a `Document`."""
    recap: str = "tablekeep.views.pages.chapters:notes_only"
    """A function that tells some lines of the journal without their dice, as `Episode`s."""
    press: str = "tablekeep.views.pages.printables:Press"
    """The `Press` that lays its cards out for `deck print`."""
    importer: str = ""
    """The `Importer` of its actors from Foundry VTT."""
    language: str = ""
    """The `Language` of its effects."""
    samples: str = ""
    """A function that gives the sample situations in which `pack try` plays an entry."""
    react: str = ""
    """A function that gives what effects make of a command's events, unless its rules do."""
    glance: str = ""
    """A function that gives what `shell` keeps in view: groups of short texts, the chief first."""
    settle: str = ""
    """A function that gives the values which the packs decide together, as (kind, id, patch)."""
    cast: str = ""
    """The folder of the players' own figures, which `log --character` looks in."""

    def place(self, part: str) -> str:
        return self.package + part if part.startswith(".") else part

    def load(self, part: str) -> Any:
        return load(self.place(part))

    @cached_property
    def kinds(self) -> tuple[Kind[Any], ...]:
        return tuple(self.load(self.kind_list))
