"""The faces of Zone's cards, each with all that is needed to play it."""

from collections.abc import Callable, Iterable, Mapping

from tablekeep.core.effects.effect import Ruled
from tablekeep.core.names import capital
from tablekeep.views.pages.cards import Face, Rule
from tablekeep.views.wording import listed
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.cards import ARTIFACTS, CONTRACTS, EVENTS, GEAR, MONSTERS, STALKERS
from tablekeep.zone.rules.maps import MapPlace
from tablekeep.zone.rules.values import COLOURS
from tablekeep.zone.views.bonuses import bonuses, gear_does, teller


def monster(box: Box, id: str) -> Face:
    card = box.monsters[id]
    sides = [card.side(colour) for colour in COLOURS]
    rows: dict[str, list[object]] = {
        "Health": [side.health for side in sides],
        "Attack": [side.attack for side in sides],
        "Defence": [str(side.defence) for side in sides],
        "Poison": [side.poison for side in sides],
        "Strikes": [side.strikes_first and "first" for side in sides],
        "Trophy": [str(side.trophy) for side in sides],
        "Artifacts": [box.fights.artifacts[colour] for colour in COLOURS],
    }
    table = [(name, *(str(n or "–") for n in row)) for name, row in rows.items() if any(row)]
    return Face(
        card.name,
        "Monster",
        text=card.text,
        rules=_rules(box, card),
        table=(("", *COLOURS), *table),
        colours=COLOURS,
    )


def contract(box: Box, id: str) -> Face:
    card = box.contracts[id]
    order = ", in this order" if len(card.places) > 1 and not box.contract_rules.any_order else ""
    return Face(
        card.name,
        "Contract",
        colour="brown",
        text=card.text,
        rules=(
            *(_errand(box.places[place]) for place in card.places),
            *_sentences([f"handed in {teller(box).cost(card.cost)}"] * bool(card.cost)),
            *_rules(box, card),
        ),
        table=tuple((b.name, str(card.fee_at(b.id))) for b in box.base_at.values()),
        footer=f"Paid where taken · reputation {box.contract_rules.reputation:+}{order}",
    )


def event(box: Box, id: str) -> Face:
    card = box.events[id]
    rules = list(_rules(box, card)) or [Rule("Nothing happens.")]
    if card.keep:
        rules.insert(0, Rule("Keep this card."))
    elif any("lose_turns" in effect.verbs for effect in card.effects.walk()):
        rules.append(Rule("Hold this card while you miss turns.", colour="aside"))
    if card.hazard:
        rules.append(Rule(f"No effect if you are safe from {card.hazard}.", colour="aside"))
    return Face(
        card.name,
        "Event",
        card.event_type(),
        "teal",
        card.text,
        rules=tuple(rules),
        footer="" if card.epicentre else "In the Epicentre, draw the next card instead",
    )


def artifact(box: Box, id: str) -> Face:
    card, rates = box.artifacts[id], box.bases.artifact_percent
    does = bonuses(box, card.effects)
    # A rule that has a "when" or a "while" of its own needs no other.
    does = capital(does) if ":" in does else f"While carried: {does}"
    rules = [Rule(f"{does}.")] if card.effects else []
    if card.element:
        rules.append(Rule(f"{box.elements} different Elements open the Epicentre."))
    prices = {
        base.name: card.price * rates.get(base.id, 100) // 100 for base in box.base_at.values()
    }
    return Face(
        card.name,
        "Element" if card.element else "Artifact",
        colour="red" if card.element else "blue",
        text=card.text,
        rules=tuple(rules),
        table=tuple((base, str(price or "–")) for base, price in prices.items()),
        footer="What each base pays, in greens",
    )


def gear(box: Box, id: str) -> Face:
    item = box.gear[id]
    sellers = [box.places[base].name for base in item.sold_at or ()]
    sold = "Sold at every base." if item.sold_at is None else "Sold nowhere."
    return Face(
        item.name,
        "Gear",
        item.slot,
        "olive",
        item.text,
        rules=(
            *_sentences([gear_does(box, item)]),
            Rule(f"Sold at: {listed(sellers)}." if sellers else sold, colour="aside"),
        ),
        table=(("Price", str(item.price)), ("Sells for", str(box.resale_price(item)))),
        footer=f"The slot holds {box.gear_rules.slots[item.slot].holds}",
    )


def stalker(box: Box, id: str) -> Face:
    card, stats = box.stalkers[id], box.stats(id)
    money = box.setup.money + card.starting_money()
    kit = [e for e in card.effects if e.verbs and not e.trigger and e.data.keys() != {"money"}]
    extras = [line.text for line in teller(box).lines(kit)]
    perk = f"Perk: {does}" if (does := bonuses(box, card.effects)) else ""
    totals = {
        "Health": stats.max_health,
        "Greens": max(0, money),
        "Attack, unarmed": stats.attack,
        "Defence": stats.defence,
        "Steps": stats.steps,
    }
    return Face(
        card.name,
        "Stalker",
        text=card.text,
        rules=(*_sentences([perk]), *(Rule(f"At the start: {text}") for text in extras)),
        table=tuple((name, str(total)) for name, total in totals.items()),
        footer="Starting totals, with the perk",
    )


FACES: Mapping[str, Callable[[Box, str], Face]] = {
    MONSTERS.name: monster,
    CONTRACTS.name: contract,
    EVENTS.name: event,
    ARTIFACTS.name: artifact,
    GEAR.name: gear,
    STALKERS.name: stalker,
}
"""By the kind of entry."""


def _rules(box: Box, card: Ruled) -> tuple[Rule, ...]:
    return tuple(Rule(text, lead) for text, lead in teller(box).card(card))


def _errand(place: MapPlace) -> Rule:
    if place.type == "site":
        return Rule(f"Explore {place.name} ({place.colour})", place.hex, place.colour)
    return Rule(f"Visit {place.name}", place.hex)


def _sentences(phrases: Iterable[str]) -> list[Rule]:
    return [Rule(f"{capital(phrase)}.") for phrase in phrases if phrase]
