"""The words for scoring."""

from tablekeep.tally.rules.scoring import Scored

from tablekeep.views.wording import counted, wording


@wording
def scored(event: Scored) -> str:
    return f"{event.name} has {counted(event.points, 'point')}."
