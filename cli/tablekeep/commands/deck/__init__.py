"""The commands of `deck`."""
