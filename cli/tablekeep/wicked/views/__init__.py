"""Wording and sheets for Wicked Ones."""
