"""Short labels that a rule chooses and a view puts into words, such as why a pool has a die."""

from typing import ClassVar, Self

from tablekeep.core.game import load
from tablekeep.core.record import Notation


class Label(Notation):
    """A key and its values: `Why("spell", tier=2)`. As text or JSON it is "tier 2 spell".

    A game subclasses it once, and says in `templates` where its views keep the words for each key.
    """

    __slots__ = ("key", "values")
    format = "label"
    templates: ClassVar[str]

    def __init__(self, key: str, **values: object) -> None:
        self.key = key
        self.values = values

    @classmethod
    def parse(cls, text: str) -> Self:
        """Words that need no wording: a name, what the GM typed, or a label in the journal."""
        return cls("", text=text)

    def __bool__(self) -> bool:
        return bool(self.key or self.values["text"])

    def __str__(self) -> str:
        template: str = load(self.templates)[self.key] if self.key else "{text}"
        return template.format(**self.values)
