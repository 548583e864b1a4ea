"""The words for scenes, what the GM is told as one opens, and the list of prepared ones."""

from collections.abc import Iterator

from tablekeep.core.links import unlinked
from tablekeep.core.world import World
from tablekeep.views.report import Happened, Named, Report
from tablekeep.views.wording import Line, advice, aligned, aside, field, lines, toned, worded
from tablekeep.wicked.rules.cycle import scenes
from tablekeep.wicked.rules.cycle.scenes import SCENES
from tablekeep.wicked.views.cycle.stakes import stakes


class CastMember(Named):
    """Someone or something in a scene. Its id is its reference, such as `world/mill`."""

    text: str
    """What the players may know of it."""
    notes: str | None
    """The GM's notes."""
    secret: bool
    """Whether it is hidden from the players."""


class SceneOpening(Happened):
    """The start of a prepared scene, with all that the GM wrote for it."""

    text: str
    """What to read aloud."""
    notes: str | None
    """The GM's notes."""
    cast: tuple[CastMember, ...]
    """Who is there, and where that is."""

    def show(self) -> list[Line]:
        title, *rest = super().show()
        prep = [
            field("Read aloud", unlinked(self.text)),
            field("GM's notes", unlinked(self.notes or "")),
        ]
        for each in self.cast:
            name = f"{each.name}{' (secret)' * each.secret}"
            prep.append(field("Cast", ": ".join(filter(None, [name, unlinked(each.text)]))))
            prep.append(
                field("", each.notes and f"GM: {unlinked(each.notes)}").replace(tone="aside")
            )
        return lines([title, *prep, *rest])


class SceneRow(Named):
    """A prepared scene."""

    played: bool
    """Whether it has been started."""


class SceneList(Report):
    """The prepared scenes, those not yet played first."""

    scenes: tuple[SceneRow, ...]
    """Each scene."""

    def show(self) -> Iterator[str | Line]:
        yield from aligned([(each.id, each.name, "played" * each.played) for each in self.scenes])
        if not self.scenes:
            yield "No scenes are prepared."
            yield advice("Prepare one", "wo scene new NAME")


def scene_list(world: World) -> SceneList:
    rows = map(SceneRow.copied_from, world[SCENES])
    return SceneList(scenes=tuple(sorted(rows, key=lambda row: row.played)))


worded(scenes.SceneStarted, lambda e: f"Scene: {e.title}")
worded(scenes.SceneEnded, lambda e: f"End of the scene: {e.title}")
worded(scenes.SceneRemoved, lambda e: f"Threw away the prepared scene {e.name}.")
worded(
    scenes.StakesSet, lambda e: toned(f"Rolls: {stakes(e.position, e.clock, e.danger)}.", "aside")
)
worded(
    scenes.ScenePrepared,
    lambda e: [
        f"Prepared the scene {e.name}.",
        aside(f"It is in scenes/{e.scene}.yaml."),
        advice("Play it", f"wo scene start {e.scene}"),
    ],
)
