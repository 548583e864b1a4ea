"""The views of Tally."""
