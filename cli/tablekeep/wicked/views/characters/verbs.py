"""The words for what an ability or room has to say."""

from tablekeep.views.wording import wording
from tablekeep.wicked.rules.characters.verbs import PowerSaid


@wording
def said(event: PowerSaid) -> str:
    return f"{event.source}: {event.text}"
