"""The words for going ahead against a rule."""

from tablekeep.views.wording import Words, advice, toned, wording
from tablekeep.wicked.rules.warning import RuleBent


@wording
def rule_bent(event: RuleBent) -> Words:
    rule = f" ({event.rule})" if event.rule else ""
    return [
        toned(f"Warning: {event.why}{rule}.", "mixed"),
        advice("It stands, unless you take it back", "wo undo"),
    ]
