"""The words for what stalkers gain and lose."""

from tablekeep.views.wording import Line, Words, faces, wording
from tablekeep.zone.rules.holdings import (
    ArtifactFound,
    DeckEmpty,
    GearFound,
    GoodsLost,
    HealthChanged,
    MoneyChanged,
)


def where_kept(equipped: bool) -> str:
    return "in use" if equipped else "in the backpack"


@wording
def health_changed(event: HealthChanged) -> Line:
    roll = f" {faces(event.dice)}" if event.dice else ""
    verb = "loses" if event.change < 0 else "regains"
    change = f"{verb} {abs(event.change)} health" if event.change else "is no better and no worse"
    return Line(
        text=f"{event.name} {change} ({event.source}{roll}). Health: {event.health}.",
        tone="bad" if event.change < 0 else "good" if event.change else "plain",
    )


@wording
def money_changed(event: MoneyChanged) -> Line:
    if not event.change:
        return Line(text=f"{event.name} has no greens to lose.")
    verb = "loses" if event.change < 0 else "gains"
    return Line(
        text=f"{event.name} {verb} {abs(event.change)} greens, and has {event.money}.",
        tone="bad" if event.change < 0 else "good",
    )


@wording
def artifact_found(event: ArtifactFound) -> Words:
    found = f"{event.name} finds an artifact: {event.title}"
    if not event.element:
        return Line(text=f"{found}.", tone="good")
    if event.duplicate:
        return Line(text=f"{found}, a duplicate.", tone="mixed")
    texts = [f"{found}. Elements: {event.elements} of {event.needed}."]
    if event.elements == event.needed:
        texts.append(f"The Epicentre is open to {event.name}!")
    return [Line(text=text, tone="great") for text in texts]


@wording
def gear_found(event: GearFound) -> Line:
    return Line(
        text=f"{event.name} gains {event.title}, now {where_kept(event.equipped)}.", tone="good"
    )


@wording
def lost(event: GoodsLost) -> Line:
    what = "" if event.goods == "gear" else f"the {event.goods} "
    return Line(text=f"{event.name} loses {what}{event.title}.", tone="bad")


@wording
def deck_empty(event: DeckEmpty) -> Line:
    return Line(text=f"The {event.deck} deck has no card to give.", tone="aside")
