"""The rules of Tally."""
