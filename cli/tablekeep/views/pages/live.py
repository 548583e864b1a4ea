"""The exported page, with the one script that keeps it up to date."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from tablekeep.views.pages.document import Document
from tablekeep.views.pages.html import as_html
from tablekeep.views.pages.markup import policy


def live_page(document: Document, trouble: Sequence[str] = ()) -> str:
    return as_html(document, script=_script(), notice=trouble)


def live_policy() -> str:
    return policy(_script())


@cache
def _script() -> str:
    return files(__package__).joinpath("live.js").read_text(encoding="utf-8")
