"""Wording for the events of `store.sharing`."""
