"""The words for what a roll spends and earns. They load no rule that a roll does not."""

from collections.abc import Iterator

from tablekeep.views.wording import (
    Line,
    Words,
    advice,
    aside,
    counted,
    sentence,
    toned,
    worded,
    wording,
)
from tablekeep.wicked.rules.characters import actions, tracks
from tablekeep.wicked.views.clocks import track_change
from tablekeep.wicked.views.pool import MEANINGS, TONES

worded(actions.Bargained, lambda e: toned(sentence("The dark bargain falls due", e.price), "mixed"))
worded(actions.WentHard, lambda e: "Going hard traded position for effect.")
worded(actions.Assisted, lambda e: f"{e.name} assists, adding effect and sharing the risk.")
worded(
    tracks.GoldChanged, lambda e: _track(e, "gold", f"{e.overflow} to the hoard" * (e.overflow > 0))
)


@wording
def teamed_up(event: actions.TeamedUp) -> Words:
    text = f"{event.outcome.capitalize()} for the team: {MEANINGS[event.outcome]}."
    return toned(text, TONES[event.outcome])


def _track(
    event: tracks.StressChanged | tracks.HeartsChanged | tracks.GoldChanged,
    track: str,
    spill: str = "",
) -> str:
    why = "; ".join(filter(None, (str(event.why), spill)))
    return f"{event.name}'s {track} {track_change(event.total, event.max, event.amount, why)}"


@wording
def stress_changed(event: tracks.StressChanged) -> Words:
    stuck = event.overflow < 0 and event.total == event.max
    return _track(event, "stress", "full until recovery" if stuck else "")


@wording
def hearts_changed(event: tracks.HeartsChanged) -> Words:
    return _track(event, "dark hearts", f"{event.overflow} too many" * (event.overflow > 0))


@wording
def went_feral(event: tracks.WentFeral) -> Iterator[str | Line]:
    yield toned(f"{event.name} goes feral!", "bad")
    impulse = f" ({event.impulse})" if event.impulse else ""
    yield aside(f"Everyone suggests what the impulse{impulse} demands; the player picks.")
    yield advice("Then", f"wo feral {event.character} ACTION")


@wording
def xp_gained(event: tracks.XpGained) -> Iterator[str | Line]:
    track = track_change(event.total, event.needed, event.amount, str(event.why))
    yield f"{event.name}'s {event.title or f'{event.track} XP'} {track}"
    if event.total >= event.needed:
        advance = "ABILITY" if event.track == "wicked" else "ACTION"
        yield advice("An advance is due", f"wo character advance {event.character} {advance}")


@wording
def dot_gained(event: tracks.DotGained) -> Words:
    dots = counted(event.dots, "dot")
    return toned(f"{event.name} has {dots} in {event.action_name} ({event.why}).", "good")
