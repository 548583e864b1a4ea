"""A clock or a project as a line of a list."""

from tablekeep.views.wording import dial
from tablekeep.wicked.rules.clocks import Tickable
from tablekeep.wicked.views.clocks import ClockFace


class ClockRow(ClockFace):
    """A clock or a project."""

    about: str = ""
    """What sort of project it is."""

    def __str__(self) -> str:
        marks = ", ".join(filter(None, [self.about, "secret" * self.secret]))
        return f"{dial(self.filled, self.size)} {self.name}{marks and f' ({marks})'}"


def clock_row(clock: Tickable, about: str = "") -> ClockRow:
    return ClockRow(
        id=clock.id,
        name=clock.name,
        size=clock.size,
        filled=clock.filled,
        about=about,
        secret=clock.secret,
    )
