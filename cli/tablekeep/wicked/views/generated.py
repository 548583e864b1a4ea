"""What a generator drew, and how to keep it."""

from typing import TYPE_CHECKING

from tablekeep.core.events import Event
from tablekeep.views.report import Report
from tablekeep.views.sheets.parts import Screen
from tablekeep.views.wording import Line, Words, advice, lines
from tablekeep.wicked.views.characters.sheet import CharacterSheet
from tablekeep.wicked.views.cycle.factions import FactionList, FactionRow
from tablekeep.wicked.views.dungeon.minion_sheets import MinionSheet
from tablekeep.wicked.views.dungeon.party_sheets import PartySheet
from tablekeep.wicked.views.dungeon.sheet import DungeonSheet
from tablekeep.wicked.views.lore.things import LoreSheet

if TYPE_CHECKING:
    from tablekeep.views.layout.text import Drawing


class Generated(Report):
    """Something drawn by lot. Of its things, only the one asked for is there."""

    seed: int = 0
    """The --seed that draws the same again."""
    saved: bool = False
    """Whether it went into the campaign."""
    events: tuple[Event, ...] = ()
    """What happened to the campaign, if it was saved."""
    character: CharacterSheet | None = None
    """The character."""
    party: PartySheet | None = None
    """The party."""
    minions: MinionSheet | None = None
    """The minion pack."""
    factions: tuple[FactionRow, ...] | None = None
    """The new factions."""
    dungeon: DungeonSheet | None = None
    """The dungeon."""
    thing: LoreSheet | None = None
    """The person, place or other thing in the world."""

    def show(self) -> "Words | Drawing":
        keep = [Line(text="Saved." if self.saved else "Not saved; another seed draws another.")]
        if not self.saved:
            keep.append(advice("To keep this one, add", f"--seed {self.seed} --save"))
        if sheet := self.character or self.dungeon:
            from tablekeep.views.sheets.drawing import draw

            return draw(Screen([sheet.described(), keep]))
        if self.factions == ():
            return [
                "The sandbox already has its factions.",
                advice("Add one more", "wo gen faction"),
            ]
        shown = (
            self.thing or self.party or self.minions or FactionList(factions=self.factions or ())
        )
        return [*lines(shown.show()), *keep]
