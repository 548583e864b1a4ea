"""The sheets and the list of minion packs."""

from collections.abc import Iterator, Mapping

from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.views.report import Report
from tablekeep.views.wording import Line, advice, dotted, field, pips, uses_left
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
from tablekeep.wicked.views.notes import notes_text


class UpgradeRow(Record):
    """An upgrade that a minion pack has."""

    id: str
    """Its id."""
    name: str
    """Its name."""
    choice: str
    """What was chosen for it."""
    text: str
    """What it does."""
    uses_left: int | None
    """Its uses left this cycle, if they are limited."""


class MinionSheet(Report):
    """A minion pack."""

    id: str
    """Its id."""
    name: str
    """Its name."""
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

    def about(self) -> str:
        what = " ".join(str(word).lower() for word in (self.members, self.race, self.job) if word)
        return dotted(what, self.master and f"serving {self.master}")

    def summary(self) -> Iterator[Line]:
        state = self.condition if self.condition != "fit" else ""
        yield Line(
            text=dotted(self.name, self.about(), state, "secret" * self.secret), tone="great"
        )
        dots = "  ".join(f"{name} {pips(dots, dots)}" for name, dots in self.actions.items())
        yield field("Actions", dots)
        yield field("Morale", str(self.morale))

    def show(self) -> Iterator[Line]:
        yield from self.summary()
        yield field("Room", self.room)
        yield field("Kit", self.kit)
        yield field("Impulse", self.impulse and f"{self.impulse}. {self.impulse_text}")
        for upgrade in self.upgrades:
            choice = f"({upgrade.choice}) " if upgrade.choice else ""
            left = "" if upgrade.uses_left is None else f" ({uses_left(upgrade.uses_left)})"
            yield field(upgrade.name, f"{choice}{upgrade.text}{left}")
        yield field("GM's notes", self.notes)


class MinionList(Report):
    """The minion packs."""

    minions: tuple[MinionSheet, ...]
    """Each pack."""

    def show(self) -> Iterator[str | Line]:
        if not self.minions:
            yield "No minions yet."
            yield advice("Make a pack", "wo minions new", "wo gen minions --save")
        for pack in self.minions:
            yield from pack.summary()
            yield field("Upgrades", ", ".join(upgrade.name for upgrade in pack.upgrades))


def minion_sheet(world: World, pack: Minions, *, players: bool) -> MinionSheet:
    job = world[JOBS][pack.job] if pack.job else None
    impulse = world[MINION_IMPULSES][pack.impulse] if pack.impulse else None
    master = master_of(world, pack)
    room = world.one(DUNGEON).rooms.get(pack.room) if pack.room else None
    upgrades = [(world[UPGRADES][id], choice) for id, choice in pack.upgrades.items()]
    return MinionSheet(
        id=pack.id,
        name=pack.name,
        race=pack.race,
        job=job.name if job else None,
        kit=job.text if job else "",
        impulse=impulse.name if impulse else None,
        impulse_text=impulse.text if impulse else "",
        master=master.name if master and not (players and master.secret) else None,
        room=room.name if room and not (players and room.secret) else None,
        members=pack.members,
        actions={world[ACTIONS][id].name: dots for id, dots in pack.actions.items() if dots},
        upgrades=tuple(
            UpgradeRow(
                id=upgrade.id,
                name=upgrade.name,
                choice=choice,
                text=upgrade.text,
                uses_left=orders.uses_left(pack, upgrade),
            )
            for upgrade, choice in upgrades
        ),
        morale=pack.morale,
        condition=orders.condition(pack),
        secret=pack.secret,
        notes=notes_text(pack.notes, players=players),
    )


def minion_list(world: World, *, players: bool) -> MinionList:
    shown = [pack for pack in world[MINIONS] if not (players and pack.secret)]
    return MinionList(minions=tuple(minion_sheet(world, pack, players=players) for pack in shown))
