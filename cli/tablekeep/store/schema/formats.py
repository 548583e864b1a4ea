"""The two files that say what a folder is: `campaign.yaml` and `pack.yaml`."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias

from tablekeep.core.data import lookup
from tablekeep.core.errors import NewerFormat
from tablekeep.core.record import EMPTY, Between, OneOf, Record
from tablekeep.games import PROGRAMS
from tablekeep.store.yaml.document import YamlDocument

FORMAT = 1

GameId: TypeAlias = Annotated[str, OneOf(tuple(game.id for game in PROGRAMS.values()))]
Format: TypeAlias = Annotated[int, Between(1, FORMAT)]


class Settings(Record):
    """A campaign: its game, its packs and its house rules."""

    format: Format
    """The version of the file format."""
    game: GameId
    """Which game is played."""
    name: str = ""
    """The campaign's name."""
    seed: int | None = None
    """Makes every roll and shuffle reproducible. Leave it out for dice from the system."""
    dice: Literal["digital", "physical"] | None = None
    """With `physical`, commands on a terminal ask for the faces of real dice."""
    packs: tuple[str, ...] | None = None
    """Built-in packs by id and others by folder, in order. Those in `packs/` follow unlisted."""
    rules: Mapping[str, object] | None = None
    """House rules: any of the values under the packs' `rules`."""


class Manifest(Record):
    """A content pack: what it is and what it needs."""

    format: Format
    """The version of the file format."""
    id: str
    """A short name by which other packs require this one."""
    game: GameId
    """The game that the pack is for. A pack for `cards` works with every game."""
    name: str = ""
    """The pack's title."""
    version: str = "1.0.0"
    """The pack's version, as numbers with dots between."""
    credits: str | tuple[str, ...] = ""
    """Who made the pack, and on what terms."""
    requires: Mapping[str, str] = EMPTY
    """The packs that it builds on, each with the version that it was written for."""


def refuse_newer(document: YamlDocument) -> None:
    """Stop before anything is misread: a later format may have keys that mean other things."""
    written = str(lookup(document.data, ("format",)))
    if written.isdecimal() and int(written) > FORMAT:
        message = f"format {written} is newer than format {FORMAT}, which this release reads"
        raise NewerFormat(
            f"{document.file} was written by a newer Tablekeep.",
            "Upgrade Tablekeep to open it.",
            [document.problem(("format",), message)],
        )
