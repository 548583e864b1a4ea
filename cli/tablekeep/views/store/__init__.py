"""Wording for what happens to a campaign outside any game's rules."""
