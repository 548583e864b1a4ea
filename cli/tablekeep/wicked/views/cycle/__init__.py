"""Wording and sheets for the cycle."""
