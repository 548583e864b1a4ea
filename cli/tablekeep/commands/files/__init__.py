"""The commands that work on a campaign's files, whatever its game."""
