"""Rules text and next steps set off under a line, and the table's own words set into one."""

from tablekeep.views.wording import Line

_WIDTH = 80


def aside(text: str, hang: int = 0) -> list[Line]:
    """`text` indented, in as many lines as it needs, the later ones by `hang` more."""
    lines = [text] if text else []
    if len(text) > _WIDTH - 2:
        from textwrap import wrap

        lines = wrap(text, _WIDTH - 2, subsequent_indent=" " * hang, break_on_hyphens=False)
    return [Line(text=f"  {line}", tone="aside") for line in lines]


def sentence(opening: str, detail: str) -> str:
    """`Grok dies.`, or `Grok dies: eaten!` with the full stop that `detail` lacks."""
    text = f"{opening}: {detail}" if detail else opening
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."
