"""The commands of `zone`."""
