"""What a choice of `zone play` stands to win or lose, where that takes trying it out."""

from tablekeep.core.errors import Refusal
from tablekeep.views.chances import percent
from tablekeep.views.wording import counted
from tablekeep.zone.bots.cards import answers
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.exchanges import at_hand, fighters, is_plain
from tablekeep.zone.rules.fights import flee_chance
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.maps import MapPlace
from tablekeep.zone.rules.odds import damage
from tablekeep.zone.rules.sampling import track_odds
from tablekeep.zone.rules.values import COLOURS
from tablekeep.zone.views.odds import GLANCE, FightOdds, odds_at_hand, win_with_items

SAMPLES = 100
"""For each line of a menu: few, since a person is waiting."""


def fight_at_hand(game: ZoneGame) -> FightOdds | None:
    fight = game.turn.fight
    try:
        return odds_at_hand(game, GLANCE) if fight and fight.health and game.seat.health else None
    except Refusal:
        return None


def stakes(game: ZoneGame, action: Action, fight: FightOdds | None) -> str:
    """In a few words, or none if it cannot be worked out."""
    if action.verb == "fight" and fight:
        return _fight(fight)
    weigh = _STAKES.get(action.verb)
    try:
        return weigh(game, action.what) if weigh else ""
    except Refusal:
        return ""


def _about(chance: float, sampled: object) -> str:
    return f"~{chance:.0%}" if sampled else percent(chance)


def _fight(odds: FightOdds) -> str:
    bare = f"{_about(odds.win, odds.samples)} to win, {odds.health_mean:.0f} health left on average"
    if odds.stalemate:
        bare = "neither side can hurt the other"
    items_help = bool(odds.items) and odds.win_with_items > odds.win
    return bare + f" (spending all items: {odds.with_items()})" * items_help


def _strike(game: ZoneGame, what: str) -> str:
    if not is_plain(game):
        return "then choose again"
    stalker, foe = fighters(game)
    ways = damage(stalker, foe)
    kills = sum(count for amount, count in ways.items() if amount >= foe.health) / ways.total()
    return f"{percent(kills)} to kill; {_reply(game)}"


def _reply(game: ZoneGame) -> str:
    stalker, foe = fighters(game)
    least, most = (foe.damage(roll, stalker) for roll in (foe.attack.lowest, foe.attack.highest))
    span = f"{least}-{most}" if least < most else str(most)
    return f"its blow does {span}" + " and can kill" * (most >= stalker.health)


def _flee(game: ZoneGame, what: str) -> str:
    seat = game.seat
    leaves = seat.track and game.box.fights.flee_leaves_site
    loss = f", losing {counted(seat.cell, 'cell')}" if leaves else ""
    reply = _reply(game) if is_plain(game) else "it strikes"
    return f"{percent(flee_chance(game, seat))} to get away{loss}; else {reply}"


def _item(game: ZoneGame, id: str) -> str:
    if not (game.turn.fight and at_hand(game).health):
        return ""
    chance, samples = win_with_items(game, SAMPLES, only=id)
    return f"{_about(chance, samples)} to win if spent now"


def _through(game: ZoneGame, site: MapPlace, track: str) -> str:
    odds = track_odds(game, site.hex, track, answers, SAMPLES)
    return f"~{float(odds.win):.0%} to get through"


def _explore(game: ZoneGame, track: str) -> str:
    return _through(game, game.box.place_at[game.seat.hex], track)


def _accept(game: ZoneGame, what: str) -> str:
    places = map(game.box.places.__getitem__, game.box.contracts[game.turn.offer or ""].places)
    sites = [place for place in places if place.type == "site"]
    if not sites:
        return ""
    hardest = max(sites, key=lambda site: COLOURS.index(site.colour))
    return f"{_through(game, hardest, hardest.colour)} a {hardest.colour} site"


_STAKES = {
    "strike": _strike,
    "flee": _flee,
    "throw": _item,
    "use": _item,
    "explore": _explore,
    "accept": _accept,
}
