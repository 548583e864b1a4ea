"""The words for a spell."""

from tablekeep.views.wording import wording
from tablekeep.wicked.rules.characters.spells import SpellCast


@wording
def cast(event: SpellCast) -> str:
    return (
        f"{event.name} casts a tier {event.tier} spell{f' of {event.path}' if event.path else ''}."
    )
