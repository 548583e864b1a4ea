"""The words for a spell."""

from tablekeep.views.wording import wording
from tablekeep.wicked.rules.characters.spells import Cast


@wording
def cast(event: Cast) -> str:
    return (
        f"{event.name} casts a tier {event.tier} spell{f' of {event.path}' if event.path else ''}."
    )
