"""Exploring a site, cell by cell (Z22-Z24)."""

from collections.abc import Iterable

from tablekeep.core.chance import Dice
from tablekeep.core.effects.bearers import THIS_MOMENT
from tablekeep.core.events import Event
from tablekeep.zone.rules import rolls
from tablekeep.zone.rules.actions import TURN_START, Steps, Verb
from tablekeep.zone.rules.contracts import complete_place
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.holdings import find_artifacts
from tablekeep.zone.rules.position import Illegal, PlayerView, SeatEvent
from tablekeep.zone.rules.state import Seat, TurnStep, step_of
from tablekeep.zone.rules.turns import FINISH, MEET, PASS
from tablekeep.zone.rules.values import Colour


class Explored(SeatEvent, Event, tag="explore", public=True):
    """A stalker advanced along a site's track."""

    site: str
    """The site's id."""
    title: str
    """The site's name."""
    track: Colour
    """The track's colour."""
    dice: tuple[int, ...]
    """Each die as it fell."""
    bonus: int
    """What gear and perks add."""
    cell: int
    """The cell reached."""
    exit: int
    """The cell that is the exit."""


def _tracks(view: PlayerView, seat: Seat) -> Iterable[str]:
    site = view.box.place_at.get(seat.hex)
    return ("",) if seat.track else site.tracks() if site else ()


def _check_explore(view: PlayerView, seat: Seat, track: str) -> None:
    site = view.box.place_at.get(seat.hex)
    if site is None or site.type != "site":
        raise Illegal(f"{seat.name} is not at a site", "Z22")
    if track and seat.track and track != seat.track:
        raise Illegal(f"{seat.name} is on the {seat.track} track, and must keep to it", "Z23")
    if track and track not in site.tracks():
        raise Illegal(f"{site.name} is a {site.colour} site, with no {track} track", "Z22")


def _explore(game: ZoneGame, seat: Seat, what: str, dice: Dice) -> list[Event]:
    """Advance along a track: the easiest one, if none is named."""
    rules, site = game.box.sites, game.box.place_at[seat.hex]
    track = seat.track or next((track for track in site.tracks() if track == what), site.colour)
    roll = rules.roll.roll(dice, who=seat.name, what=f"exploring {site.name}")
    game.then(step_of("advance", track))
    return rolls.hold(game, "explore-roll", seat, rules.roll, roll, dice)


def _advance(game: ZoneGame, step: TurnStep, dice: Dice) -> list[Event]:
    seat, rules, roll = game.seat, game.box.sites, rolls.take(game)
    bonus, site = game.stats(seat).explore, game.box.place_at.get(seat.hex)
    game.lapse(THIS_MOMENT, seat)
    track = next((track for track in (site.tracks() if site else ()) if track == step.what), None)
    if not (site and track):  # an effect has moved the stalker since
        game.then(FINISH)
        return []
    start = seat.cell if seat.track else 0
    explored = Explored(
        seat=seat.id,
        name=seat.name,
        site=site.id,
        title=site.name,
        track=track,
        dice=roll.dice,
        bonus=bonus,
        cell=min(start + max(1, roll.total + bonus), rules.exits[track]),
        exit=rules.exits[track],
    )
    if explored.cell < explored.exit:
        seat.track, seat.cell = track, explored.cell
        seat.hunted_by.insert(0, track)
        game.then(MEET)
        return [explored]
    seat.track, seat.cell = None, 0
    again = rules.reward_again and seat.contract is not None and site.id in seat.contract.done
    done = complete_place(game, seat, site)
    reward = find_artifacts(game, seat, rules.artifacts, dice) if done or again else []
    game.then(MEET, PASS)
    return [explored, *reward, *done]


VERBS = {"explore": Verb(phases=TURN_START, options=_tracks, check=_check_explore, do=_explore)}
STEPS: Steps = {"advance": _advance}
