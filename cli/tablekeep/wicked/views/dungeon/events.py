"""The words for digging the dungeon, stocking it and recruiting for it."""

from tablekeep.views.wording import Words, aside, counted, listed, toned, worded, wording
from tablekeep.wicked.rules.dungeon import building, recruiting, stocking, summoning

worded(stocking.Imprisoned, lambda e: f"{e.name} is locked up in {e.room_name}.")
worded(stocking.SecretTold, lambda e: aside(f"{e.name} has {counted(e.left, 'secret')} left."))
worded(stocking.RemovedFromDungeon, lambda e: f"Removed the {e.kind} {e.name}.")
worded(stocking.TierRaised, lambda e: toned(f"{e.name} is now tier {e.tier}.", "great"))
worded(summoning.Vanished, lambda e: f"{e.name}: the summoning ends.")
worded(recruiting.Assigned, lambda e: f"{e.name}: assigned to {e.room_name}.")
worded(recruiting.Dismissed, lambda e: f"Removed the minion pack {e.name}.")


@wording
def theme_chosen(event: building.ThemeChosen) -> Words:
    return [f"The theme is {event.name}, with the feature {event.feature}.", aside(event.text)]


@wording
def room_added(event: building.RoomAdded) -> Words:
    where = f", next to {listed(event.neighbours)}" if event.neighbours else ""
    return [toned(f"New room: {event.name}{where}.", "good"), aside(event.text)]


@wording
def passage_changed(event: building.PassageChanged) -> Words:
    ends = listed(event.names)
    return f"A passage now joins {ends}." if event.open else f"No passage joins {ends} any more."


@wording
def defence_added(event: stocking.DefenceAdded) -> Words:
    if event.empty:
        return f"{event.room_name} has an empty tier {event.tier} lair."
    text = f" ({event.text})" if event.text else ""
    news = f"New tier {event.tier} {event.kind} at {event.room_name}: {event.name}{text}."
    return toned(news, "good")


@wording
def recruited(event: recruiting.Recruited) -> Words:
    dots = ", ".join(f"{name} {dots}" for name, dots in event.actions.items())
    master = event.master or "the dungeon"
    if event.summoned:
        stay = "one task" if event.summoned == "roll" else "the scene"
        return toned(f"{master} summons {event.name} for {stay} ({dots}).", "good")
    return toned(f"New minions for {master}: {event.name} ({dots}).", "good")


@wording
def upgraded(event: recruiting.Upgraded) -> Words:
    choice = f" ({event.choice})" if event.choice else ""
    headline = toned(f"{event.name}: now {event.upgrade_name}{choice}.", "good")
    return [headline, aside(event.text)]
