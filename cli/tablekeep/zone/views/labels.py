"""The words for each key of a `ZoneLabel`."""

TEMPLATES = {
    "regeneration": "regeneration",
    "wounds": "wounds",
    "site": "{name} ({colour})",
    "base": "{name}",
    "landmark": "{name}",
    "command": "{words}",
}
