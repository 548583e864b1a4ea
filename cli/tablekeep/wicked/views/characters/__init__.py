"""Wording and sheets for the characters."""

WORDED_IN = {
    **dict.fromkeys(("actions", "tracks"), "rolls"),
    **dict.fromkeys(("creation", "advances", "belongings", "consuming"), "events"),
    **dict.fromkeys(("drives", "resistance", "using"), "events"),
}
