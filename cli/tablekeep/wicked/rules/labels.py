"""The reasons and names that rules give. `views/labels.py` has the words for each key."""

from tablekeep.core.labels import Label


class Why(Label):
    """Why something happened, or what it is called. A file keeps one as `str(why)`."""

    __slots__ = ()
    templates = "tablekeep.wicked.views.labels:TEMPLATES"


named = Why.parse
"""A label that is only a name, or what the GM typed."""

UNSAID = named("")
