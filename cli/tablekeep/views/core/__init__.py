"""Wording for the events that every game shares."""
