"""Rules text and next steps, set off under the line that they explain."""

from tablekeep.views.wording import Line

_WIDTH = 80


def aside(text: str) -> list[Line]:
    """`text` indented, in as many lines as it needs."""
    lines = [text] if text else []
    if len(text) > _WIDTH - 2:
        from textwrap import wrap

        lines = wrap(text, _WIDTH - 2, break_on_hyphens=False)
    return [Line(text=f"  {line}", tone="aside") for line in lines]
