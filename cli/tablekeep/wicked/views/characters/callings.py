"""The callings, and one calling's abilities, for a player who is choosing."""

from collections.abc import Iterator
from typing import Annotated

from tablekeep.core.record import SPARSE
from tablekeep.core.world import World
from tablekeep.views.report import Report
from tablekeep.views.wording import Line, aside
from tablekeep.wicked.rules.characters.advances import starting_dots
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.characters.content import ABILITIES, ACTIONS, Calling, paths_of
from tablekeep.wicked.rules.effects.language import MAGIC
from tablekeep.wicked.views.characters.sheet_rows import (
    SheetAbility,
    SheetEntry,
    named,
    sheet_ability,
)


class CallingCard(SheetEntry):
    """A calling, with all that it offers."""

    flashbacks: str
    """What its flashbacks can be about."""
    abilities: tuple[SheetAbility, ...]
    """Its abilities."""
    paths: tuple[str, ...]
    """The ids of the magic paths that they give access to."""
    rare: Annotated[bool, SPARSE] = False
    """Whether the whole table must agree to it."""
    actions: Annotated[tuple[SheetEntry, ...], SPARSE] = ()
    """The actions that only it has."""
    starts_with: Annotated[tuple[tuple[int, ...], ...], SPARSE] = ()
    """Its starting dots, if they are unusual: for the common actions, and then for its own."""


class CallingList(Report):
    """The callings that the packs offer, or the one that was asked about."""

    callings: tuple[CallingCard, ...]
    """Each calling."""

    def show(self) -> Iterator[str | Line]:
        for calling in self.callings:
            yield f"{calling.name}{calling.text and ': '}{calling.text}"
            if len(self.callings) > 1:
                yield aside(", ".join(ability.name for ability in calling.abilities))
                continue
            yield aside(calling.flashbacks and f"Flashbacks: {calling.flashbacks}.")
            yield aside(f"Paths: {', '.join(calling.paths)}." if calling.paths else "")
            yield aside("Every player must agree to it." * calling.rare)
            dots = ", and in its own actions ".join(
                "/".join(map(str, d)) for d in calling.starts_with
            )
            yield aside(dots and f"Starting dots: {dots}.")
            for action in calling.actions:
                yield from (f"{action.name} (action)", aside(action.text))
            for ability in calling.abilities:
                yield f"{ability.name}{' (core)' * ability.core}"
                yield aside(ability.text)


def card(world: World, calling: Calling) -> CallingCard:
    abilities = [ability for ability in world[ABILITIES] if ability.is_for(calling.id)]
    schools = {effect.get(MAGIC) for ability in abilities for effect in ability.effects}
    dots = [starting_dots(world, calling.id, own=own) for own in (False, True)]
    return CallingCard.copied_from(
        calling,
        abilities=tuple(
            sheet_ability(world, Character(id="", name="", calling=calling.id), ability)
            for ability in abilities
        ),
        paths=tuple(path.id for path in paths_of(world, *schools)),
        actions=tuple(named(each) for each in world[ACTIONS] if each.calling == calling.id),
        starts_with=tuple(map(tuple, filter(None, dots))) if calling.dots or dots[1] else (),
    )
