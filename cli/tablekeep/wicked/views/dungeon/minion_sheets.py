"""The sheets and the list of minion packs."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from tablekeep.core.record import SPARSE
from tablekeep.core.world import World
from tablekeep.views.core.effects.carried import Marker, marker_fields
from tablekeep.views.report import Named, Report
from tablekeep.views.sheets.lines import as_lines
from tablekeep.views.sheets.parts import (
    Field,
    Fields,
    Pencil,
    Sheet,
    Styled,
)
from tablekeep.views.wording import (
    Line,
    advice,
    dotted,
    pips,
    uses_left,
)
from tablekeep.wicked.rules.characters.content import ACTIONS
from tablekeep.wicked.rules.dungeon import orders
from tablekeep.wicked.rules.dungeon.minions import (
    JOBS,
    MINION_IMPULSES,
    MINIONS,
    UPGRADES,
    Minions,
    master_of,
)
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.views.effects.carried import effects_on, markers_of
from tablekeep.wicked.views.notes import notes_text

_LINE = Pencil(lines=1)


class UpgradeRow(Named):
    """An upgrade that a minion pack has."""

    choice: str
    """What was chosen for it."""
    text: str
    """What it does."""
    uses_left: int | None
    """Its uses left this cycle, if they are limited."""
    uses: int | None = None
    """How many uses it has in all, if they are limited."""


class MinionSheet(Named, Report):
    """A minion pack."""

    race: str | None
    """What kind of monsters they are."""
    job: str | None
    """The name of their job."""
    kit: str
    """What that job has them carry."""
    impulse: str | None
    """The name of their impulse."""
    impulse_text: str
    """What it makes them do."""
    master: str | None
    """The name of the wicked one whom they serve."""
    room: str | None
    """The name of the room that they are assigned to."""
    members: int | None
    """How many of them there are."""
    actions: Mapping[str, int]
    """The dots in each action that has any, by its name."""
    upgrades: tuple[UpgradeRow, ...]
    """Their upgrades."""
    morale: int
    """The morale that they can spend."""
    condition: orders.Condition
    """Whether they are fit, bloodied or destroyed."""
    secret: bool
    """Whether they are hidden from the players."""
    notes: str | None
    """The GM's notes. Left out for players."""
    effects: Annotated[tuple[str, ...], SPARSE] = ()
    """Their states and counters, in words."""
    summoned: str | None = None
    """Whether they stay for a `roll` or a `scene`, if a spell called them up."""
    picks: Annotated[tuple[Marker, ...], SPARSE] = ()
    """What they have picked, and have yet to."""

    def described(self, *, briefly: bool = False) -> Sheet:
        what = " ".join(str(word).lower() for word in (self.members, self.race, self.job) if word)
        dots = "  ".join(f"{name} {pips(dots, dots)}" for name, dots in self.actions.items())
        fields = [
            # Paper has tracks for these two.
            Field("Actions", Styled(dots, "ink", on_paper=False)),
            Field("Morale", Styled(str(self.morale), "ink", on_paper=False)),
            Field("Effects", ", ".join(self.effects)),
        ]
        if briefly:
            fields.append(Field("Upgrades", ", ".join(upgrade.name for upgrade in self.upgrades)))
        else:
            fields += self._details()
        badges: list[str] = [self.condition] * (self.condition != "fit") + ["secret"] * self.secret
        badges += ["summoned"] * bool(self.summoned)
        subtitle = dotted(what, self.master and f"serving {self.master}")
        return Sheet(
            self.name, subtitle, [Fields(fields, "The pack")], "lines", badges, "", ["bloodied"]
        )

    def _details(self) -> Iterator[Field]:
        unknown = {"Members": self.members, "Race": self.race, "Job": self.job}
        unknown["Master"] = self.master
        yield from (Field(label, None, pencil=_LINE) for label in unknown if not unknown[label])
        impulse = self.impulse and f"{self.impulse}. {self.impulse_text}"
        for label, words in {"Room": self.room, "Kit": self.kit, "Impulse": impulse}.items():
            yield Field(label, words, pencil=None if words else _LINE)
        for upgrade in self.upgrades:
            choice = f"({upgrade.choice}) " if upgrade.choice else ""
            left = "" if upgrade.uses_left is None else f" ({uses_left(upgrade.uses_left)})"
            words = f"{choice}{upgrade.text}"
            uses, ticked = upgrade.uses or 0, (upgrade.uses or 0) - (upgrade.uses_left or 0)
            boxes = Pencil(boxes=uses, ticked=ticked, taken=True, words=words)
            yield Field(upgrade.name, f"{words}{left}", pencil=boxes)
        yield from marker_fields(self.picks)
        yield Field("GM's notes", self.notes)

    def show(self) -> Iterator[Line]:
        return as_lines(self.described())


class MinionList(Report):
    """The minion packs."""

    minions: tuple[MinionSheet, ...]
    """Each pack."""

    def show(self) -> Iterator[str | Line]:
        if not self.minions:
            yield "No minions yet."
            yield advice("Make a pack", "wo minions new", "wo gen minions --save")
        for pack in self.minions:
            yield from as_lines(pack.described(briefly=True))


def minion_sheet(world: World, pack: Minions, *, players: bool) -> MinionSheet:
    job = world[JOBS][pack.job] if pack.job else None
    impulse = world[MINION_IMPULSES][pack.impulse] if pack.impulse else None
    master = master_of(world, pack)
    room = world.one(DUNGEON).rooms.get(pack.room) if pack.room else None
    upgrades = [(world[UPGRADES][id], choice) for id, choice in pack.upgrades.items()]
    return MinionSheet.copied_from(
        pack,
        effects=effects_on(world, pack, players=players),
        picks=tuple(m for m in markers_of(world, pack, players=players) if m.kind == "pick"),
        job=job.name if job else None,
        kit=job.text if job else "",
        impulse=impulse.name if impulse else None,
        impulse_text=impulse.text if impulse else "",
        master=master.name if master and not (players and master.secret) else None,
        room=room.name if room and not (players and room.secret) else None,
        actions={world[ACTIONS][id].name: dots for id, dots in pack.actions.items() if dots},
        upgrades=tuple(
            UpgradeRow.copied_from(
                upgrade,
                choice=choice,
                uses_left=orders.uses_left(pack, upgrade),
                uses=orders.uses_left(pack.replace(used={}), upgrade),
            )
            for upgrade, choice in upgrades
        ),
        condition=orders.condition(pack),
        notes=notes_text(pack.notes, players=players),
    )


def minion_list(world: World, *, players: bool) -> MinionList:
    shown = [pack for pack in world[MINIONS] if not (players and pack.secret)]
    return MinionList(minions=tuple(minion_sheet(world, pack, players=players) for pack in shown))
