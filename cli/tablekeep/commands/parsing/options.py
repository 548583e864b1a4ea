"""The options that mean the same on every command."""

import re
from typing import TYPE_CHECKING, Literal, TypeAlias

import click

from tablekeep.core.record import Record

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

PREFIX = "shared_"
"""Starts the parameter name of each shared option, to keep it apart from a command's own."""

Faces: TypeAlias = tuple[int, ...] | Literal["ask"] | None


class Options(Record):
    """The shared options of one command, as given."""

    directory: str | None = None
    as_json: bool = False
    faces: Faces = None
    seed: int | None = None
    message: str | None = None
    dry_run: bool = False
    packs: tuple[str, ...] = ()
    if_missing: bool = False
    players: bool = False
    watch: bool = False


class Folder(click.ParamType[str]):
    """A folder's path, which shells complete. Unlike `click.Path`, it is not checked."""

    name = "folder"

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> "list[CompletionItem]":
        return click.Path(file_okay=False).shell_complete(ctx, param, incomplete)


def parse_faces(text: str) -> tuple[int, ...] | None:
    """The numbers in text such as `6,4 2`, or None if it has anything else."""
    words = text.replace(",", " ").split()
    numbers = all(re.fullmatch("[-+]?[0-9]{1,9}", word) for word in words)
    return tuple(map(int, words)) if numbers else None


def _faces(ctx: click.Context, param: click.Parameter, text: str | None) -> object:
    if text is None or text.lower() == "ask":
        return text and "ask"
    faces = parse_faces(text)
    if faces is None:
        raise click.BadParameter(f"{text} is not a list of faces such as 6,4,2, nor `ask`.")
    return faces


def _option(*names: str, **settings: object) -> click.Option:
    return click.Option([*names[:-1], PREFIX + names[-1]], **settings)  # type: ignore[arg-type]


DIRECTORY = _option(
    "-C",
    "directory",
    metavar="DIR",
    type=Folder(),
    help="The campaign, if it is not this folder or one above.",
)
JSON = _option("--json", "as_json", is_flag=True, help="Print one JSON object.")
DICE = _option(
    "--dice",
    "faces",
    metavar="FACES|ask",
    callback=_faces,
    help="Faces rolled on the table, such as 6,4,2, or ask for each roll.",
)
SEED = _option("--seed", "seed", type=int, metavar="N", help="Make the dice reproducible.")
MESSAGE = _option(
    "-m", "--message", "message", metavar="TEXT", help="What happens, for the journal."
)
DRY_RUN = _option("--dry-run", "dry_run", is_flag=True, help="Show the result and write nothing.")
PACKS = _option(
    "--pack",
    "packs",
    metavar="DIR",
    type=Folder(),
    multiple=True,
    help="One more pack: a folder, or a built-in pack's id. May be repeated.",
)
IF_MISSING = _option(
    "--if-missing", "if_missing", is_flag=True, help="Do nothing if it is there already."
)
WATCH = _option("--watch", "watch", is_flag=True, help="Follow the files, until Ctrl-C.")
PLAYERS = _option("--players", "players", is_flag=True, help="Show only what players may see.")
