"""The cycle of play, and the world outside the dungeon."""
