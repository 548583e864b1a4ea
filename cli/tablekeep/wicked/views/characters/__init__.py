"""Wording and sheets for the characters."""
