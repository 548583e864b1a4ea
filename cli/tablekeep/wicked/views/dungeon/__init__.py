"""Wording and sheets for the dungeon."""

WORDED_IN = {
    **dict.fromkeys(("minions", "orders", "parties", "battle"), "forces"),
    **dict.fromkeys(("building", "stocking", "recruiting", "summoning"), "events"),
}
