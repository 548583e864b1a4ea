"""Everything that can go wrong, each with a stable code, an exit code and a next step."""

from collections.abc import Iterable
from typing import NamedTuple, Self, TypeAlias

KeyPath: TypeAlias = tuple[str | int, ...]
"""The way to a value in a file: mapping keys and list positions."""


class Flaw(NamedTuple):
    """Something wrong with a value, before anyone knows which line it is on."""

    path: KeyPath
    message: str
    warning: bool = False
    """Whether it is let through, because an earlier release accepted it."""


class Problem(NamedTuple):
    """Something wrong at a line of a file."""

    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class Candidate(NamedTuple):
    """Something that a name was compared with."""

    key: str
    """What to type to get exactly this."""
    names: tuple[str, ...]
    """All that it answers to, the name that people see first."""
    secret: bool = False

    @classmethod
    def of(cls, key: str, thing: object = None) -> "Candidate":
        name, aliases = getattr(thing, "name", None), getattr(thing, "aliases", None)
        return cls(key, (name or key, key, *(aliases or ())), bool(getattr(thing, "secret", False)))


class Error(Exception):
    """A failure that the user can act on: `message` is the cause and `hint` the next step."""

    code: str
    exit_code = 1
    sought = ""
    """The name that matched nothing, if that is the cause."""
    candidates: tuple[Candidate, ...] = ()

    def __init__(self, message: str, hint: str = "", problems: Iterable[Problem] = ()) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.problems = tuple(problems)

    def among(self, name: str, *groups: Iterable[Candidate | str]) -> Self:
        """Add what `name` was looked for among, so that at a terminal it may be short for one."""
        added = (Candidate.of(c) if isinstance(c, str) else c for group in groups for c in group)
        self.sought, self.candidates = name, (*self.candidates, *added)
        return self


class Refusal(Error):
    """The rules do not allow it now."""

    code = "refused"


class NotFound(Error):
    """Nothing has that name."""

    code = "not_found"


class Ambiguous(Error):
    """Several things have that name."""

    code = "ambiguous"


class AlreadyExists(Error):
    """Something with that id is there already."""

    code = "exists"


class NoCampaign(Error):
    """The command needs a campaign, and none of its game is here."""

    code = "no_campaign"


class DiceMismatch(Error):
    """The faces given with `--dice` are not the ones that the rules call for."""

    code = "dice_mismatch"


class Usage(Error):
    """The command line is wrong."""

    code = "usage"
    exit_code = 2


class Invalid(Error):
    """A file is invalid; `problems` lists every line at fault."""

    code = "invalid_file"
    exit_code = 3

    @classmethod
    def of(cls, problems: Iterable[Problem]) -> "Invalid":
        found = sorted(set(problems))
        count = "1 problem" if len(found) == 1 else f"{len(found)} problems"
        return cls(f"{count} found.", "Mend the lines above, then run `tablekeep check`.", found)


class NewerFormat(Error):
    """A campaign or pack was written by a later release."""

    code = "newer_format"
    exit_code = 3


class Unreconciled(Error):
    """Two git branches changed the same value, and `reconcile` has not resolved it."""

    code = "unreconciled"
    exit_code = 3


class FileError(Error):
    """A file cannot be read or written."""

    code = "io"
    exit_code = 3
