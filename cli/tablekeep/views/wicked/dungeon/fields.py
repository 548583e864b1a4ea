"""What the sheets of this part share: wrapped text, and finding what players may see."""

from typing import TypeVar

from tablekeep.core.world import Shelf
from tablekeep.views.wording import Line
from tablekeep.wicked.dungeon.minions import Minions
from tablekeep.wicked.dungeon.parties import Party

T = TypeVar("T", Minions, Party)


def find_shown(shelf: Shelf[T], name: str, *, players: bool) -> T:
    """Find a pack or a party. For players, not even an error gives a hidden one away."""
    shown = [thing.id for thing in shelf if not (players and thing.secret)]
    return Shelf(shelf.kind, shown, shelf.__getitem__).find(name)


def field(label: str, text: str | None, indent: int = 2) -> list[Line]:
    from textwrap import wrap

    first = f"{' ' * indent}{label:10} "
    rows = wrap(text or "", 80, initial_indent=first, subsequent_indent=" " * len(first))
    return [Line(text=row) for row in rows]
