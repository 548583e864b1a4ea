"""Reports: what a command returns. One record gives both its JSON and its text."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, cast

from tablekeep.core.events import Event
from tablekeep.core.record import Record
from tablekeep.views.wording import Line, Words, describe, lines

if TYPE_CHECKING:
    from tablekeep.views.layout.text import Drawing
    from tablekeep.views.sheets.parts import Screen


class Named(Record):
    """A row or a sheet about something that has an id and a name."""

    id: str
    """What commands and files call it."""
    name: str
    """The name that people see."""


class Report(Record, ABC):
    """The answer to a command. Its fields are the JSON object's fields, so they never go away."""

    @abstractmethod
    def show(self) -> "Words | Drawing":
        """Lines of text, or a drawing."""

    def lines(self) -> list[Line]:
        """What it shows, for a report that is not drawn."""
        return lines(cast(Words, self.show()))


class DrawnReport(Report):
    """A report that is shown as sheets and tables."""

    @abstractmethod
    def screen(self) -> "Screen": ...

    def show(self) -> "Words | Drawing":
        from tablekeep.views.sheets.drawing import draw

        return draw(self.screen())


class Happened(Report):
    """What a command did."""

    events: tuple[Event, ...]
    """What happened, in order."""

    def show(self) -> list[Line]:
        return [line for event in self.events for line in describe(event)]
