"""The words and the screen of an invasion."""

WORDED_IN = dict.fromkeys(("run", "march", "defences"), "events")
