"""Wording, boards and the map for Zone."""
