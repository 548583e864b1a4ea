"""The words for what an ability or room has to say."""

from tablekeep.views.wording import wording
from tablekeep.wicked.rules.characters.verbs import Said


@wording
def said(event: Said) -> str:
    return f"{event.source}: {event.text}"
