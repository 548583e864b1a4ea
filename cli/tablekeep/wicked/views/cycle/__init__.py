"""Wording and sheets for the cycle."""

WORDED_IN = {
    **dict.fromkeys(("state", "fortune", "trouble"), "rolls"),
    **dict.fromkeys(("steps", "recovery", "downtime", "works", "raids", "secrets"), "events"),
}
