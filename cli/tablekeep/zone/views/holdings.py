"""The words for what stalkers gain and lose."""

from tablekeep.views.wording import Line, Words, faces, toned, worded, wording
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


worded(DeckEmpty, lambda e: toned(f"The {e.deck} deck has no card to give.", "aside"))


@wording
def health_changed(event: HealthChanged) -> Line:
    roll = f" {faces(event.dice)}" if event.dice else ""
    verb = "loses" if event.change < 0 else "regains"
    change = f"{verb} {abs(event.change)} health" if event.change else "is no better and no worse"
    return toned(
        f"{event.name} {change} ({event.source}{roll}). Health: {event.health}.",
        "bad" if event.change < 0 else "good" if event.change else "plain",
    )


@wording
def money_changed(event: MoneyChanged) -> Line:
    if not event.change:
        return Line(text=f"{event.name} has no greens to lose.")
    verb = "loses" if event.change < 0 else "gains"
    return toned(
        f"{event.name} {verb} {abs(event.change)} greens, and has {event.money}.",
        "bad" if event.change < 0 else "good",
    )


@wording
def artifact_found(event: ArtifactFound) -> Words:
    found = f"{event.name} finds an artifact: {event.title}"
    if not event.element:
        return toned(f"{found}.", "good")
    if event.duplicate:
        return toned(f"{found}, a duplicate.", "mixed")
    texts = [f"{found}. Elements: {event.elements} of {event.needed}."]
    if event.elements == event.needed:
        texts.append(f"The Epicentre is open to {event.name}!")
    return [toned(text, "great") for text in texts]


@wording
def gear_found(event: GearFound) -> Line:
    return toned(f"{event.name} gains {event.title}, now {where_kept(event.equipped)}.", "good")


@wording
def lost(event: GoodsLost) -> Line:
    what = "" if event.goods == "gear" else f"the {event.goods} "
    return toned(f"{event.name} loses {what}{event.title}.", "bad")
