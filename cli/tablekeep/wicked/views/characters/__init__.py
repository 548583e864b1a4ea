"""Wording and sheets for the characters."""

WORDED_IN = {
    **dict.fromkeys(("actions", "tracks"), "rolls"),
    **dict.fromkeys(("creation", "advances", "attendance", "belongings", "consuming"), "events"),
    **dict.fromkeys(("drives", "resistance", "using"), "events"),
}
