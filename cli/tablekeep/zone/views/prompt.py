"""What `zone play` puts on the screen: what happened, and the decision at hand."""

from collections.abc import Iterator, Sequence

from rich.console import ConsoleRenderable, Group
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from tablekeep.core.effects.events import EffectRolled
from tablekeep.core.events import Event
from tablekeep.views.layout import joined
from tablekeep.views.sheets.drawing import draw
from tablekeep.views.wording import Line, describe
from tablekeep.zone.rules.combat import Struck
from tablekeep.zone.rules.encounters import EventDrawn
from tablekeep.zone.rules.fights import MonsterMet
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.gear import Swapped
from tablekeep.zone.rules.offers import Offered
from tablekeep.zone.rules.turns import TurnBegan, TurnMissed
from tablekeep.zone.views.choices import MenuOption, menu
from tablekeep.zone.views.referee import without_next_turn
from tablekeep.zone.views.status import status_of

KEYS = {"m": "map", "s": "status", "h": "hint", "u": "undo", "d": "dice", "q": "quit"}

_DETAILS = (Struck, Swapped, EffectRolled)
_HEADLINES = (MonsterMet, Offered, EventDrawn)


class Prompt:
    """One decision, read from the game at once so that nothing is locked while it is made."""

    def __init__(self, view: ZoneGame, inside: str) -> None:
        """`inside` is the label of the list that is open, if it is still on the menu."""
        self.status = status_of(view, view.seats[view.deciding], "")
        top = menu(view)
        opened = next((one for one in top if one.options and one.label == inside), None)
        self.inside = opened.label if opened else ""
        self.options = opened.options if opened else top

    def question(self) -> str:
        return f"{self.status.next.name} [{'back' if self.inside else 1}]"

    def find(self, answer: str) -> MenuOption | None:
        """The option with this number, or the only one with a word that starts like this."""
        for number, one in enumerate(self.options, 1):
            if answer == str(number):
                return one
        named = [one for one in self.options if f" {answer}" in f" {one.label.lower()}"]
        return named[0] if len(named) == 1 and len(answer) > 2 else None

    def heading(self) -> ConsoleRenderable:
        now = self.status.next
        title = Text.assemble((now.name, "bold cyan"), f", round {now.round}, at {now.at}")
        return Group("", Rule(title, align="left", style="dim"), draw(self.status.glance()))

    def choices(self) -> ConsoleRenderable:
        keys = (Text.assemble((key, "cyan"), (f" {word}", "dim")) for key, word in KEYS.items())
        return Group(_listed(self.options), Text.assemble("  ", joined(keys, "  ")))


def _listed(options: Sequence[MenuOption]) -> Table:
    table = Table.grid(padding=(0, 2, 0, 0))
    table.add_column(justify="right", style="cyan", min_width=3)
    table.add_column(overflow="fold")
    table.add_column(style="dim", overflow="fold")
    for number, option in enumerate(options, 1):
        table.add_row(str(number), option.label + "..." * bool(option.options), option.detail)
    return table


def narrate(events: Sequence[Event], *, briefly: bool = False) -> Iterator[Line]:
    """What happened, a turn to a paragraph. `briefly` leaves out blows, dice and cards' text."""
    for event in without_next_turn(events):
        if isinstance(event, TurnBegan | TurnMissed):
            yield Line(text="")
        if not briefly:
            yield from describe(event)
        elif not isinstance(event, _DETAILS):
            told = describe(event)
            yield from told[:1] if isinstance(event, _HEADLINES) else told
