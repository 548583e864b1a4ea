"""Where imported things come from, and the problems and remarks that reading them gives."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from tablekeep.core.errors import Error, Invalid, Problem
from tablekeep.store.homebrew.events import Unmapped

MOST_PROBLEMS = 100


class Unimportable(Error):
    """Like Invalid, for a file that is no part of the campaign."""

    code = Invalid.code
    exit_code = Invalid.exit_code

    @classmethod
    def of(cls, problems: list[Problem]) -> "Unimportable":
        invalid = Invalid.of(problems)
        hint = "Mend the lines above, and import the file again."
        return cls(f"Nothing was imported: {invalid}", hint, invalid.problems[:MOST_PROBLEMS])


class Source:
    """A folder, a file or a part of one.

    Problems stop the import, and are reported together. Remarks go out with its result.
    """

    def __init__(self, label: str, about: str = "") -> None:
        self.label = label
        self.stem = file_stem(label)
        self.problems: list[Problem] = []
        self._about = about
        self._remarks: list[Problem] = []
        self._parts: list[Source] = []

    def part(self, label: str = "", about: str = "") -> "Source":
        """A source whose remarks go out with this one's, and which can be skipped by itself.

        Its messages begin with what it is `about`, for files in which a line says too little.
        """
        part = Source(label or self.label, about or self._about)
        part.stem = part.stem if label else self.stem
        self._parts.append(part)
        return part

    def remark(self, line: int, message: str) -> None:
        self._remarks.append(self._at(line, message))

    def remarks(self) -> list[Unmapped]:
        found = dict.fromkeys(self._all_remarks())
        files = {file: at for at, file in enumerate(dict.fromkeys(one.file for one in found))}
        ordered = sorted(found, key=lambda one: (files[one.file], one.line))
        return [Unmapped(file=one.file, line=one.line, message=one.message) for one in ordered]

    def problem(self, line: int, message: str) -> None:
        self.problems.append(self._at(line, message))

    def fail(self, line: int, message: str) -> NoReturn:
        self.problem(line, message)
        raise Unimportable.of(self.problems)

    def raise_problems(self) -> None:
        if self.problems:
            raise Unimportable.of(self.problems)

    @contextmanager
    def skippable(self, what: str, skipped: list[Problem]) -> Iterator[None]:
        """If reading it fails, say why in a remark, add its problems to `skipped` and go on."""
        try:
            yield
        except Unimportable as failure:
            skipped += failure.problems
            first, *others = failure.problems
            reason = first.message.removeprefix(f"{self._about}: ")
            more = f" (and {len(others)} more)" if others else ""
            self._remarks = [first._replace(message=f"skipped {what}: {reason}{more}")]
            self.problems, self._parts = [], []

    def _at(self, line: int, message: str) -> Problem:
        return Problem(self.label, line, f"{self._about}: {message}" if self._about else message)

    def _all_remarks(self) -> Iterator[Problem]:
        yield from self._remarks
        for part in self._parts:
            yield from part._all_remarks()


def file_stem(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0]


def quoted(text: str) -> str:
    """A user's text, short enough for a message."""
    words = " ".join(text.split())
    return f'"{words if len(words) <= 30 else words[:29] + "…"}"'
