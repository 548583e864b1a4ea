"""The dungeon, its denizens and its invaders."""
