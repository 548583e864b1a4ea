"""Events: what a rule says happened. Their wording lives in `views`."""

from typing import ClassVar

from tablekeep.core.record import Record


class Event(Record):
    """Something that happened, declared as `class Ticked(Event, tag="tick", public=True)`.

    The tag is the `type` in JSON and in the journal, so it never changes. Players are shown an
    event only if its class is `public` and the event itself is not `secret`.
    """

    tag: ClassVar[str]
    public: ClassVar[bool]

    secret: bool = False
    """Whether it concerns something that is hidden from the players."""

    def __init_subclass__(cls, *, tag: str, public: bool = False) -> None:
        cls.tag = tag
        cls.public = public
