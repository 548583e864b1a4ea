"""The words for what stalkers gain and lose."""

from tablekeep.core.effects.events import RuleText
from tablekeep.views.wording import Line, Words, faces, toned, under, worded, wording
from tablekeep.zone.rules.holdings import (
    ArtifactFound,
    DeckEmpty,
    Discarded,
    FaceDown,
    GearFound,
    GoodsGained,
    GoodsLost,
    HealthChanged,
    MoneyChanged,
    MonsterHealthChanged,
    ReputationChanged,
)


def card_rule(does: RuleText | None) -> list[Line]:
    """The rule of a card that has just been turned over, so that nobody decides blind."""
    return [under(str(does))] if does else []


def where_kept(equipped: bool) -> str:
    return "in use" if equipped else "in the backpack"


worded(DeckEmpty, lambda e: toned(f"The {e.deck} deck has no card to give.", "aside"))
worded(
    FaceDown, lambda e: toned("A card is drawn here, and a dry run leaves it face down.", "aside")
)
worded(Discarded, lambda e: toned(f"{e.name} no longer has {e.title}.", "mixed"))
worded(GoodsGained, lambda e: toned(f"{e.name} gains {_goods(e)}.", "good"))
worded(HealthChanged, lambda e: _health_changed(e, e.change))
worded(MonsterHealthChanged, lambda e: _health_changed(e, -e.change))


@wording
def reputation_changed(event: ReputationChanged) -> Line:
    verb = "loses" if event.change < 0 else "gains"
    text = f"{event.name} {verb} {abs(event.change)} reputation, and has {event.reputation}."
    return toned(text, "bad" if event.change < 0 else "good")


def _health_changed(event: HealthChanged | MonsterHealthChanged, gain: int) -> Line:
    """`gain` is what the stalker has of it."""
    roll = f" {faces(event.dice)}" if event.dice else ""
    verb = "loses" if event.change < 0 else "regains"
    change = f"{verb} {abs(event.change)} health" if event.change else "is no better and no worse"
    return toned(
        f"{event.name} {change} ({event.source}{roll}). Health: {event.health}.",
        "bad" if gain < 0 else "good" if gain else "plain",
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
        return [toned(f"{found}.", "good"), *card_rule(event.does)]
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
    return toned(f"{event.name} loses {_goods(event)}.", "bad")


def _goods(event: GoodsGained | GoodsLost) -> str:
    return event.title if event.goods == "gear" else f"the {event.goods} {event.title}"
