"""The commands of Tally."""
