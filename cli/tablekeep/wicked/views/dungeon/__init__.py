"""Wording and sheets for the dungeon."""
