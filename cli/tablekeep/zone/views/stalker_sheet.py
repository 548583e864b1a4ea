"""A stalker's sheet, described once for the terminal and for pages."""

from collections.abc import Iterable, Iterator, Sequence

from tablekeep.views.core.effects.carried import marker_fields
from tablekeep.views.sheets.parts import (
    Field,
    Fields,
    Hue,
    Phrase,
    Sheet,
    Styled,
    hint,
    phrase,
    with_commas,
)
from tablekeep.views.wording import counted
from tablekeep.zone.views.standing import Carried, ContractCard, StalkerStatus, TrackProgress

_BAR = 10
_LONGEST_TRACK = 20


def stalker_sheet(who: StalkerStatus, at_hand: Sequence[Field] = ()) -> Sheet:
    """`at_hand` is the offer or the fight that they face."""
    perk = f" ({who.perk})" if who.perk else ""
    where = f", {'inside' if who.track else 'at'} {who.at}" if who.at else ""
    subtitle = f"{who.stalker}{perk}{where}; {counted(who.steps, 'step')} a turn"
    return Sheet(who.name, subtitle, [Fields([*errand(who), *at_hand, *_belongings(who)])], "open")


def errand(who: StalkerStatus) -> Iterator[Field]:
    yield Field("Contract", contract_terms(who.contract) if who.contract else None)
    yield Field("Track", _track(who.track) if who.track else None)
    yield Field("Misses", counted(who.lost_turns, "turn") if who.lost_turns else "")
    yield Field("In hand", _carried(who.hand))
    yield from marker_fields(who.markers)
    yield Field("Here", who.here)


def contract_terms(card: ContractCard) -> Phrase:
    places = (
        Styled(f"{place.name} (done)", "faint")
        if place.done
        else Styled(f"{place.name} ({place.colour or 'visit'})", place.colour or "ink")
        for place in card.places
    )
    return [
        f"{card.name}: ",
        *with_commas(places),
        f"{'; ' * bool(card.places)}{card.fee} at {card.base}",
        hint(f" ({card.does})" * bool(card.does)),
    ]


def health_bar(health: int, most: int) -> list[str | Styled]:
    full = -(-_BAR * health // most)
    return [hint("█" * full, hue_of(health / most)), hint("░" * (_BAR - full)), f" {health}/{most}"]


def hue_of(share: float, good: float = 2 / 3, bad: float = 1 / 3) -> Hue:
    return "green" if share >= good else "yellow" if share >= bad else "red"


def _belongings(who: StalkerStatus) -> Iterator[Field]:
    for slot in who.slots:
        if slot.items:
            used = sum(item.count for item in slot.items)
            room = hint(f"  {used} of {slot.holds}" if slot.holds > 1 else "")
            yield Field(slot.slot.capitalize(), [*_carried(slot.items), room])
    yield Field("Empty", hint(", ".join(slot.slot for slot in who.slots if not slot.items)))
    trophies = (phrase(t.name, Styled(f" ({t.colour}, {t.price})", t.colour)) for t in who.trophies)
    held = {
        "Backpack": _carried(who.backpack),
        "Trophies": with_commas(trophies),
        "Artifacts": _carried(who.artifacts, "blue"),
        "Elements": _carried(who.element_cards, "red"),
    }
    yield from (Field(label, words or hint("none")) for label, words in held.items())


def _carried(things: Iterable[Carried], hue: Hue = "ink") -> list[Styled]:
    return with_commas(
        [
            Styled(thing.name, hue),
            f" ×{thing.count}" if thing.count > 1 else "",
            Styled(f" ({thing.does})" if thing.does else "", "faint"),
        ]
        for thing in things
    )


def _track(track: TrackProgress) -> Phrase:
    words = f"{track.colour}, cell {track.cell} of {track.exit}"
    cells = "".join("●─" if cell == track.cell else "○─" for cell in range(1, track.exit))
    return [hint(f"{cells}exit  " * (track.exit <= _LONGEST_TRACK), track.colour), words]
