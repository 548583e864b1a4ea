"""A file to import: its text, and the problems and remarks that reading it gives."""

import codecs
import os
from typing import NoReturn

from tablekeep.core.errors import Error, FileError, Invalid, NotFound, Problem, Usage
from tablekeep.store.disk.files import read_bytes
from tablekeep.store.homebrew.events import Unmapped
from tablekeep.store.yaml import limits
from tablekeep.store.yaml.encoding import CODE_PAGES, decode, likely_code_page

MOST_PROBLEMS = 100
_WORKBOOKS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")


class Unimportable(Error):
    """Like Invalid, for a file that is no part of the campaign."""

    code = Invalid.code
    exit_code = Invalid.exit_code


class Source:
    """Problems stop the import, and are reported together. Remarks go out with its result."""

    def __init__(self, label: str, raw: bytes, encoding: str | None = None) -> None:
        self.label = label
        self.problems: list[Problem] = []
        self._remarks: list[tuple[int, str]] = []
        if len(raw) > limits.MOST_BYTES:
            self.fail(1, limits.TOO_LARGE)
        if raw.startswith(_WORKBOOKS):
            self.fail(1, "this is a workbook or an archive; save the sheet as CSV")
        text = self._as(raw, encoding) if encoding else self._decoded(raw)
        if "\0" in text:
            self.fail(1, "this is not a text file; save it as CSV or JSON")
        self.text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")

    @classmethod
    def open(cls, path: str, encoding: str | None = None) -> "Source":
        if os.path.isdir(path):
            raise FileError(
                f"{path} is a folder.",
                "Name a file. In Foundry VTT, Export Data saves an actor or a table as JSON.",
            )
        raw = read_bytes(path, limits.MOST_BYTES + 1)
        if raw is None:
            raise NotFound(f"There is no file {path}.", "Check the path.")
        return cls(path, raw, encoding)

    def remark(self, line: int, message: str) -> None:
        self._remarks.append((line, message))

    def remarks(self) -> list[Unmapped]:
        ordered = sorted(dict.fromkeys(self._remarks), key=lambda remark: remark[0])
        return [Unmapped(file=self.label, line=line, message=text) for line, text in ordered]

    def problem(self, line: int, message: str) -> None:
        self.problems.append(Problem(self.label, line, message))

    def fail(self, line: int, message: str) -> NoReturn:
        self.problem(line, message)
        raise self._failure()

    def raise_problems(self) -> None:
        if self.problems:
            raise self._failure()

    def _failure(self) -> Unimportable:
        invalid = Invalid.of(self.problems)
        hint = "Mend the lines above, and import the file again."
        return Unimportable(
            f"Nothing was imported: {invalid}", hint, invalid.problems[:MOST_PROBLEMS]
        )

    def _decoded(self, raw: bytes) -> str:
        try:
            return decode(raw, self.label)[0]
        except Invalid as invalid:
            # Valid UTF-8 beside a bad byte is damage, which a code page would turn into nonsense.
            damaged = _has_utf8(raw) or b"\0" in raw
            if damaged or raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                self.fail(invalid.problems[0].line, "the text is damaged here; save it as UTF-8")
        start = next(index for index, byte in enumerate(raw) if byte > 0x7F)
        codec = likely_code_page(raw[start:])
        self.remark(
            raw.count(b"\n", 0, start) + 1,
            f"read as {CODE_PAGES[codec]}; if that is wrong, give --encoding",
        )
        return self._as(raw, codec)

    def _as(self, raw: bytes, encoding: str) -> str:
        try:
            return raw.decode(encoding).encode().decode()
        except LookupError:
            hint = "Try utf-8, utf-16, windows-1251 or windows-1252."
            raise Usage(f"There is no encoding called {encoding}.", hint) from None
        except UnicodeError as error:
            line = raw.count(b"\n", 0, getattr(error, "start", 0)) + 1
            self.fail(line, f"this is not {encoding}; name the right one with --encoding")


def quoted(text: str) -> str:
    """A user's text, short enough for a message."""
    words = " ".join(text.split())
    return f'"{words if len(words) <= 30 else words[:29] + "…"}"'


def _has_utf8(raw: bytes) -> bool:
    """Whether most of what is not ASCII reads as UTF-8, which a code page's text never does."""
    wide = [character for character in raw.decode(errors="replace") if not character.isascii()]
    return 2 * wide.count("\ufffd") <= len(wide)
