"""Wording and sheets for the characters."""

WORDED_IN = {
    **dict.fromkeys(("actions", "tracks"), "rolls"),
    **dict.fromkeys(("creation", "advances", "attendance", "belongings"), "events"),
    **dict.fromkeys(("drives", "resistance", "using"), "events"),
}
