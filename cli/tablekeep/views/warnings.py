"""What `check` lets through in packs, because an earlier release did."""

from collections.abc import Iterator

from tablekeep.core.record import Record
from tablekeep.store.packs.content import Content
from tablekeep.views.wording import Line, toned


class PackWarning(Record):
    """A word in a pack that does nothing where it stands."""

    file: str
    """The file."""
    line: int
    """The line."""
    message: str
    """What is wrong, and how to mend it."""


class Warned(Record):
    """What every report of a check says."""

    warnings: tuple[PackWarning, ...] = ()
    """The words that do nothing where they stand."""

    def warning_lines(self) -> Iterator[Line]:
        return (toned(f"{w.file}:{w.line}: warning: {w.message}", "mixed") for w in self.warnings)


def warnings_of(content: Content) -> tuple[PackWarning, ...]:
    return tuple(map(PackWarning.copied_from, content.warnings))
