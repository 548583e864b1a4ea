"""HTML and SVG that are escaped by construction: a `str` is always text, and only `tag` is not."""

import re
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from html import escape
from importlib.resources import files
from typing import TypeAlias

from tablekeep.views.rows import plain

_VOID = frozenset({"meta"})
_OWN_LINE = frozenset({"article", "details", "div", "g", "head", "li", "meta", "section", "tr"})
_UNWRITABLE = re.compile("[\ud800-\udfff\ufffe\uffff]")
# Nothing is fetched and nothing runs, even if something were ever to get past the escaping.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


class Markup:
    """Finished HTML or SVG."""

    def __init__(self, source: str) -> None:
        self.source = source


Child: TypeAlias = "Markup | str | Iterable[Child] | None"


def clean(text: str) -> str:
    """Text without the characters that control a terminal, or that XML and UTF-8 cannot hold."""
    return _UNWRITABLE.sub("\ufffd", plain(text))


def tag(name: str, /, *children: Child, **attributes: str | float | None) -> Markup:
    """An element, as in `tag("p.note.wide", text, aria_label=...)`. None is left out."""
    name, *classes = name.split(".")
    given = {"class": " ".join(filter(None, classes)) or None, **attributes}
    pairs = "".join(
        f' {key.replace("_", "-")}="{_value(value)}"'
        for key, value in given.items()
        if value is not None
    )
    end = "" if name in _VOID else f"</{name}>"
    return Markup(f"<{name}{pairs}>{_joined(children)}{end}" + "\n" * (name in _OWN_LINE))


def svg(box: tuple[float, float, float, float], *children: Child, **attributes: str) -> Markup:
    """A drawing whose view is `box`: left, top, width and height."""
    return tag("svg", *children, viewBox=numbers(*box), **attributes)


def numbers(*values: float) -> str:
    return " ".join(f"{round(value, 2):g}" for value in values)


def page(
    title: str, sheet: str, *body: Child, viewport: str, css: str = "", script: str = ""
) -> str:
    """A whole page, with one of this package's style sheets. `css` and `script` are trusted."""
    style = files(__package__).joinpath(sheet).read_text(encoding="utf-8")
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=policy(script)),
        tag("meta", name="viewport", content=viewport),
        tag("title", title),
        tag("style", Markup(f"\n{style}{css}")),
        tag("script", Markup(script)) if script else None,
    )
    return f"<!doctype html>\n{tag('html', head, tag('body', body), lang='en').source}\n"


def policy(script: str) -> str:
    """A page's one script, if it has one, may run and may ask its own server."""
    if not script:
        return _POLICY
    digest = b64encode(sha256(script.encode()).digest()).decode()
    own = f"script-src 'sha256-{digest}'; connect-src 'self'"
    return f"{_POLICY}; {own}; base-uri 'none'; form-action 'none'"


def _value(value: str | float) -> str:
    return escape(clean(value)) if isinstance(value, str) else numbers(value)


def _joined(child: Child) -> str:
    if isinstance(child, Markup):
        return child.source
    if isinstance(child, str):
        return escape(clean(child), quote=False)
    return "".join(map(_joined, child or ()))
