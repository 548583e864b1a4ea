"""Defending the dungeon, room by room (W34)."""
