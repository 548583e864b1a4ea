"""Wording for the events of `store.homebrew`."""
