"""The commands of `wo`."""
