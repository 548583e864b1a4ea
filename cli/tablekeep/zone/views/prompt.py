"""The decision at hand in `zone play`: its menu, and what an answer picks from that."""

from collections.abc import Sequence

from tablekeep.views.layout.blocks import Divider, Stacked
from tablekeep.views.layout.columns import TextColumn, TextTable
from tablekeep.views.layout.text import Drawing, Text, joined
from tablekeep.views.sheets.drawing import draw
from tablekeep.views.widths import cells
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.views.chart import chart
from tablekeep.zone.views.choices import MenuOption, menu
from tablekeep.zone.views.keys import KEYS, in_latin
from tablekeep.zone.views.odds import FightOdds
from tablekeep.zone.views.stakes import fight_at_hand, stakes
from tablekeep.zone.views.status import status_of

LIKELY = 0.5


class Prompt:
    """One decision, read from the game at once so that nothing is locked while it is made."""

    def __init__(self, game: ZoneGame, name: str, inside: str) -> None:
        """`inside` is the label of the list that is open, if it is still on the menu."""
        seat = game.seats[game.deciding]
        odds = fight_at_hand(game)
        self.status = status_of(game, seat, name, odds)
        self.chart = None if game.turn.table else chart(game, seat)
        self.top = () if game.winner else _safest_first(menu(game), odds)
        opened = next((one for one in self.top if one.options and one.label == inside), None)
        self.inside = opened.label if opened else ""
        self.options = [
            one.replace(stakes=stakes(game, one.action, odds)) if one.action else one
            for one in (opened.options if opened else self.top)
        ]

    def question(self) -> str:
        return f"{self.status.next.name} [{'back' if self.inside else 1}]"

    def find(self, answer: str) -> MenuOption | None:
        """The option with this number or key, or the only one with a word that starts like this."""
        for number, one in enumerate(self.options, 1):
            is_answer = one.action and one.verb == "choose" and one.action.what.lower() == answer
            if answer == str(number) or is_answer:
                return one
        places = (it for one in self.top if one.verb in ("move", "trade") for it in one.options)
        for one in (*self.options, *self.top, *(() if self.inside else places)):
            if one.key == in_latin(answer):
                return one
        for word in (answer, in_latin(answer)):
            named = [one for one in self.options if f" {word}" in f" {one.label.lower()}"]
            if len(named) == 1 and len(word) > 2:
                return named[0]
        return None

    def title(self) -> Text:
        now = self.status.next
        at = f", at {now.at}" if now.at else ""
        doing = f": {self.inside or now.asks}" if self.inside or now.asks else ""
        return Text.assemble((now.name, "bold cyan"), f", round {now.round}{at}{doing}")

    def heading(self, *, odds: bool = True) -> Drawing:
        return Stacked(Divider(self.title()), draw(self.status.glance(odds=odds)))

    def choices(self) -> Drawing:
        return Stacked(self.listed(range(len(self.options))), self.keys())

    def keys(self) -> Text:
        keys = (
            Text.assemble((key, "cyan"), (f" {word}", "dim"))
            for key, word in KEYS.items()
            if self.chart or word != "map"
        )
        return Text.assemble("    ", joined(keys, "  "))

    def listed(self, which: Sequence[int]) -> TextTable:
        """These lines of the menu, in the columns of the whole."""
        widest = max(cells(one.title) for one in self.options)
        table = TextTable(
            TextColumn(right=True, style="dim", least=3),
            TextColumn(style="bold cyan", least=max(len(one.key) for one in self.options) + 1),
            TextColumn(width=min(widest, 36) + 1),
            TextColumn(),
            gap=1,
        )
        for index in which:
            one = self.options[index]
            detail = [Text(one.stakes, "yellow"), Text(one.detail, "dim")]
            table.add_row(str(index + 1), one.key, one.title, joined(filter(None, detail), "; "))
        return table


def _safest_first(options: Sequence[MenuOption], odds: FightOdds | None) -> list[MenuOption]:
    """Enter takes the first choice, so that is never to fight on when it would likely kill."""
    if odds is None or odds.win >= LIKELY:
        return list(options)
    ways_out: tuple[str, ...] = ("throw", "use", "strike")
    if odds.win_with_items < LIKELY:
        ways_out = ("flee", *ways_out)
    best = next((one for verb in ways_out for one in options if one.verb == verb), None)
    return sorted(options, key=lambda one: one is not best)
