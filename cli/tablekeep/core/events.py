"""Events: what a rule says happened. Their wording lives in `views`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, NamedTuple, Self

from tablekeep.core.record import UNWRITTEN, Record, set_fields


class Subject(NamedTuple):
    """A thing of the campaign that an event is about, as it was at that moment."""

    ref: str
    """Its file and the keys that lead to it: `clocks/alarm`, `dungeon/rooms/cellar`."""
    name: str
    secret: bool

    def part(self, keys: str, name: str, secret: bool | None) -> "Subject":
        """Something inside this thing, which is secret if either is."""
        return Subject(f"{self.ref}/{keys}", name, self.secret or bool(secret))


class HasSubjects(Record):
    """What is about some things, and secret if any of them is."""

    secret: bool = False
    """Whether it concerns something that is hidden from the players."""
    subjects: Annotated[tuple[Subject, ...], UNWRITTEN] = ()

    if not TYPE_CHECKING:  # mypy must go on checking each record's own fields

        def __init__(self, **fields: Any) -> None:
            if "subjects" in fields and any(subject.secret for subject in fields["subjects"]):
                fields["secret"] = True
            set_fields(self, fields)

    def concerning(self, *subjects: Subject) -> Self:
        return self.replace(subjects=tuple(dict.fromkeys((*self.subjects, *subjects))))


class Event(HasSubjects):
    """Something that happened, declared as `class Ticked(Event, tag="tick", public=True)`.

    The tag is the `type` in JSON and in the journal, so it never changes. Players are shown an
    event only if its class is `public`, it is not `secret`, and none of its `subjects` has been
    hidden since. So an event must list every thing that it names.

    An event may have a field `once`. Two branches with the same text there took the same step.
    """

    tag: ClassVar[str]
    public: ClassVar[bool]

    def __init_subclass__(cls, *, tag: str, public: bool = False) -> None:
        cls.tag = tag
        cls.public = public


def concerning(events: Iterable[Event], *subjects: Subject) -> list[Event]:
    """`events`, each with these subjects besides its own."""
    return [event.concerning(*subjects) for event in events]
