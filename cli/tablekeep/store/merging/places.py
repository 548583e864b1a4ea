"""Reading and setting single values of a campaign, and how its game says that they merge."""

from collections.abc import Iterable

from tablekeep.core.data import Data, lookup, replaced
from tablekeep.store.campaign import Campaign
from tablekeep.store.journal.lines import Line
from tablekeep.store.merging.branches import Place
from tablekeep.store.merging.values import Rules, Way
from tablekeep.store.play import problems_in


def rules_of(campaign: Campaign, file: str) -> Rules:
    if file == campaign.settings_path or file.count("/") > 1:
        return Rules(None)  # without reading the settings, which may have conflict markers
    name = campaign.schema_of(file)
    kinds = campaign.game.kinds
    return Rules(next((k.merging for k in kinds if k.in_campaign and k.name == name), None))


def way_of(campaign: Campaign, place: Place) -> Way:
    return rules_of(campaign, place.file).way(place.key)


def places_of(campaign: Campaign, lines: Iterable[Line]) -> list[Place]:
    """Every place that `lines` changed."""
    changed = {(e.file, value.key) for line in lines for e in line.changes for value in e.values}
    return sorted({Place(file, rules_of(campaign, file).unit(key)) for file, key in changed})


def value_at(campaign: Campaign, place: Place) -> Data:
    return lookup(campaign.data(place.file), place.key)


def put(campaign: Campaign, place: Place, value: Data) -> None:
    data = campaign.data(place.file)
    campaign.change(place.file, data, replaced(data, place.key, value))


def within_limits(campaign: Campaign, place: Place, value: Data) -> Data:
    """`value`, or the nearest number to it that the game allows, such as a clock's size."""
    now = value_at(campaign, place)
    if type(value) is not int or type(now) is not int or way_of(campaign, place) != "count":
        return value
    content, edits = campaign.files.read(place.file), campaign.edits.copy()
    known = {problem.message for problem in problems_in(campaign, [place.file])}

    def fits(number: int) -> bool:
        put(campaign, place, number)
        return known.issuperset(problem.message for problem in problems_in(campaign, [place.file]))

    good, bad = (value, value) if fits(value) else (now, value)
    while abs(bad - good) > 1:
        middle = (good + bad) // 2
        good, bad = (middle, bad) if fits(middle) else (good, middle)
    campaign.write(place.file, content)
    campaign.edits = edits
    return good
