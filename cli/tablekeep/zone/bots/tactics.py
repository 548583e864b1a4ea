"""How the sensible bot fights: it stays while the prize outweighs the risk and the wounds."""

from collections.abc import Iterator

from tablekeep.zone.bots.forecasts import StrikeDamage, forecast, strike_damage, strike_damages
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.state import Fight, Seat

# What the bot takes things to be worth, in greens.
ARTIFACT = 1500
DEATH = 3000
WOUND = 25
CELL = 120

SAFE = 0.01
"""The risk of death below which it fights to the end without another thought."""
WORRYING = 0.05
"""The risk from which it spends grenades."""
ENDLESS = 200
"""The strikes from which a fight is not worth having."""


def tactics(view: PlayerView, seat: Seat, fight: Fight, fear: float) -> Iterator[Action]:
    """What to do in the fight at hand, the best first."""
    box = view.box
    _, side = view.foe(fight)
    own, foe = view.stats(seat), view.stats(fight)
    dealt, taken = strike_damages(own, foe)
    first = (foe.first or fight.ambush) and not (fight.begun or own.first)
    plain = forecast(dealt, taken, fight.health, foe_first=first)
    risk = plain.risk(seat.health)
    if risk < SAFE and plain.strikes < ENDLESS:
        yield Action("fight")

    grenades, medkits = _grenades(view, seat), _medkits(view, seat, taken)
    blast = sum(damage for damage, _ in grenades)
    left = max(fight.health - blast, min(fight.health, len(grenades) * dealt.mean / 2), 1)
    armed = forecast(dealt, taken, left, foe_first=first)
    danger = armed.risk(seat.health + sum(gain for gain, _ in medkits))
    guarded = box.fights.artifacts[fight.colour] if fight.colour else 0
    prize = side.trophy + guarded * ARTIFACT + seat.cell * CELL
    cost = danger * (DEATH + seat.money / 2) + WOUND * armed.wounds
    if armed.strikes >= ENDLESS or fear * cost > (1 - danger) * prize:
        yield Action("flee")
    if medkits and seat.health <= taken.most * (1 + first) and fight.health > dealt.mean / 2:
        yield Action("use", max(medkits)[1])
    if grenades and risk >= WORRYING:
        yield Action("throw", max(grenades)[1])
    cornered = view.in_epicentre(seat) and not (grenades or medkits)
    yield Action("fight" if cornered and plain.strikes < ENDLESS else "strike")


def _grenades(view: PlayerView, seat: Seat) -> list[tuple[float, str]]:
    """The equipped grenades, each with the damage that it adds."""
    items = filter(view.box.is_grenade, map(view.box.gear.__getitem__, seat.gear))
    return [(strike_damage(it.attack).mean, it.id) for it in items if it.attack]


def _medkits(view: PlayerView, seat: Seat, taken: StrikeDamage) -> list[tuple[float, str]]:
    """The equipped medkits that heal more than the monster's strike does, with the net gain."""
    items, bonus = map(view.box.gear.__getitem__, seat.gear), view.stats(seat).healing
    gains = [(strike_damage(it.heals).mean + bonus - taken.mean, it.id) for it in items if it.heals]
    return [(gain, id) for gain, id in gains if gain > 0]
